/** Turns tiles into SVG path data, in tiles, so that a whole region is drawn as one shape. */
import type { Point, Rect } from '../../../kit/geometry.ts';
import { isFloor, type Terrain, TILE, type Tile, tileAt } from './grid.ts';

/** Every corner on the way round a region, a tile apart: clockwise, or the other way for a hole. */
export type Loop = Point[];

/** The edges of the tiles in `area` that pass `test`. Tiles that only meet at a corner stay apart. */
export function trace(area: Rect, test: (x: number, y: number) => boolean): Loop[] {
  const [right, bottom] = [area.left + area.width, area.top + area.height];
  const inside = (x: number, y: number): boolean =>
    x >= area.left && x < right && y >= area.top && y < bottom && test(x, y);
  const tracedTops = new Set<number>();

  function walkFrom(start: Point): Loop {
    const loop: Loop = [];
    let { x, y } = start;
    let [dx, dy] = [1, 0];
    do {
      loop.push({ x, y });
      if (dx === 1) tracedTops.add(y * area.width + x);
      x += dx;
      y += dy;
      const aheadRight = inside(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
      const aheadLeft = inside(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
      if (!aheadRight) [dx, dy] = [-dy, dx];
      else if (aheadLeft) [dx, dy] = [dy, -dx];
    } while (x !== start.x || y !== start.y || dx !== 1);
    return loop;
  }

  const loops: Loop[] = [];
  for (let y = area.top; y < bottom; y++) {
    for (let x = area.left; x < right; x++) {
      const isTop = inside(x, y) && !inside(x, y - 1);
      if (isTop && !tracedTops.has(y * area.width + x)) loops.push(walkFrom({ x, y }));
    }
  }
  return loops;
}

export function pair({ x, y }: Point): string {
  return `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;
}

export function polyline(points: readonly Point[]): string {
  return points.length > 0 ? `M${points.map(pair).join(' ')}` : '';
}

function towards(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function eachCorner<T>(loop: Loop, visit: (before: Point, at: Point, after: Point) => T): T[] {
  return loop.map((at, index) =>
    visit(loop.at(index - 1) ?? at, at, loop[index + 1] ?? loop[0] ?? at),
  );
}

/** Straight sides, with up to half a tile cut off each corner. */
export function bevelled(loops: Loop[], cut = 0): string {
  const corner = (before: Point, at: Point, after: Point): Point[] => {
    if (before.x === after.x || before.y === after.y) return [];
    return cut === 0 ? [at] : [towards(at, before, cut), towards(at, after, cut)];
  };
  return loops.map((loop) => `${polyline(eachCorner(loop, corner).flat())}Z`).join('');
}

/** Wavy sides. A corner always strays the same way, so neighbouring areas join without a seam. */
export function oozing(loops: Loop[], strayTiles: number): string {
  const noise = (seed: number): number => ((Math.abs(Math.sin(seed)) * 4375.85) % 2) - 1;
  const stray = ({ x, y }: Point): Point => ({
    x: x + strayTiles * noise(x * 12.99 + y * 78.23),
    y: y + strayTiles * noise(x * 39.35 + y * 11.13),
  });
  const curve = (before: Point, at: Point, after: Point, first: boolean): string =>
    `${first ? `M${pair(towards(before, at, 0.5))}` : ''}Q${pair(at)} ${pair(towards(at, after, 0.5))}`;
  return loops
    .map((loop) => loop.map(stray))
    .map((loop) => `${eachCorner(loop, (a, at, b) => curve(a, at, b, at === loop[0])).join('')}Z`)
    .join('');
}

/** A whole chart as a map, for a `viewBox` of its width and height. `floor` lies under the rest. */
export function mapOutlines(
  chart: Terrain,
): Record<'walls' | 'floor' | 'infected' | 'powered', string> {
  const whole = { left: 0, top: 0, width: chart.width, height: chart.height };
  const shape = (test: (tile: Tile) => boolean): string =>
    bevelled(trace(whole, (x, y) => test(tileAt(chart, x, y))));
  return {
    walls: shape((tile) => tile === TILE.wall),
    floor: shape(isFloor),
    infected: shape((tile) => tile === TILE.infected),
    powered: shape((tile) => tile === TILE.powered),
  };
}
