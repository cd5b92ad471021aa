import { type Point, type Rect, TURN } from '../../../kit/geometry.ts';
import { FLOOR, type Post } from './cabin.ts';

// A cabin is written as its top left quarter and mirrored into the rest, so no spawn is favoured.
// Images come in the order of the seats, and whatever lies on an axis is not doubled.

export function mirroredPoints(...points: Point[]): Point[] {
  return points.flatMap(({ x, y }) =>
    images(y, FLOOR.height).flatMap((y) => images(x, FLOOR.width).map((x) => ({ x, y }))),
  );
}

export function mirroredRects<Shape extends Rect>(...shapes: Shape[]): Shape[] {
  return shapes.flatMap((shape) =>
    images(shape.top, FLOOR.height - shape.height).flatMap((top) =>
      images(shape.left, FLOOR.width - shape.width).map((left) => ({ ...shape, left, top })),
    ),
  );
}

export function mirroredPosts(...places: Point[]): Post[] {
  return mirroredPoints(...places).map((place) => ({ ...place, facing: inwardFrom(place) }));
}

function images(at: number, span: number): number[] {
  return at === span - at ? [at] : [at, span - at];
}

function inwardFrom({ x, y }: Point): number {
  if (x === 0) return 0;
  if (x === FLOOR.width) return TURN / 2;
  return y === 0 ? TURN / 4 : -TURN / 4;
}
