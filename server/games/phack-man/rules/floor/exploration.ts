import { announce } from '../events.ts';
import { nearestSpot } from '../maze/rails.ts';
import { isCharted, TILE, tileAt } from '../maze/terrain.ts';
import type { State } from '../state.ts';
import { JANITOR } from '../tuning.ts';

/** Charts every tile whose centre is in sight, through walls and for good. */
export function explore(state: State): void {
  const { floor } = state;
  const { chart, terrain, gate } = floor;
  const eye = nearestSpot(state.janitor);
  const sight = JANITOR.sightTiles;
  let hasGrown = false;
  for (let y = Math.max(eye.y - sight, 0); y < Math.min(eye.y + sight, chart.height); y++) {
    for (let x = Math.max(eye.x - sight, 0); x < Math.min(eye.x + sight, chart.width); x++) {
      if (chart.tiles[y * chart.width + x] !== TILE.unknown) continue;
      if ((x + 0.5 - eye.x) ** 2 + (y + 0.5 - eye.y) ** 2 > sight ** 2) continue;
      chart.tiles[y * chart.width + x] = tileAt(terrain, x, y);
      hasGrown = true;
    }
  }
  if (!hasGrown) return;
  floor.chartRevision += 1;
  if (gate.found || !isCharted(chart, gate)) return;
  gate.found = true;
  announce(state, { kind: 'gateFound' });
}
