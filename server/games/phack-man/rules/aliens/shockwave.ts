import type { Point } from '../../../kit/geometry.ts';
import { announce } from '../events.ts';
import { searchFrom } from '../maze/searches.ts';
import type { State } from '../state.ts';
import { JANITOR } from '../tuning.ts';
import { kill } from './damage.ts';
import { isBoss } from './kinds.ts';

/** Clears the rails around him of ordinary aliens and of spit. */
export function burst(state: State): void {
  const { floor, janitor } = state;
  const search = searchFrom(floor.terrain, janitor);
  const isCaught = (point: Point): boolean => search.to(point) <= JANITOR.shockwaveTiles;
  announce(state, { kind: 'shockwave', x: janitor.x, y: janitor.y });
  for (const alien of floor.aliens) {
    if (!isBoss(alien.kind) && isCaught(alien)) kill(state, alien);
  }
  floor.shots = floor.shots.filter((shot) => shot.kind !== 'spit' || !isCaught(shot));
}
