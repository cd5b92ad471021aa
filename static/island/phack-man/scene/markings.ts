import type { Point } from '../../../../server/games/kit/geometry.ts';
import { GADGETS } from '../../../../server/games/phack-man/gadgets/kinds.ts';
import { pair, polyline } from '../../../../server/games/phack-man/maze/outlines.ts';
import type { View } from '../../../../server/games/phack-man/view.ts';
import type { Sprite } from '../../kit/sprite.ts';

const CHEVRON_TILES = 0.2;

export function circle({ x, y }: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${pair({ x: x - radius, y })}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

function chevrons(route: readonly Point[]): string {
  const chevron = ({ x, y }: Point, index: number): string => {
    const next = route[index + 1];
    if (!next) return '';
    const [dx, dy] = [(next.x - x) * CHEVRON_TILES, (next.y - y) * CHEVRON_TILES];
    const [midX, midY] = [(x + next.x - dx) / 2, (y + next.y - dy) / 2];
    return polyline([
      { x: midX + dy, y: midY - dx },
      { x: midX + dx, y: midY + dy },
      { x: midX - dy, y: midY + dx },
    ]);
  };
  return route.map(chevron).join('');
}

/** What is painted on the deck: the route, the spawners' ways to it, and where aliens are slowed. */
export function createMarkings(arena: Sprite): (view: View) => void {
  const route = arena.part('.bay-route');
  const approaches = arena.part('.bay-approaches');
  const slowed = arena.part('.bay-slowed');
  let drawn: View | undefined;

  return (view) => {
    if (view.route !== drawn?.route) route.attribute('d', chevrons(view.route));
    if (view.approaches !== drawn?.approaches) {
      approaches.attribute('d', view.approaches.map(polyline).join(''));
    }
    const snails = view.gadgets.filter(({ kind }) => kind === 'snailDevice');
    slowed.attribute(
      'd',
      snails.map((at) => circle(at, GADGETS.snailDevice.stats.reachTiles)).join(''),
    );
    drawn = view;
  };
}
