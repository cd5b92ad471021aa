import type { Seat } from '../../../server/arena/protocol/arena-game.ts';
import type { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';
import type { Sprite } from '../../arena/sprite.ts';

/** A jump lands this long before a hit, to show the throw. */
const LEAD_IN_MS = 2000;
/** Pressing "previous" again within this goes further back, instead of to the same hit. */
const REPEAT_MS = 1000;

export interface Mark {
  kind: 'hit' | 'knockout';
  seat: Seat;
  atMs: number;
}

export function marksOf(replay: Replay): Mark[] {
  return replay.timesMs.flatMap((atMs, index) =>
    replay
      .eventsAt(index, 'lit')
      .flatMap((event) => ('seat' in event ? { kind: event.kind, seat: event.seat, atMs } : [])),
  );
}

export function drawMarks(bar: Sprite, marks: readonly Mark[], durationMs: number): void {
  for (const { kind, seat, atMs } of marks) {
    const mark = bar.add(`replay-mark replay-mark--${kind}`);
    mark.attribute('data-seat', String(seat));
    mark.element.style.left = `${(100 * atMs) / durationMs}%`;
  }
}

export function nextHitMs(marks: readonly Mark[], fromMs: number): number | undefined {
  return leadIns(marks).find((ms) => ms > fromMs);
}

export function previousHitMs(marks: readonly Mark[], fromMs: number): number | undefined {
  return leadIns(marks).findLast((ms) => ms < fromMs - REPEAT_MS);
}

function leadIns(marks: readonly Mark[]): number[] {
  return marks.map(({ atMs }) => atMs - LEAD_IN_MS);
}
