import { TICKS_PER_SECOND } from '../../../server/arena/protocol/arena-game.ts';
import { magnitude } from '../../../server/games/kit/geometry.ts';
import { PLAYER } from '../../../server/games/lights-out/rules/tuning.ts';
import type { Me, View } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';

const SECONDS_EACH = 7;
const RUNNING_PX_PER_SECOND = (PLAYER.walkPxPerSecond + PLAYER.sprintPxPerSecond) / 2;

function pxPerSecond({ vx, vy }: Me): number {
  return magnitude(vx, vy) * TICKS_PER_SECOND;
}

/** In the order taught. Each has its words in the template, under `data-lesson`. */
const LESSONS: Record<string, (me: Me) => boolean> = {
  move: (me) => pxPerSecond(me) > 0,
  light: (me) => me.light !== 'off',
  // Being hit drops a pillow too, and teaches nothing.
  throw: (me) => !me.hasPillow && !me.invincible,
  sprint: (me) => pxPerSecond(me) > RUNNING_PX_PER_SECOND,
};

/** Shows one prompt at a time, until it is obeyed or has had its turn on the match's clock. */
export function createLessons(page: Sprite): (view: View) => void {
  const lessons = Object.entries(LESSONS).map(([name, isDoing]) => ({
    prompt: page.part(`[data-lesson="${name}"]`),
    isDoing,
    over: false,
    shownWithSecondsLeft: undefined as number | undefined,
  }));

  return ({ me, phase, seesAll, secondsLeft }) => {
    const canLearn = me !== undefined && !seesAll && (phase === 'playing' || phase === 'countdown');
    const current = canLearn ? lessons.find(({ over }) => !over) : undefined;
    if (current) {
      current.shownWithSecondsLeft ??= secondsLeft;
      current.over = current.shownWithSecondsLeft - secondsLeft >= SECONDS_EACH;
    }
    for (const lesson of lessons) {
      lesson.over ||= canLearn && lesson.isDoing(me);
      lesson.prompt.show(lesson === current);
    }
  };
}
