import { ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { angleTo, distance, type Point, TURN } from '../../../server/games/kit/geometry.ts';
import type { Input } from '../../../server/games/lights-out/rules/movement.ts';
import type { Me, View } from '../../../server/games/lights-out/rules/view.ts';

const STEER_EVERY = ticksIn(0.5);
const SWITCH_EVERY = ticksIn(2);
const RADIANS_A_TICK = TURN / ticksIn(3);

/** A restless player: always walking and turning, lit half the time, and fetching pillows to throw. */
export class InputScript {
  #tick = Math.floor(Math.random() * ticksIn(60));
  #keys = { moveX: 1, moveY: 0, sprint: false };
  #pillow: Point | undefined;
  #steeredAt: Point = { x: 0, y: 0 };

  see({ me, loosePillows }: View): void {
    for (const pillow of loosePillows) {
      if (!this.#pillow || distance(me, pillow) < distance(me, this.#pillow)) this.#pillow = pillow;
    }
  }

  next(me: Me): Input {
    const tick = ++this.#tick;
    if (tick % STEER_EVERY === 0) this.#steer(me);
    const { moveX, moveY, sprint } = this.#keys;
    const toggleLight = tick % SWITCH_EVERY === 0;
    return { moveX, moveY, sprint, aim: tick * RADIANS_A_TICK, throw: me.hasPillow, toggleLight };
  }

  #steer(me: Me): void {
    const isStuck = distance(me, this.#steeredAt) < 30;
    if (isStuck || (this.#pillow && distance(me, this.#pillow) < 30)) this.#pillow = undefined;
    const way = this.#pillow ? angleTo(me, this.#pillow) : Math.random() * TURN;
    this.#steeredAt = me;
    this.#keys = {
      moveX: Math.round(Math.cos(way)),
      moveY: Math.round(Math.sin(way)),
      sprint: !this.#pillow || distance(me, this.#pillow) > 140,
    };
  }
}
