import type { ByteReader, ByteWriter } from '../../kit/bytes.ts';
import { CABIN } from '../cabin.ts';
import { PHASES, type View } from '../view.ts';
import { byContent, readEvent, writeEvent } from './events.ts';
import { entry, flagIf, hasFlag, readList, readPoint, writeList, writePoint } from './fields.ts';
import {
  readFigure,
  readFlyingPillow,
  readMe,
  readRosterRow,
  readSurroundings,
  writeFigure,
  writeFlyingPillow,
  writeMe,
  writeRosterRow,
  writeSurroundings,
} from './things.ts';

// The first two bytes have two bits of phase, two of the pauser's seat, these, then the countdown.
const ANYONE_MAY_RESUME = 1 << 4;
const SEES_ALL = 1 << 5;
const HAS_ME = 1 << 6;
const HAS_SURROUNDINGS = 1 << 7;
/** Flips with each frame that has events, so that two such frames in a row are never identical. */
const BEAT = 1 << 8;
const COUNTDOWN_SHIFT = 12;

export function viewWriter(): (view: View, out: ByteWriter) => void {
  let surroundings = CABIN;
  let lastEventId = 0;
  let beat = false;

  return (view, out) => {
    const rearranged = view.surroundings !== surroundings;
    const events = view.events.filter(({ id }) => id > lastEventId);
    surroundings = view.surroundings;
    lastEventId = events.at(-1)?.id ?? lastEventId;
    if (events.length > 0) beat = !beat;

    out.u16(headerOf(view) | flagIf(rearranged, HAS_SURROUNDINGS) | flagIf(beat, BEAT));
    out.u16(view.secondsLeft);
    if (rearranged) writeSurroundings(surroundings, out);
    writeList(view.roster, writeRosterRow, out);
    if (view.me) writeMe(view.me, out);
    writeList(view.others, writeFigure, out);
    writeList(view.loosePillows, writePoint, out);
    writeList(view.flyingPillows, writeFlyingPillow, out);
    writeList(events.sort(byContent), writeEvent, out);
  };
}

export function viewReader(): (bytes: ByteReader) => View {
  let surroundings = CABIN;
  let lastEventId = 0;

  return (bytes) => {
    const header = bytes.u16();
    const secondsLeft = bytes.u16();
    if (hasFlag(header, HAS_SURROUNDINGS)) surroundings = readSurroundings(bytes);
    const phase = entry(PHASES, header & 0b11);
    const pause = { by: (header >> 2) & 0b11, anyoneMayResume: hasFlag(header, ANYONE_MAY_RESUME) };
    return {
      phase,
      countdown: header >> COUNTDOWN_SHIFT,
      secondsLeft,
      pause: phase === 'paused' ? pause : undefined,
      surroundings,
      seesAll: hasFlag(header, SEES_ALL),
      roster: readList(readRosterRow, bytes),
      me: hasFlag(header, HAS_ME) ? readMe(bytes) : undefined,
      others: readList(readFigure, bytes),
      loosePillows: readList(readPoint, bytes),
      flyingPillows: readList(readFlyingPillow, bytes),
      events: readList(() => readEvent(bytes, ++lastEventId), bytes),
    };
  };
}

function headerOf({ phase, pause, seesAll, me, countdown }: View): number {
  return (
    PHASES.indexOf(phase) |
    (pause ? (pause.by << 2) | flagIf(pause.anyoneMayResume, ANYONE_MAY_RESUME) : 0) |
    flagIf(seesAll, SEES_ALL) |
    flagIf(me !== undefined, HAS_ME) |
    (countdown << COUNTDOWN_SHIFT)
  );
}
