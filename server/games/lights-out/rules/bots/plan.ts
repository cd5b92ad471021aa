import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import { angleTo, distance } from '../../../kit/geometry.ts';
import type { Input } from '../input.ts';
import { ARENA, PLAYER } from '../tuning.ts';
import type { Me, View } from '../view.ts';
import { chooseStance } from './aim.ts';
import { chooseErrand } from './choosing.ts';
import type { Mind } from './mind.ts';
import { swingMood } from './mood.ts';
import { LOOK_TICKS, perceive } from './senses.ts';
import { standingRoom, waypoint } from './steering.ts';

const WALK_PX_PER_LOOK = (PLAYER.walkPxPerSecond / TICKS_PER_SECOND) * LOOK_TICKS;
/** Any nearer its goal and it stops, because the slide does the rest. */
const THERE_PX = 12;
const MIDDLE = { x: ARENA.widthPx / 2, y: ARENA.heightPx / 2 };

/**
 * What to hold down until the next look, with `aim` as the way to turn.
 * A bot feels its own body at once, in `me`, but `view` is a reaction time old.
 */
export function plan(mind: Mind, me: Me, view: View): Input {
  perceive(mind, view);
  swingMood(mind);

  const errand = chooseErrand(mind, me, view);
  const goal = errand ? standingRoom(errand.goal, view.surroundings) : me;
  const awayPx = distance(me, goal);
  const walking = awayPx > THERE_PX;
  const ahead = walking ? waypoint(me, goal, view.surroundings) : (mind.memory.hunch ?? MIDDLE);
  const heading = angleTo(me, ahead);
  const sprint = errand?.sprint === true && awayPx > 2 * WALK_PX_PER_LOOK;
  const walkingTilt = walking ? Math.min(mind.traits.pace, awayPx / WALK_PX_PER_LOOK) : 0;
  const tilt = sprint ? 1 : walkingTilt;

  const { facing, ...presses } = chooseStance(mind, me, view, heading);
  return {
    moveX: Math.cos(heading) * tilt,
    moveY: Math.sin(heading) * tilt,
    sprint,
    aim: facing,
    ...presses,
  };
}
