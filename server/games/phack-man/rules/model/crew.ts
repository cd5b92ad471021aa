import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import { CREW } from '../tables/crew.ts';
import type { Janitor, State } from './state.ts';
import type { Phase } from './view.ts';

export function janitorAt({ crew }: Pick<State, 'crew'>, seat: Seat): Janitor {
  const janitor = crew[seat];
  if (!janitor) throw new RangeError(`A crew of ${crew.length} has no seat ${seat}`);
  return janitor;
}

export function isSolo({ crew }: Pick<State, 'crew'>): boolean {
  return crew.length === 1;
}

export function presentCrew({ crew }: State): Janitor[] {
  return crew.filter(({ away }) => !away);
}

export function isStanding({ away, down }: Janitor): boolean {
  return !away && !down;
}

/** The janitors whom the world acts on: they collect, are chased and can be hit. */
export function standingCrew({ crew }: State): Janitor[] {
  return crew.filter(isStanding);
}

/** Standing, and not busy: able to walk, to shoot and to lend a hand. */
export function isFree(janitor: Janitor): boolean {
  return isStanding(janitor) && !janitor.busy;
}

/** The run's phase as one player has it. */
export function phaseOf({ phase }: State, { away, busy }: Janitor): Phase {
  if (phase !== 'playing' && phase !== 'countdown') return phase;
  return away ? 'paused' : (busy ?? phase);
}

/** How many times a lone janitor's horde the crew faces. */
export function hordeFactorOf(state: State): number {
  return 1 + CREW.hordePerMate * Math.max(presentCrew(state).length - 1, 0);
}

export function carrierOf({ crew }: State): Janitor | undefined {
  return crew.find(({ carrying }) => carrying);
}

/** Among those standing, as the crow flies. */
export function nearestJanitor(state: State, to: Point): Janitor | undefined {
  return least(standingCrew(state), (janitor) => distance(janitor, to));
}

/** The nearest free janitor within so many tiles, other than the one who may be standing there. */
export function helperNear({ crew }: State, place: Point, tiles: number): Janitor | undefined {
  const near = crew.filter(
    (janitor) => janitor !== place && isFree(janitor) && distance(janitor, place) <= tiles,
  );
  return least(near, (janitor) => distance(janitor, place));
}

/** The first of equals, so that ties fall the same way every time. */
export function least<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
): Item | undefined {
  if (items.length === 0) return undefined;
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}
