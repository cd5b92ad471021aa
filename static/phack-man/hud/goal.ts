import { distance } from '../../../server/games/kit/geometry.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { ALIENS } from '../../../server/games/phack-man/rules/tables/aliens.ts';
import { FLOORS, planOf } from '../../../server/games/phack-man/rules/tables/floors.ts';
import { GADGETS, isBuilding } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { CONTACT_TILES } from '../../../server/games/phack-man/rules/tables/tuning.ts';

import { isLifted, type Names, nameOf } from '../crew.ts';

const LIST = new Intl.ListFormat('en-GB');

export function isAtCrucible(view: View): boolean {
  return !isLifted(view) && distance(view.me, view.crucible) <= CONTACT_TILES;
}

/** What is left to do before the Crucible can be lifted. */
export function tasksBeforeLift({ floor, cells, gate, boss }: View): string[] {
  const short = planOf(floor).cellsNeeded - cells;
  const more = `${short}${cells > 0 ? ' more' : ''} power cell${short > 1 ? 's' : ''}`;
  return [
    !gate && 'find the gate',
    short > 0 && `collect ${more}`,
    boss && `defeat ${ALIENS[boss.kind].name.replace('The', 'the')}`,
  ].filter((task) => typeof task === 'string');
}

/** The line at the top of the HUD that says what to do next. */
export function goalIn(view: View, names: Names = []): string {
  if (view.me.down && view.phase !== 'over') return 'You are down!';
  if (isLifted(view)) return carryGoalIn(view, names);
  if (view.gateBearing !== undefined) return 'Follow the arrow to the gate';
  const tasks = LIST.format(tasksBeforeLift(view));
  if (tasks) return tasks.charAt(0).toUpperCase() + tasks.slice(1);
  if (shouldBuild(view)) return 'Guard the route with turrets, then lift the Crucible';
  return isAtCrucible(view) ? 'Lift the Crucible' : 'Go back and lift the Crucible';
}

function carryGoalIn({ me, mates, floor }: View, names: Names): string {
  const end = floor === FLOORS.length ? 'vault' : 'gate';
  if (me.carrying) return `Run to the ${end}!`;
  const carrier = mates.find(({ carrying }) => carrying);
  return carrier ? `Escort ${nameOf(names, carrier.id)} to the ${end}!` : 'Pick up the Crucible!';
}

/** Someone who does only what the goal says must not meet the horde with nothing built. */
function shouldBuild({ gadgets, industry }: View): boolean {
  return !gadgets.some(isBuilding) && industry >= GADGETS.fixedTurret.price;
}

export function whyNotLift(view: View): string | undefined {
  const tasks = tasksBeforeLift(view);
  return tasks.length > 0 ? `Before you can lift the Crucible, ${LIST.format(tasks)}` : undefined;
}
