/** What `undo` goes back through: for each of the latest moves, the patch that reverses it. */
import { applyPatch } from 'rfc6902';
import { copyOf, type Patch, patchBetween } from './copy.ts';
import type { Content } from './house/content.ts';
import { type Run, readRun } from './run.ts';
import { passTime } from './world/time.ts';

export const MOVES_KEPT = 10;

/** The part of a run that undo and load replace. The transcript and the parser's memory stay. */
type World = Record<string, unknown>;

export function worldOf({ transcript, undo, memory, practice, paused, ...world }: Run): World {
  return world;
}

/** Replaces the run's world. The player may now know its secrets, so the run becomes practice. */
export function travelTo(run: Run, world: World): void {
  const { transcript, undo, memory, paused } = run;
  const arrived = readRun({ ...world, transcript, undo, memory, paused, practice: true });
  for (const key of Object.keys(worldOf(run))) Reflect.deleteProperty(run, key);
  Object.assign(run, worldOf(arrived), { practice: true });
  if (run.challenge) run.challenge = 'practice';
}

/** Call before a move, and call the result after it. One that changes nothing is not kept. */
export function beginMove(run: Run): () => void {
  const history = run.undo;
  const before = copyOf(worldOf(run));
  return () => {
    // Only `takeBack` swaps the history for another, and an undo is not itself a move.
    if (run.undo !== history) return;
    const reversal = patchBetween(worldOf(run), before);
    if (reversal.length > 0) run.undo = [...history, reversal].slice(-MOVES_KEPT);
  };
}

/** False if there is no move to take back. */
export function takeBack(run: Run): boolean {
  const reversal = run.undo.at(-1);
  if (!reversal) return false;
  run.undo = run.undo.slice(0, -1);
  travelTo(run, patched(worldOf(run), reversal));
  return true;
}

/** What the house does while the player thinks is undone along with their last move. */
export function passTimeBetweenMoves(content: Content, run: Run, ms: number): void {
  const reversal = ms > 0 && run.undo.at(-1);
  const before = reversal && patched(worldOf(run), reversal);
  passTime(content, run, ms);
  if (before) run.undo = run.undo.with(-1, patchBetween(worldOf(run), before));
}

function patched(world: World, patch: Patch): World {
  // The library changes a field in place, so one that a path leads into must not be shared.
  const entered = patch.map(({ path }) => /^\/([^/]*)\//.exec(path)?.[1]);
  const copy = copyOf(world, entered);
  applyPatch(copy, [...patch]);
  return copy;
}
