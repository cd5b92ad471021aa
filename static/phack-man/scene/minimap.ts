import type { Point } from '../../../server/games/kit/geometry.ts';
import {
  mapOutlines,
  pair,
  polyline,
} from '../../../server/games/phack-man/rules/maze/outlines.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import type { Sprite } from '../../arena/sprite.ts';

/** The map is so small that only the player's dot is worth redrawing every frame. */
const REDRAW_MS = 200;

function marks(points: readonly Point[], outline: string): string {
  return points.map((point) => `M${pair(point)}${outline}`).join('');
}

/** Each kind of mark has a shape of its own, as well as a colour. */
function marksOf({
  aliens,
  nests,
  gadgets,
  nodes,
  gate,
  crucible,
  me,
  route,
}: View): Record<string, string> {
  return {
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
  };
}

export function createMinimap(
  arena: Sprite,
): (view: View, chartVersion: string, nowMs: number) => void {
  const minimap = arena.part('.minimap');
  const chart = minimap.part('svg');
  const dot = minimap.part('.minimap__me');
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
    const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
    dot.style(
      'transform',
      `translate(${percent(view.me.x / width)},${percent(view.me.y / height)})`,
    );
    if (nowMs < dueMs) return;
    dueMs = nowMs + REDRAW_MS;
    minimap.show(true);
    chart.attribute('viewBox', `0 0 ${width} ${height}`);
    paint(marksOf(view));
    if (chartVersion !== traced) paint(mapOutlines(view.chart));
    traced = chartVersion;
  };
}
