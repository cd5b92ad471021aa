import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import { SOUND } from '../tuning.ts';
import { CUES, type Hearing, type ViewEvent } from '../view.ts';
import { entry, readPoint, writePoint } from './fields.ts';

const KINDS = [
  'step',
  'pickup',
  'sprint',
  'throw',
  'thud',
  'hit',
  'knockout',
  'flash',
  ...CUES,
] as const;

/** An event's first byte is its kind, with one small detail in the bits above. */
const KIND_BITS = 5;

/**
 * Orders a frame's events by what they say. The rules' own order follows the seats, and would tell
 * whose footstep was whose. Events with no source keep their order, after the rest.
 */
export function byContent(a: ViewEvent, b: ViewEvent): number {
  return sortKey(a) - sortKey(b) || kindOrder(a) - kindOrder(b);
}

/** Ids are not sent: the gaps between them would count the events that the fog held back. */
export function writeEvent(event: ViewEvent, out: ByteWriter): void {
  out.u8(KINDS.indexOf(event.kind) | (detailOf(event) << KIND_BITS));
  if ('x' in event) writePoint(event, out);
  if ('pan' in event) out.u8(packHearing(event));
  if ('durationMs' in event) out.u16(event.durationMs);
}

export function readEvent(bytes: ByteReader, id: number): ViewEvent {
  const bits = bytes.u8();
  const kind = entry(KINDS, bits % (1 << KIND_BITS));
  const detail = bits >> KIND_BITS;
  switch (kind) {
    case 'step':
    case 'pickup':
      return { id, kind, own: detail === 1, ...unpackHearing(bytes.u8()) };
    case 'sprint':
    case 'throw':
    case 'thud':
      return { id, kind, own: detail === 1, ...readPoint(bytes) };
    case 'hit':
    case 'knockout':
      return { id, kind, seat: detail, ...readPoint(bytes) };
    case 'flash':
      return { id, kind, gentle: detail === 1, durationMs: bytes.u16() };
    default:
      return { id, kind };
  }
}

function detailOf(event: ViewEvent): number {
  if ('own' in event) return Number(event.own);
  if ('gentle' in event) return Number(event.gentle);
  return 'seat' in event ? event.seat : 0;
}

function packHearing({ pan, loudness }: Hearing): number {
  return (((pan + 1) * SOUND.panSteps) << 4) | (loudness * SOUND.loudnessSteps);
}

function unpackHearing(bits: number): Hearing {
  return { pan: (bits >> 4) / SOUND.panSteps - 1, loudness: (bits & 0b1111) / SOUND.loudnessSteps };
}

function sortKey(event: ViewEvent): number {
  if ('pan' in event) return packHearing(event) - Number(event.own) / 2;
  return 'x' in event ? event.x * 2 ** 16 + event.y : Number.MAX_SAFE_INTEGER;
}

function kindOrder(event: ViewEvent): number {
  return 'pan' in event || 'x' in event ? KINDS.indexOf(event.kind) : 0;
}
