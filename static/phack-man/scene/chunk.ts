import { distance, type Point, type Rect } from '../../../server/games/kit/geometry.ts';
import { isFloor, type Terrain, TILE } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { Sprite } from '../../arena/sprite.ts';
import { floorShapes, shownTileAt, structureShapes } from './deck-shapes.ts';
import type { Markings } from './markings.ts';

/** A change to one tile repaints a square of this size, and no more. */
export const CHUNK_TILES = 8;
/** A chunk traces this much of its neighbours, so that glows and shadows cross its edges. */
const OVERLAP_TILES = { structure: 2, floor: 1 };
/** A horde spoils the floor many times a second. One change shows at once, and the next wait this long. */
const FLOOR_REST_MS = 200;

/** The frame being drawn, and how many more chunks may repaint their floor in it. */
export interface Frame {
  nowMs: number;
  repaints: number;
}

function areaAround({ x, y }: Point, overlapTiles: number): Rect {
  const size = CHUNK_TILES + 2 * overlapTiles;
  return { left: x - overlapTiles, top: y - overlapTiles, width: size, height: size };
}

/** A cache key, which changes only when the area's outlines would. */
function fingerprint(
  { left, top, width, height }: Rect,
  at: (x: number, y: number) => number,
): string {
  let text = `${left} ${top} `;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) text += at(x, y);
  }
  return text;
}

/** One square of the deck, on a layer of its own. */
export class Chunk extends Sprite {
  readonly #paths = this.parts('[data-shape]');
  #checked = '';
  #structure = '';
  #floor = '';
  #floorIsStale = false;
  #floorDueMs = 0;
  #marked: { corner: Point; markings: Markings } | undefined;

  /** It laps over the next by a pixel, so that no seam shows on a screen with fractional pixels. */
  frame({ x, y }: Point, tilePx: number): void {
    const size = CHUNK_TILES + 1 / tilePx;
    this.attribute('viewBox', `${x} ${y} ${size} ${size}`);
  }

  mark(corner: Point, markings: Markings): void {
    if (this.#marked?.markings === markings && distance(this.#marked.corner, corner) === 0) return;
    this.#marked = { corner, markings };
    this.#trace(markings(areaAround(corner, 0)));
  }

  /** Unless the walls have changed too, the floor waits for a frame that has a repaint to spare. */
  paint(corner: Point, chart: Terrain, chartVersion: string, frame: Frame): void {
    const subject = `${corner.x} ${corner.y} ${chartVersion}`;
    if (this.#checked !== subject) {
      this.#checked = subject;
      this.#floorIsStale = true;
      if (this.#paintStructure(corner, chart)) this.#paintFloor(corner, chart, frame);
    }
    if (this.#floorIsStale && frame.nowMs >= this.#floorDueMs && frame.repaints > 0)
      this.#paintFloor(corner, chart, frame);
  }

  #paintStructure(corner: Point, chart: Terrain): boolean {
    const area = areaAround(corner, OVERLAP_TILES.structure);
    const structure = fingerprint(area, (x, y) => {
      const tile = shownTileAt(chart, x, y);
      return isFloor(tile) ? TILE.normal : tile;
    });
    if (this.#structure === structure) return false;
    this.#structure = structure;
    this.#floorDueMs = 0;
    this.#trace(structureShapes(chart, area));
    return true;
  }

  #paintFloor(corner: Point, chart: Terrain, frame: Frame): void {
    this.#floorIsStale = false;
    const area = areaAround(corner, OVERLAP_TILES.floor);
    const floor = fingerprint(area, (x, y) => shownTileAt(chart, x, y));
    if (this.#floor === floor) return;
    this.#floor = floor;
    this.#floorDueMs = frame.nowMs + FLOOR_REST_MS;
    frame.repaints -= 1;
    this.#trace(floorShapes(chart, area));
  }

  #trace(shapes: Record<string, string>): void {
    for (const path of this.#paths) {
      const data = shapes[path.element.dataset.shape ?? ''];
      if (data !== undefined) path.attribute('d', data);
    }
  }
}
