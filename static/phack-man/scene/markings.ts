import { contains, type Point, type Rect } from '../../../server/games/kit/geometry.ts';
import { pair, polyline } from '../../../server/games/phack-man/rules/maze/outlines.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';

const CHEVRON_TILES = 0.2;

type Step = [from: Point, to: Point];

export function circle({ x, y }: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${pair({ x: x - radius, y })}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

function chevron([from, to]: Step): string {
  const [dx, dy] = [(to.x - from.x) * CHEVRON_TILES, (to.y - from.y) * CHEVRON_TILES];
  const [midX, midY] = [(from.x + to.x - dx) / 2, (from.y + to.y - dy) / 2];
  return polyline([
    { x: midX + dy, y: midY - dx },
    { x: midX + dx, y: midY + dy },
    { x: midX - dy, y: midY + dx },
  ]);
}

/** What is painted on the deck. A new one is made only when any of it changes. */
export type Markings = (area: Rect) => Record<string, string>;

function stepsOf(way: readonly Point[]): Step[] {
  return way.slice(1).map((to, index) => [way[index] ?? to, to]);
}

/** The route, the spawners' ways to it, where aliens are slowed, and Industry, by `data-shape`. */
function markingsOf({ route, approaches }: View, snails: Point[], industry: Point[]): Markings {
  const { reachTiles } = GADGETS.snailDevice.stats;
  const [routeSteps, approachSteps] = [stepsOf(route), approaches.flatMap(stepsOf)];
  return (area) => {
    const touches = (step: Step): boolean => step.some((at) => contains(area, at, 1));
    const within = (points: Point[], tiles: number): Point[] =>
      points.filter((at) => contains(area, at, tiles));
    return {
      route: routeSteps.filter(touches).map(chevron).join(''),
      approaches: approachSteps.filter(touches).map(polyline).join(''),
      slowed: within(snails, reachTiles + 1)
        .map((at) => circle(at, reachTiles))
        .join(''),
      industry: within(industry, 0.5)
        .map((at) => `M${pair(at)}m-.4-.4h.8v.8h-.8z`)
        .join(''),
    };
  };
}

export function createMarkings(): (view: View) => Markings {
  let last: { view: View; ids: string; markings: Markings } | undefined;

  return (view) => {
    const snails = view.gadgets.filter(({ kind }) => kind === 'snailDevice');
    const industry = view.nodes.filter(({ kind }) => kind === 'industry');
    const ids = [...snails, ...industry].map(({ id }) => id).join();
    const isStale = view.route !== last?.view.route || view.approaches !== last.view.approaches;
    if (isStale || ids !== last?.ids)
      last = { view, ids, markings: markingsOf(view, snails, industry) };
    return last.markings;
  };
}
