import { CABINS } from '../../../server/games/lights-out/rules/cabins/index.ts';

// Sight worked out afresh, by brute force and with its own numbers, so it shares no fault with the game.

const BEDS = [
  [160, 60, 240, 180],
  [960, 60, 1040, 180],
  [160, 620, 240, 740],
  [960, 620, 1040, 740],
];
const TABLE = [500, 350, 700, 450];
export const PINECONE_ROOM = { insetX: 0, insetY: 0, furniture: [...BEDS, TABLE] };

export const TORCH = { degrees: 60, px: 200 };
export const SEARCHLIGHT = { degrees: 30, px: 600 };

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export const edgesOf = ({ left, top, width, height }) => [left, top, left + width, top + height];

/** The room as it should be by now, with whichever of its doors are given. */
export function roomAt({ cabin, tick, suddenDeathAt }, shutDoors = []) {
  const { centrepiece, furniture } = CABINS[cabin];
  if (suddenDeathAt === undefined) {
    const pieces = [...furniture, centrepiece, ...shutDoors];
    return { insetX: 0, insetY: 0, furniture: pieces.map(edgesOf) };
  }
  const inset = 50 * Math.floor((tick - suddenDeathAt) / 300);
  const [insetX, insetY] = [Math.min(inset, 400), Math.min(inset, 250)];
  return { insetX, insetY, furniture: [edgesOf(centrepiece)] };
}

export function isInShaft({ cabin }, { x, y }, half) {
  return CABINS[cabin].shafts.map(edgesOf).some((edges) => overlaps(x, y, half, edges));
}

function overlaps(x, y, half, [left, top, right, bottom]) {
  return x + half > left && x - half < right && y + half > top && y - half < bottom;
}

/** Whether a square with this half-width overlaps furniture or sticks out of the room. */
export function obstructed(x, y, half = 0, { insetX, insetY, furniture } = PINECONE_ROOM) {
  if (Math.min(x, 1200 - x) < insetX + half || Math.min(y, 800 - y) < insetY + half) return true;
  return furniture.some((edges) => overlaps(x, y, half, edges));
}

/** Marches rays across a cone, a pixel at a time. Good to about a pixel. */
export function beamTouches(beam, cone, centre, radius, room) {
  if (apart(beam, centre) > cone.px + radius) return false;
  const farthestPx = Math.min(cone.px, apart(beam, centre) + radius);
  for (let degrees = -cone.degrees / 2; degrees <= cone.degrees / 2; degrees += 50 / cone.px) {
    const angle = beam.aim + (degrees * Math.PI) / 180;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    if (Math.abs((centre.x - beam.x) * dy - (centre.y - beam.y) * dx) > radius) continue;
    for (let px = 0; px <= farthestPx; px++) {
      const [x, y] = [beam.x + dx * px, beam.y + dy * px];
      if (obstructed(x, y, 0, room)) break;
      if ((x - centre.x) ** 2 + (y - centre.y) ** 2 <= radius ** 2) return true;
    }
  }
  return false;
}
