// Sight worked out afresh, by brute force and with its own numbers, so it shares no fault with the game.

const FURNITURE = [
  [160, 60, 240, 180],
  [960, 60, 1040, 180],
  [160, 620, 240, 740],
  [960, 620, 1040, 740],
  [500, 350, 700, 450],
];

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Whether a square with this half-width overlaps furniture or sticks out of the cabin. */
export function obstructed(x, y, half = 0) {
  if (x < half || y < half || x > 1200 - half || y > 800 - half) return true;
  return FURNITURE.some(
    ([left, top, right, bottom]) =>
      x + half > left && x - half < right && y + half > top && y - half < bottom,
  );
}

/** Marches rays across a 60°, 200 px cone, a pixel at a time. Good to about a pixel. */
export function beamTouches(beam, centre, radius) {
  if (apart(beam, centre) > 200 + radius) return false;
  for (let degrees = -30; degrees <= 30; degrees += 0.25) {
    const angle = beam.aim + (degrees * Math.PI) / 180;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    if (Math.abs((centre.x - beam.x) * dy - (centre.y - beam.y) * dx) > radius) continue;
    for (let px = 0; px <= 200; px++) {
      const [x, y] = [beam.x + dx * px, beam.y + dy * px];
      if (obstructed(x, y)) break;
      if ((x - centre.x) ** 2 + (y - centre.y) ** 2 <= radius ** 2) return true;
    }
  }
  return false;
}
