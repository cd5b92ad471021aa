/** What `undo` goes back through: for each of the latest moves, the patch that reverses it. */
import { applyPatch, createPatch, type Patch, type Pointer } from 'rfc6902';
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
  const before = structuredClone(worldOf(run));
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

/** What turns `from` into `to`, whatever order their keys are in. */
export function patchBetween(from: World, to: World): Run['undo'][number] {
  const patch = createPatch(from, to, replaceLists) as Run['undo'][number];
  return patch.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The library would find the fewest edits to a list, in time that grows with its square. */
function replaceLists(from: unknown, to: unknown, pointer: Pointer): Patch | undefined {
  if (!Array.isArray(from)) return undefined;
  const isSame = JSON.stringify(from) === JSON.stringify(to);
  return isSame ? [] : [{ op: 'replace', path: pointer.toString(), value: to }];
}

function patched(world: World, patch: Patch): World {
  const copy = structuredClone(world);
  applyPatch(copy, patch);
  return copy;
}
