import type { Tracks } from '../../../kit/tape.ts';
import { ARENA } from '../tuning.ts';
import type { Hearing, ViewEvent } from '../view.ts';
import { type Eyes, isShown } from './eyes.ts';
import { EVENT_CODES, nameOf, QUIET_CODES, type Row, unpackHearing } from './format.ts';
import { rowOf, rowsOf } from './rows.ts';

/** More than any frame holds, so that ids rise from frame to frame. */
const IDS_PER_FRAME = 256;
/** With the lights on, nobody is straining to hear. */
const LIT_LOUDNESS = 0.5;

/** What `eyes` saw and heard happen between the frame before and this one. */
export function eventsOf(frame: Tracks, index: number, eyes: Eyes): ViewEvent[] {
  let id = index * IDS_PER_FRAME;
  const events = rowsOf(frame, 'events')
    .filter((row) => isShown(eyes, row))
    .map((row) => eventOf(row, ++id, eyes));
  for (const { gentle, durationMs } of rowsOf(frame, 'flashes')) {
    events.push({ id: ++id, kind: 'flash', gentle: gentle === 1, durationMs });
  }
  for (const row of rowsOf(frame, 'quietSounds')) {
    const heard = hearingOf(frame, row, eyes);
    const kind = nameOf(QUIET_CODES, row.kind);
    if (heard) events.push({ id: ++id, kind, own: row.seat === eyes, ...heard });
  }
  return events;
}

function eventOf({ seat, x, y, ...row }: Row<'events'>, id: number, eyes: Eyes): ViewEvent {
  const kind = nameOf(EVENT_CODES, row.kind);
  switch (kind) {
    case 'sprint':
    case 'throw':
      return { id, kind, x, y, own: seat === eyes };
    case 'thud':
      return { id, kind, x, y, own: false };
    case 'hit':
    case 'knockout':
      return { id, kind, x, y, seat };
    default:
      return { id, kind };
  }
}

function hearingOf(frame: Tracks, sound: Row<'quietSounds'>, eyes: Eyes): Hearing | undefined {
  if (eyes === 'lit') {
    const source = rowsOf(frame, 'players').findIndex(({ seat }) => seat === sound.seat);
    const pan = (2 * rowOf(frame, 'poses', source).x) / ARENA.widthPx - 1;
    return { pan, loudness: LIT_LOUDNESS };
  }
  const packed = [sound.heardBy0, sound.heardBy1, sound.heardBy2, sound.heardBy3][eyes];
  return packed ? unpackHearing(packed) : undefined;
}
