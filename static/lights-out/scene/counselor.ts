import {
  centreOf,
  clamp,
  distanceToSegment,
  magnitude,
  type Point,
  pointAt,
  type Rect,
} from '../../../server/games/kit/geometry.ts';
import { type Beam, isLit } from '../../../server/games/lights-out/rules/light.ts';
import type { Surroundings } from '../../../server/games/lights-out/rules/surroundings.ts';
import { ARENA, COUNSELOR } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';

/** How far the "Shh" sign stands from the doorway, and how much room it needs from its middle. */
const SHUSH = { awayPx: 150, halfWidthPx: 150, halfHeightPx: 60 };

export function createCounselor(arena: Sprite): (view: View) => void {
  const drawSearchlight = createSearchlight(arena.part('.searchlight'));
  const figure = arena.part('.counselor');
  const shush = arena.part('.shush');

  return ({ counselor, surroundings }) => {
    drawSearchlight(counselor?.stage === 'sweeping' ? counselor : undefined, surroundings);
    figure.show(counselor !== undefined);
    shush.show(counselor?.stage === 'warning');
    if (!counselor) return;

    figure.attribute('data-stage', counselor.stage);
    figure.place(counselor.x, counselor.y, counselor.aim);
    const { x, y } = pointAt(counselor, counselor.aim, SHUSH.awayPx);
    shush.place(
      clamp(x, SHUSH.halfWidthPx, ARENA.widthPx - SHUSH.halfWidthPx),
      clamp(y, SHUSH.halfHeightPx, ARENA.heightPx - SHUSH.halfHeightPx),
    );
  };
}

type Edge = readonly [Point, Point];

const ACROSS_PX = magnitude(ARENA.widthPx, ARENA.heightPx);
const HALF_WIDTH = COUNSELOR.widthRadians / 2;
const SHADOW_SIDE_PX = 100;
/** Shadows that only touched would leave a hairline of light between them. */
const OVERLAP_PX = 0.75;
const FAR_END_EDGES = 5;

/**
 * The Counselor's beam is too big to mask without a GPU. So the whole room is lit, and plain dark
 * boxes cover the rest: a blind to each side, and a shadow behind each edge that stops the light.
 */
function createSearchlight(
  layer: Sprite,
): (beam: Beam | undefined, surroundings: Surroundings) => void {
  layer.add('cabin');
  const glare = layer.add('searchlight__glare');
  const leftBlind = layer.add('searchlight__blind searchlight__blind--left');
  const rightBlind = layer.add('searchlight__blind');
  const drawShadows = createPool(() => layer.add('searchlight__shadow'), castShadow);

  return (beam, { walls, furniture }) => {
    layer.attribute('data-on', beam !== undefined);
    if (!beam) return;
    const arc = farEnd(beam);
    // Only the part of the screen that the beam can reach is worth drawing.
    layer.style('clipPath', boxAround([beam, ...arc.flat()]));
    glare.place(beam.x, beam.y);
    leftBlind.place(beam.x, beam.y, beam.aim - HALF_WIDTH);
    rightBlind.place(beam.x, beam.y, beam.aim + HALF_WIDTH);
    const inTheWay = furniture.filter((piece) => mayStop(piece, beam, walls));
    drawShadows([...inTheWay.flatMap((piece) => farSides(piece, beam)), ...arc], beam);
  };
}

/** Whether the beam, in an empty room, would touch the circle round a piece. Shadows are dear. */
function mayStop(piece: Rect, beam: Beam, walls: Rect): boolean {
  const radiusPx = magnitude(piece.width, piece.height) / 2;
  return isLit(beam, centreOf(piece), radiusPx, { walls, furniture: [] }, COUNSELOR);
}

/** Perspective stretches a square into the trapezium behind an edge. */
function castShadow(shadow: Sprite, [start, end]: Edge, light: Point): void {
  const stretch = 1 + ACROSS_PX / Math.max(distanceToSegment(light, start, end), 1);
  const alongX = (end.x - start.x) / SHADOW_SIDE_PX;
  const alongY = (end.y - start.y) / SHADOW_SIDE_PX;
  const recede = (1 / stretch - 1) / SHADOW_SIDE_PX;
  const columns = [
    [alongX, alongY, 0, 0],
    [0, 0, 0, recede],
    [0, 0, 1, 0],
    [start.x - light.x, start.y - light.y, 0, 1],
  ];
  shadow.style('transform', `translate(${light.x}px,${light.y}px) matrix3d(${columns.join()})`);
}

/** The sides that face away from the light, which leaves the furniture's own top lit. */
function farSides({ left, top, width, height }: Rect, light: Point): Edge[] {
  const [right, bottom] = [left + width, top + height];
  const across = (y: number): Edge => [
    { x: left - OVERLAP_PX, y },
    { x: right + OVERLAP_PX, y },
  ];
  const down = (x: number): Edge => [
    { x, y: top - OVERLAP_PX },
    { x, y: bottom + OVERLAP_PX },
  ];
  return [
    light.y > top && across(top),
    light.y < bottom && across(bottom),
    light.x > left && down(left),
    light.x < right && down(right),
  ].filter((side) => side !== false);
}

/** Overlapping chords of the arc where the beam gives out. */
function farEnd(beam: Beam): Edge[] {
  const step = COUNSELOR.widthRadians / FAR_END_EDGES;
  const onArc = (steps: number): Point =>
    pointAt(beam, beam.aim - HALF_WIDTH + steps * step, COUNSELOR.rangePx);
  return Array.from({ length: FAR_END_EDGES }, (_, at) => [onArc(at - 0.1), onArc(at + 1.1)]);
}

function boxAround(points: readonly Point[]): string {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const insets = [
    Math.min(...ys),
    ARENA.widthPx - Math.max(...xs),
    ARENA.heightPx - Math.max(...ys),
    Math.min(...xs),
  ];
  return `inset(${insets.map((px) => `${Math.floor(px)}px`).join(' ')})`;
}
