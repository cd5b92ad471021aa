/** In pixels, with y growing downwards. */
export interface Point {
  x: number;
  y: number;
}

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A whole circle in radians. Angle 0 points right, and angles grow clockwise on screen. */
export const TURN = 2 * Math.PI;

export function radians(degrees: number): number {
  return (degrees / 360) * TURN;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The same in every engine, which `Math.hypot` is not. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Point, to: Point): number {
  return magnitude(to.x - from.x, to.y - from.y);
}

export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The shorter way round from one angle to another: between -π and π. */
export function turnBetween(from: number, to: number): number {
  return to - from - TURN * Math.round((to - from) / TURN);
}

export function pointAt(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

export function centreOf({ left, top, width, height }: Rect): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

/** Whether a point is inside a rectangle grown by `margin` all round. Its edge is outside. */
export function contains(rect: Rect, { x, y }: Point, margin: number): boolean {
  return (
    x > rect.left - margin &&
    x < rect.left + rect.width + margin &&
    y > rect.top - margin &&
    y < rect.top + rect.height + margin
  );
}

export function distanceToSegment(point: Point, start: Point, end: Point): number {
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const along = ((point.x - start.x) * dx + (point.y - start.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return magnitude(start.x + dx * share - point.x, start.y + dy * share - point.y);
}

/** How far a ray goes before it enters a rectangle grown by `margin`: Infinity if it never does. */
export function rayInto(rect: Rect, from: Point, direction: Point, margin: number): number {
  const toLeft = (rect.left - margin - from.x) / direction.x;
  const toRight = (rect.left + rect.width + margin - from.x) / direction.x;
  const toTop = (rect.top - margin - from.y) / direction.y;
  const toBottom = (rect.top + rect.height + margin - from.y) / direction.y;
  const enters = Math.max(Math.min(toLeft, toRight), Math.min(toTop, toBottom), 0);
  const leaves = Math.min(Math.max(toLeft, toRight), Math.max(toTop, toBottom));
  return enters < leaves ? enters : Infinity;
}

/** How far a ray goes before it leaves a rectangle shrunk by `margin`. */
export function rayOutOf(rect: Rect, from: Point, direction: Point, margin: number): number {
  const edgeX = direction.x < 0 ? rect.left + margin : rect.left + rect.width - margin;
  const edgeY = direction.y < 0 ? rect.top + margin : rect.top + rect.height - margin;
  return Math.min(
    direction.x === 0 ? Infinity : (edgeX - from.x) / direction.x,
    direction.y === 0 ? Infinity : (edgeY - from.y) / direction.y,
  );
}
