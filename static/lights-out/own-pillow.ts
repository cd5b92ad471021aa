import {
  clamp,
  distance,
  type Point,
  pointAt,
  type Rect,
} from '../../server/games/kit/geometry.ts';
import { clearance } from '../../server/games/lights-out/rules/cabin.ts';
import { PILLOW, PLAYER } from '../../server/games/lights-out/rules/tuning.ts';
import type { FlyingPillow, View } from '../../server/games/lights-out/rules/view.ts';

const PX_PER_MS = PILLOW.speedPxPerSecond / 1000;
/** It flies at this share of full speed while the server's pillow, which left later, catches up. */
const WAITING_PACE = 0.7;
const SWERVE_HALF_LIFE_MS = 60;
/** A throw that the server has not shown by now was refused. */
const PATIENCE_MS = 1000;
/** A pillow is first seen within a frame's flight of the hand, or two if a frame was skipped. */
const FIRST_SEEN_PX = 60;
const TOUCHING_PX = PLAYER.radiusPx + PILLOW.radiusPx;

/** A pillow of yours, which leaves your hand at once and then eases onto the server's course. */
export class OwnPillow {
  /** The server's name for it, once the picture has reached the throw. */
  id: number | undefined;
  /** Where it has got to, along its aim at first and then along the server's course. */
  #course: Omit<FlyingPillow, 'id'>;
  #swerve: Point = { x: 0, y: 0 };
  #confirmed = false;
  #ageMs = 0;

  constructor({ x, y }: Point, heading: number) {
    this.#course = { x, y, heading };
  }

  get confirmed(): boolean {
    return this.#confirmed;
  }

  /** The server threw it from `hand`. It has no twin in `pillows` if it has already landed. */
  confirm(hand: Point, pillows: readonly FlyingPillow[]): void {
    this.#confirmed = true;
    const [twin] = pillows
      .filter((pillow) => distance(hand, pillow) < FIRST_SEEN_PX)
      .sort((a, b) => distance(hand, a) - distance(hand, b));
    this.id = twin?.id;
  }

  /** Call once a frame for the pillow to draw, until there is none. */
  advance(view: View, elapsedMs: number): FlyingPillow | undefined {
    const flownMs = view.phase === 'playing' ? elapsedMs : 0;
    this.#ageMs += flownMs;
    const twin = view.flyingPillows.find(({ id }) => id === this.id);
    if (this.#confirmed ? !twin : this.#ageMs > PATIENCE_MS) return undefined;

    this.#fly(view, flownMs * PX_PER_MS * (twin ? WAITING_PACE : 1));
    if (twin) this.#follow(twin, view);
    const { x, y, heading } = this.#course;
    const eased = { x: x + this.#swerve.x, y: y + this.#swerve.y };
    const drawn = { id: this.id ?? 0, ...within(view.surroundings.walls, eased), heading };
    const kept = 0.5 ** (flownMs / SWERVE_HALF_LIFE_MS);
    this.#swerve = { x: this.#swerve.x * kept, y: this.#swerve.y * kept };
    return drawn;
  }

  /** It waits at a wall, or at anyone in sight, for the server to say what happened there. */
  #fly({ others, surroundings }: View, px: number): void {
    const course = this.#course;
    if (others.some((other) => !other.invincible && distance(other, course) < TOUCHING_PX)) return;
    const clearPx = clearance(course, course.heading, PILLOW.radiusPx, surroundings);
    Object.assign(course, pointAt(course, course.heading, Math.min(px, clearPx)));
  }

  /** Moves onto the twin's line, as far ahead of it as before and never behind. */
  #follow(twin: FlyingPillow, { surroundings }: View): void {
    const before = this.#course;
    const { heading } = twin;
    const leadPx =
      (before.x - twin.x) * Math.cos(heading) + (before.y - twin.y) * Math.sin(heading);
    const clearPx = clearance(twin, heading, PILLOW.radiusPx, surroundings);
    const after = pointAt(twin, heading, Math.max(Math.min(leadPx, clearPx), 0));
    this.#course = { ...after, heading };
    if (heading === before.heading) return;
    this.#swerve = {
      x: this.#swerve.x + before.x - after.x,
      y: this.#swerve.y + before.y - after.y,
    };
  }
}

/** The course stops at a wall, but easing onto it could carry the picture through. */
function within({ left, top, width, height }: Rect, { x, y }: Point): Point {
  const { radiusPx } = PILLOW;
  return {
    x: clamp(x, left + radiusPx, left + width - radiusPx),
    y: clamp(y, top + radiusPx, top + height - radiusPx),
  };
}
