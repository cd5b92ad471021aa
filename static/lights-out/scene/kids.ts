import { distance, type Point } from '../../../server/games/kit/geometry.ts';
import { sideOf } from '../../../server/games/lights-out/rules/modes.ts';
import { PLAYER } from '../../../server/games/lights-out/rules/tuning.ts';
import type { Figure, View } from '../../../server/games/lights-out/rules/view.ts';
import { Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';
import type { InLight } from './flashlights.ts';
import { moodOf } from './moods.ts';

const WALK = { pxPerRadian: 18, stridePx: 17, swayRadians: 0.09 };
/** How far a face slides over its head, towards the aim. */
const GLANCE_PX = { across: 3.5, down: 1.5 };

class Kid extends Sprite {
  readonly seat = Number(this.element.dataset.seat);
  readonly #body = this.part('.kid__body');
  readonly #leftFoot = this.part('.kid__foot--left');
  readonly #rightFoot = this.part('.kid__foot--right');
  readonly #face = this.part('.kid__face');
  #lastSeen: Point | undefined;
  #walkedPx = 0;

  draw(figure: Figure): void {
    this.#walkedPx += distance(this.#lastSeen ?? figure, figure);
    this.#lastSeen = { x: figure.x, y: figure.y };
    const swing = Math.sin(this.#walkedPx / WALK.pxPerRadian);

    this.place(figure.x, figure.y);
    this.#body.place(0, 0, figure.aim + swing * WALK.swayRadians);
    const { across, down } = GLANCE_PX;
    this.#face.place(Math.cos(figure.aim) * across, Math.sin(figure.aim) * down);
    this.#leftFoot.place(swing * WALK.stridePx, 0);
    this.#rightFoot.place(-swing * WALK.stridePx, 0);
    this.attribute('data-light', figure.light);
    this.attribute('data-armed', figure.hasPillow);
    this.attribute('data-invincible', figure.invincible);
  }
}

export function createKids(arena: Sprite): (view: View, inLight: InLight) => void {
  const kids = arena.parts('.kid').map(({ element }) => new Kid(element));
  return (view, inLight) => {
    const { me, others } = view;
    const ours = me ? sideOf(view.mode, me.seat) : [];
    for (const kid of kids) {
      const isMe = kid.seat === me?.seat;
      const figure = isMe ? me : others.find(({ seat }) => seat === kid.seat);
      kid.attribute('data-me', isMe);
      kid.attribute('data-player', !isMe);
      kid.show(figure !== undefined);
      if (!figure) continue;

      kid.draw(figure);
      const unlit = figure.light === 'off' && !inLight(figure, PLAYER.radiusPx);
      // An unlit rival is shown by a flash, and a soft flash shows only outlines.
      kid.attribute('data-dark', unlit && (ours.includes(kid.seat) || isModeOn('reduced-motion')));
      kid.attribute('data-boosted', isMe && me.boostTicks > 0);
      kid.attribute('data-mood', moodOf(figure, view));
    }
  };
}
