import type { Game, Run } from '../run.ts';
import { startingMs } from './clock.ts';
import { isCarried } from './places.ts';

/** Whether a list item is ticked. Eating one leaves it so. */
export function isFound(run: Run, id: string): boolean {
  return isCarried(run, id) || run.places[id] === 'eaten';
}

export function stillToFind(run: Run): string[] {
  return run.list.filter((id) => !isFound(run, id));
}

export function isListComplete(run: Run): boolean {
  return stillToFind(run).length === 0;
}

/** The first time, and against the starting clock, so eating cannot help. */
export function wasListCompletedByHalfTime(game: Game): boolean {
  const { untimed, listCompletedAtMs = Infinity } = game.run;
  return !untimed && listCompletedAtMs < startingMs(game) / 2;
}
