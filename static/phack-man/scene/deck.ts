import type { Point, Rect } from '../../../server/games/kit/geometry.ts';
import { type Terrain, TILE, tilesUnder } from '../../../server/games/phack-man/rules/maze/grid.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { createKeyedPool, type Sprite } from '../../arena/sprite.ts';
import { isLifted } from '../crew.ts';
import type { Camera } from './camera.ts';
import { CHUNK_TILES, Chunk, type Frame } from './chunk.ts';
import { HULL_TILES } from './deck-shapes.ts';
import { createMarkings, type Markings } from './markings.ts';
import { throb } from './motion.ts';
import { createQueue } from './queue.ts';

const HUM = { everyTiles: 4, periodMs: 2000, lagMsPerTile: 125 };

/** Chunks this near the screen are made ahead, one to a frame, so that a row never comes at once. */
const AHEAD_TILES = 1;
const REPAINTS_PER_FRAME = 2;

type Cell = Point & { id: number };

/** The corners of a grid's cells, wherever they overlap an area. */
function cellsOver(area: Rect, size: number, margin: number): Cell[] {
  const [left, top] = [area.left - margin, area.top - margin];
  const [width, height] = [area.width + 2 * margin, area.height + 2 * margin];
  const cells: Cell[] = [];
  for (let y = Math.floor(top / size) * size; y < top + height; y += size) {
    for (let x = Math.floor(left / size) * size; x < left + width; x += size) {
      cells.push({ id: y * 1000 + x, x, y });
    }
  }
  return cells;
}

/** Walls, the state of the floor, its markings and the dark, wherever the camera is looking. */
export function createDeck(
  arena: Sprite,
  camera: Camera,
): (view: View, chartVersion: string, nowMs: number, playedMs: number) => void {
  const deck = arena.part('.bay__deck');
  const underfoot = arena.part('.bay__underfoot');
  const drawChunks = createKeyedPool(
    () => new Chunk(deck.stamp()),
    (chunk, cell: Cell, markings: Markings, chart: Terrain, chartVersion: string, frame: Frame) => {
      camera.place(chunk, cell);
      chunk.frame(cell, camera.tilePx);
      chunk.mark(cell, markings);
      chunk.paint(cell, chart, chartVersion, frame);
    },
  );
  const drawHum = createKeyedPool(
    () => underfoot.add('bay-hum'),
    (hum, spot: Cell, playedMs: number) => {
      camera.place(hum, spot);
      // Neighbours are a beat apart, so the hum travels down a corridor.
      const lagMs = (spot.x + spot.y) * HUM.lagMsPerTile;
      hum.style('opacity', throb(playedMs - lagMs, HUM.periodMs, 0));
    },
  );
  const markingsIn = createMarkings();
  const enter = createQueue<Cell>();
  let humming: { chartVersion: string; spots: Cell[] } | undefined;

  return (view, chartVersion, nowMs, playedMs) => {
    const { chart } = view;
    const reachesShip = ({ x, y }: Point): boolean =>
      Math.min(x, y) + CHUNK_TILES > -HULL_TILES &&
      Math.max(x - chart.width, y - chart.height) < HULL_TILES;
    const onScreen = new Set(cellsOver(camera.frame, CHUNK_TILES, 0).map(({ id }) => id));
    const cells = cellsOver(camera.frame, CHUNK_TILES, AHEAD_TILES).filter(reachesShip);
    drawChunks(
      enter(cells, 1, ({ id }) => onScreen.has(id)),
      markingsIn(view),
      chart,
      chartVersion,
      { nowMs, repaints: REPAINTS_PER_FRAME },
    );
    // The alarm takes over from the hum, when there is most to draw.
    if (isLifted(view)) return drawHum([], playedMs);
    if (humming?.chartVersion !== chartVersion)
      humming = { chartVersion, spots: hummingSpots(chart) };
    drawHum(camera.near(humming.spots, 1), playedMs);
  };
}

function hummingSpots(chart: Terrain): Cell[] {
  const spots: Cell[] = [];
  chart.tiles.forEach((tile, id) => {
    if (tile !== TILE.powered) return;
    const spot = { id, x: id % chart.width, y: Math.floor(id / chart.width) };
    const isPowered = tilesUnder(chart, spot).every((index) => chart.tiles[index] === TILE.powered);
    if (isPowered && (spot.x + spot.y) % HUM.everyTiles === 0) spots.push(spot);
  });
  return spots;
}
