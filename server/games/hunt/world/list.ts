import type { Game, Run } from '../run.ts';
import { startingMs } from './clock.ts';
import { isCarried } from './places.ts';

/** Whether a list item is ticked. */
export function isFound(run: Run, id: string): boolean {
  return isCarried(run, id);
}

export function stillToFind(run: Run): string[] {
  return run.list.filter((id) => !isFound(run, id));
}

export function isListComplete(run: Run): boolean {
  return stillToFind(run).length === 0;
}

export function wasListCompletedByHalfTime(game: Game): boolean {
  const { run } = game;
  return isListComplete(run) && (run.listCompletedAtMs ?? Infinity) < startingMs(game) / 2;
}

/** Every candy that this run placed. */
export function holdsEveryCandy({ content, run }: Game): boolean {
  return Object.keys(run.places).every(
    (id) => content.items.get(id)?.size === undefined || isCarried(run, id),
  );
}
