import { angleTo, distance, radians, turnBetween } from '../../../server/games/kit/geometry.ts';
import { isLit } from '../../../server/games/lights-out/rules/light.ts';
import { winnersIn } from '../../../server/games/lights-out/rules/modes.ts';
import { PILLOW, PLAYER } from '../../../server/games/lights-out/rules/tuning.ts';
import type { Figure, View } from '../../../server/games/lights-out/rules/view.ts';

type Test = (figure: Figure, view: View) => boolean;

/** The first that holds is a camper's face. Each is drawn in art/kid-face.svg. */
const MOODS = [
  ['winning', ({ seat }, view) => winnersIn(view).includes(seat)],
  ['out', ({ seat }, { roster }) => roster.some((row) => row.seat === seat && row.hearts === 0)],
  ['hit', ({ invincible }) => invincible],
  ['throwing', hasJustThrown],
  ['snoring', ({ alertness }) => alertness === 'snoring'],
  ['scared', (_, { counselor }) => counselor !== undefined],
  ['dazzled', isDazzled],
  ['drowsy', ({ alertness }) => alertness === 'drowsy'],
  ['unarmed', ({ hasPillow }) => !hasPillow],
] as const satisfies readonly (readonly [string, Test])[];

type Mood = (typeof MOODS)[number][0] | 'ready';

/** Read from the view alone, so a face gives nothing away and is right wherever a replay jumps. */
export function moodOf(figure: Figure, view: View): Mood {
  return MOODS.find(([, holds]) => holds(figure, view))?.[0] ?? 'ready';
}

/** About half a second of a pillow's flight. */
const FOLLOW_THROUGH_PX = 240;
/** A throw may stray, and the thrower may have turned or walked on since. */
const THROW_ARC_RADIANS = PILLOW.spreadRadians + radians(20);

/** A view does not say whose a pillow is, so this looks for one that is leaving an empty hand. */
function hasJustThrown(figure: Figure, { flyingPillows }: View): boolean {
  if (figure.hasPillow) return false;
  return flyingPillows.some((pillow) => {
    const isAlong = (angle: number): boolean =>
      Math.abs(turnBetween(pillow.heading, angle)) < THROW_ARC_RADIANS;
    const awayPx = distance(figure, pillow);
    const isLeaving = awayPx < PLAYER.radiusPx || isAlong(angleTo(figure, pillow));
    return awayPx < FOLLOW_THROUGH_PX && isLeaving && isAlong(figure.aim);
  });
}

/** A flashlight dazzles from the front, and not from behind. */
function isDazzled(figure: Figure, { me, others, surroundings }: View): boolean {
  return (me ? [me, ...others] : others).some(
    (holder) =>
      holder.seat !== figure.seat &&
      holder.light !== 'off' &&
      Math.abs(turnBetween(figure.aim, angleTo(figure, holder))) < radians(90) &&
      isLit(holder, figure, PLAYER.radiusPx, surroundings),
  );
}
