import type { Point, Rect } from '../../../../server/games/kit/geometry.ts';
import { type Terrain, TILE, tilesUnder } from '../../../../server/games/phack-man/maze/terrain.ts';
import type { View } from '../../../../server/games/phack-man/view.ts';
import { createKeyedPool } from '../../kit/pool.ts';
import { Sprite } from '../../kit/sprite.ts';
import type { Camera } from './camera.ts';
import { DECK_SHAPES, deckShapes, HULL_TILES, shownTileAt } from './deck-shapes.ts';

/** A change to one tile repaints a square of this size, and no more. */
const CHUNK_TILES = 8;
/** A chunk traces this much of its neighbours, so that glows and shadows cross its edges. */
const OVERLAP_TILES = 2;
const HUM = { everyTiles: 4, beats: 4 };

type Cell = Point & { id: number };

/** The corners of a grid's cells, wherever they overlap an area. */
function cellsOver({ left, top, width, height }: Rect, size: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = Math.floor(top / size) * size; y < top + height; y += size) {
    for (let x = Math.floor(left / size) * size; x < left + width; x += size) {
      cells.push({ id: y * 1000 + x, x, y });
    }
  }
  return cells;
}

class Chunk extends Sprite {
  readonly #shapes = DECK_SHAPES.map(
    (name) => [name, this.parts(`[data-shape="${name}"]`)] as const,
  );
  #checked = '';
  #traced = '';

  paint({ id, x, y }: Cell, chart: Terrain, edition: string): void {
    if (this.#checked === `${id} ${edition}`) return;
    this.#checked = `${id} ${edition}`;
    const size = CHUNK_TILES + 2 * OVERLAP_TILES;
    const area = { left: x - OVERLAP_TILES, top: y - OVERLAP_TILES, width: size, height: size };
    const tiles = `${id} ${cellsOver(area, 1).map((at) => shownTileAt(chart, at.x, at.y))}`;
    if (this.#traced === tiles) return;
    this.#traced = tiles;

    const shapes = deckShapes(chart, area);
    this.attribute('viewBox', `${x} ${y} ${CHUNK_TILES} ${CHUNK_TILES}`);
    for (const [name, paths] of this.#shapes) {
      for (const path of paths) path.attribute('d', shapes[name]);
    }
  }
}

/** Walls, the state of the floor and the dark, wherever the camera is looking. */
export function createDeck(arena: Sprite, camera: Camera): (view: View, edition: string) => void {
  const deck = arena.part('.bay__deck');
  const underfoot = arena.part('.bay__underfoot');
  const drawChunks = createKeyedPool(
    () => new Chunk(deck.stamp()),
    (chunk, cell: Cell, chart: Terrain, edition: string) => {
      camera.place(chunk, cell);
      chunk.paint(cell, chart, edition);
    },
  );
  const drawHum = createKeyedPool(
    () => underfoot.add('bay-hum'),
    (hum, spot: Cell) => {
      camera.place(hum, spot);
      hum.variable('--beat', String(((spot.x + spot.y) / HUM.everyTiles) % HUM.beats));
    },
  );
  let humming: { edition: string; spots: Cell[] } | undefined;

  return ({ chart }, edition) => {
    const reachesShip = ({ x, y }: Point): boolean =>
      Math.min(x, y) + CHUNK_TILES > -HULL_TILES &&
      Math.max(x - chart.width, y - chart.height) < HULL_TILES;
    drawChunks(cellsOver(camera.frame, CHUNK_TILES).filter(reachesShip), chart, edition);
    if (humming?.edition !== edition) humming = { edition, spots: hummingSpots(chart) };
    drawHum(camera.near(humming.spots));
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
