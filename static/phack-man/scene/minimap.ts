import type { Point } from '../../../server/games/kit/geometry.ts';
import {
  isFloor,
  type Terrain,
  TILE,
  type Tile,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import { pair, polyline } from '../../../server/games/phack-man/rules/maze/outlines.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { circle } from './markings.ts';

/** The map is so small that nothing on it moves more than a few pixels in this time. */
const REDRAW_MS = 200;

function marks(points: readonly Point[], outline: string): string {
  return points.map((point) => `M${pair(point)}${outline}`).join('');
}

/** A strip for each run of tiles along a row. It looks the same as an outline, and is far quicker made. */
function strips({ tiles, width }: Terrain, test: (tile: Tile) => boolean): string {
  let data = '';
  let run = 0;
  tiles.forEach((tile, index) => {
    const x = index % width;
    const isIn = test(tile);
    if (isIn) run += 1;
    if (run === 0 || (isIn && x < width - 1)) return;
    data += `M${isIn ? width : x} ${(index - x) / width}h-${run}v1h${run}z`;
    run = 0;
  });
  return data;
}

function groundOf(chart: Terrain): Record<string, string> {
  return {
    floor: strips(chart, isFloor),
    walls: strips(chart, (tile) => tile === TILE.wall),
    infected: strips(chart, (tile) => tile === TILE.infected),
    powered: strips(chart, (tile) => tile === TILE.powered),
  };
}

/** Each kind of mark has a shape of its own, as well as a colour. */
function marksOf({
  aliens,
  nests,
  hazards,
  gadgets,
  nodes,
  gate,
  crucible,
  me,
  route,
  pings,
}: View): Record<string, string> {
  return {
    hazards: marks(hazards, 'm-1-1 2 2m0-2-2 2'),
    route: polyline(route),
    gadgets: marks(gadgets, 'm-.8-.8h1.6v1.6h-1.6z'),
    power: marks(
      nodes.filter(({ kind }) => kind === 'power'),
      'm-1.5 0h3m-1.5-1.5v3',
    ),
    nests: marks(
      nests.filter(({ health }) => health > 0),
      'm0-2.2 2.2 3.8h-4.4z',
    ),
    aliens: marks(aliens, 'h0'),
    gate: marks(gate ? [gate] : [], 'm-2-2h4v4h-4z'),
    crucible: marks(me.carrying ? [] : [crucible], 'm0-2.4 2.4 2.4-2.4 2.4-2.4-2.4z'),
    pings: pings.map((ping) => circle(ping, 3.2)).join(''),
    me: circle(me, 1.4),
  };
}

export function createMinimap(
  arena: Sprite,
): (view: View, chartVersion: string, nowMs: number) => void {
  const minimap = arena.part('.minimap');
  const sheets = minimap.parts('svg');
  const paths = new Map(
    minimap.parts('[data-shape]').map((path) => [path.element.dataset.shape, path]),
  );
  const paint = (shapes: Record<string, string>): void => {
    for (const [name, data] of Object.entries(shapes)) paths.get(name)?.attribute('d', data);
  };
  let traced = '';
  let dueMs = 0;

  return (view, chartVersion, nowMs) => {
    const { width, height } = view.chart;
    if (nowMs < dueMs) return;
    dueMs = nowMs + REDRAW_MS;
    minimap.show(true);
    for (const sheet of sheets) sheet.attribute('viewBox', `0 0 ${width} ${height}`);
    paint(marksOf(view));
    paths.get('me')?.attribute('data-seat', String(view.me.seat));
    for (const [index, mate] of view.mates.entries()) {
      const dot = paths.get(`mate${index}`);
      dot?.attribute('data-seat', String(mate.id));
      dot?.attribute('data-down', mate.down);
      dot?.attribute('d', mate.away ? '' : circle(mate, 2));
    }
    if (chartVersion !== traced) paint(groundOf(view.chart));
    traced = chartVersion;
  };
}
