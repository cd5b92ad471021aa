import type { Seat } from '../../../server/arena/protocol/arena-game.ts';
import { clamp, type Point, type Rect } from '../../../server/games/kit/geometry.ts';
import { mateOf } from '../../../server/games/lights-out/rules/modes.ts';
import { ARENA, FLASHLIGHT, PLAYER } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { ARENA_CENTRE, playerIn } from '../views.ts';
import { WALL_PX } from './flashlights.ts';

/** What the cabin is shown on, in the page's pixels. */
export interface Viewport {
  frame: Rect;
  /** The part of the frame that neither the HUD nor a thumb covers. */
  clear: Rect;
  /** Too small to play on with the whole cabin in sight. */
  isSmall: boolean;
}

/** The point of the arena that the camera looks at, and the page's pixels to one of the arena's. */
export interface Shot extends Point {
  scale: number;
}

const CABIN_PX = { width: ARENA.widthPx + 2 * WALL_PX, height: ARENA.heightPx + 2 * WALL_PX };
const LEAST_PLAYER_PX = 32;
/** At a whole number of sixteenths, the cabin is a whole number of pixels each way. */
const SCALE_STEP = 1 / 16;
/** The room kept round a fight. Zooming in asks for more, so that the camera does not dither. */
const ROOM_PX = { toStay: 60, toZoomIn: 140 };

/** A replay can name the places that matter, for the camera to close in on. */
export interface DirectedView extends View {
  subjects?: readonly Point[];
}

export function wholeCabin({ clear }: Viewport): Shot {
  const scale = Math.min(clear.width / CABIN_PX.width, clear.height / CABIN_PX.height);
  return { ...ARENA_CENTRE, scale };
}

/**
 * A small screen follows the player, or the team-mate who fights on without them. For someone who
 * sees everything it closes in on those left standing. An onlooker, who could not tell where to
 * look, has the whole cabin.
 */
export function shotFor(
  view: DirectedView,
  viewport: Viewport,
  previousScale: number,
  seat?: Seat,
): Shot {
  const whole = wholeCabin(viewport);
  if (!viewport.isSmall && !view.subjects) return whole;
  const close = Math.max(closeScale(viewport.frame), whole.scale);
  const mate = seat === undefined || view.seesAll ? undefined : mateOf(view.mode, seat);
  const player = playerIn(view) ?? view.others.find((other) => other.seat === mate);
  if (player) return { x: player.x, y: player.y, scale: close };
  const subjects = view.subjects ?? view.others;
  if (!view.seesAll || subjects.length === 0) return whole;

  const { left, top, width, height } = boxAround(subjects);
  const holdsTheFight = (scale: number): boolean => {
    const roomPx = 2 * (scale > previousScale ? ROOM_PX.toZoomIn : ROOM_PX.toStay);
    const { clear } = viewport;
    return scale * (width + roomPx) <= clear.width && scale * (height + roomPx) <= clear.height;
  };
  // The cabin is painted afresh at each scale, so there are only three.
  const scale = [close, Math.sqrt(close * whole.scale)].find(holdsTheFight);
  return scale ? { x: left + width / 2, y: top + height / 2, scale } : whole;
}

/** As close as leaves room for a beam on every side, between a 32 px player and life size. */
function closeScale({ width, height }: Rect): number {
  const acrossPx = 2 * (FLASHLIGHT.rangePx + PLAYER.radiusPx);
  const roomy = Math.floor(Math.min(width, height) / acrossPx / SCALE_STEP);
  const least = Math.ceil(LEAST_PLAYER_PX / (2 * PLAYER.radiusPx) / SCALE_STEP);
  return Math.min(Math.max(roomy, least) * SCALE_STEP, 1);
}

function boxAround(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/**
 * Where in the frame the arena's top left corner goes. The shot's point is in the middle of the
 * clear part, unless that would show what lies beyond a wall.
 */
export function originOf({ x, y, scale }: Shot, { clear }: Viewport, pixelRatio: number): Point {
  const along = (focus: number, cabinPx: number, start: number, length: number): number => {
    const spare = length - scale * cabinPx;
    const wall = spare > 0 ? spare / 2 : clamp(length / 2 - scale * (focus + WALL_PX), spare, 0);
    // Scenery that starts on a whole pixel is copied to the screen; otherwise it is resampled.
    return Math.round((start + wall) * pixelRatio) / pixelRatio + scale * WALL_PX;
  };
  return {
    x: along(x, CABIN_PX.width, clear.left, clear.width),
    y: along(y, CABIN_PX.height, clear.top, clear.height),
  };
}
