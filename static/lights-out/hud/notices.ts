import type { View } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';

/** Each has its words in the template, under `data-notice`. */
type Notice = 'onlooking' | 'spectating' | 'counselor' | 'suddenDeath';

/** One line on how things stand for the viewer. */
export function createNotices(page: Sprite): (view: View) => void {
  const lines = page.parts('[data-notice]');
  return (view) => {
    const notice = noticeFor(view);
    for (const line of lines) line.show(line.element.dataset.notice === notice);
  };
}

function noticeFor({
  phase,
  me,
  roster,
  seesAll,
  counselor,
  suddenDeath,
}: View): Notice | undefined {
  if (phase === 'over') return undefined;
  // Only a replay shows everything to someone with no seat, and that needs no explaining.
  if (!me) return seesAll ? undefined : 'onlooking';
  if (roster.some(({ seat, hearts }) => seat === me.seat && hearts === 0)) return 'spectating';
  if (counselor) return 'counselor';
  return suddenDeath ? 'suddenDeath' : undefined;
}
