import type { Point } from '../../../server/games/kit/geometry.ts';
import {
  type Direction,
  nearestSpot,
  tilesUnder,
} from '../../../server/games/phack-man/rules/maze/grid.ts';
import { bevelled, trace } from '../../../server/games/phack-man/rules/maze/outlines.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { faceFor } from '../../../server/games/phack-man/rules/systems/placement.ts';
import {
  GADGETS,
  type GadgetKind,
  typeOf,
} from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { BUILDING } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import type { Sprite } from '../../arena/sprite.ts';
import type { Camera } from './camera.ts';
import { mountOf, restingAngle } from './gadgets.ts';
import { circle } from './markings.ts';

export interface Cursor {
  at: Point;
  facing: Direction;
  gadget: GadgetKind;
  /** The spots on which an alien would be hit. */
  reach: readonly Point[];
  allowed: boolean;
  /** The gadget is already there, so it needs no ghost. */
  built?: boolean;
}

function reachOutline({ chart }: View, reach: readonly Point[]): string {
  const covered = new Set(reach.flatMap((spot) => tilesUnder(chart, spot)));
  const whole = { left: 0, top: 0, width: chart.width, height: chart.height };
  return bevelled(
    trace(whole, (x, y) => covered.has(y * chart.width + x)),
    0.3,
  );
}

/** The build cursor, a ghost of the gadget where it would hang, its reach, and the building range. */
export function createCursor(
  arena: Sprite,
  camera: Camera,
): (cursor: Cursor | undefined, view: View) => void {
  const layer = arena.part('.bay__cursor');
  const brackets = layer.part('.bay-brackets');
  const ghost = layer.part('.bay-ghost');
  const reach = layer.part('.bay-reach');
  const range = layer.part('.bay-range');
  let outlined = '';

  return (cursor, view) => {
    layer.show(cursor !== undefined);
    if (!cursor) return;
    const { at, gadget, allowed } = cursor;
    const side = GADGETS[gadget].mount === 'wall' ? faceFor(view, at) : undefined;
    layer.attribute('data-refused', !allowed);
    camera.place(brackets, at);
    camera.place(ghost, mountOf(at, side), restingAngle(view.chart, cursor));
    ghost.show(!cursor.built);
    ghost.attribute('data-art', gadget);
    ghost.attribute('data-aimed', typeOf(gadget).aimed ?? false);
    range.attribute('d', circle(nearestSpot(view.me), BUILDING.cursorTiles + 0.5));

    const spots = JSON.stringify(cursor.reach);
    if (spots !== outlined) reach.attribute('d', reachOutline(view, cursor.reach));
    outlined = spots;
  };
}
