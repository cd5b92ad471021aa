import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import {
  clamp,
  distance,
  type Point,
  pointAt,
  type Rect,
} from '../../server/games/kit/geometry.ts';
import type { Input } from '../../server/games/lights-out/rules/movement.ts';
import { strideTicksOf } from '../../server/games/lights-out/rules/player-actions.ts';
import { clearance } from '../../server/games/lights-out/rules/surroundings.ts';
import { FLASH, PILLOW, PLAYER } from '../../server/games/lights-out/rules/tuning.ts';
import type {
  FlyingPillow,
  Me,
  View,
  ViewEvent,
} from '../../server/games/lights-out/rules/view.ts';

/** Plays your own steps, throws, flashes and clicks at once, and drops the server's copies. */
export class PredictedEvents {
  #events: ViewEvent[] = [];
  #pillows: PredictedPillow[] = [];
  #lit: boolean | undefined;
  #sinceStepMs = Number.POSITIVE_INFINITY;

  addStep({ x, y }: Me, input: Input): void {
    if (Math.round(this.#sinceStepMs / TICK_MS) < strideTicksOf(input)) return;
    this.#sinceStepMs = 0;
    this.#events.push(
      input.sprint
        ? { id: 0, kind: 'sprint', own: true, x, y }
        : { id: 0, kind: 'step', own: true, pan: 0, loudness: 1 },
    );
  }

  addThrow(me: Me): void {
    this.#events.push({ id: 0, kind: 'throw', own: true, x: me.x, y: me.y });
    this.#events.push({ id: 0, kind: 'flash', gentle: false, durationMs: FLASH.ticks * TICK_MS });
    this.#pillows.push(new PredictedPillow(me, me.aim));
  }

  /** Call once a frame, with the interpolated view and the predicted player. */
  applyTo(view: View, me: Me, elapsedMs: number): View {
    this.#sinceStepMs += elapsedMs;
    const events = [...this.#events.splice(0), ...this.#lightClicks(me, view)];
    let hasFlashed = false;
    for (const event of view.events) {
      if (this.#wasPredicted(event, view)) hasFlashed ||= event.kind === 'throw';
      // Only the server's flash shows anyone, so it stays, as an afterglow to see them by.
      else events.push(hasFlashed && event.kind === 'flash' ? { ...event, gentle: true } : event);
    }

    const flyingPillows = this.#unmatchedPillows(view);
    this.#pillows = this.#pillows.filter((pillow) => {
      const drawn = pillow.advance(view, elapsedMs);
      if (drawn) flyingPillows.push(drawn);
      return drawn !== undefined;
    });
    return { ...view, me, events, flyingPillows };
  }

  #lightClicks({ light }: Me, { seesAll }: View): ViewEvent[] {
    const lit = light !== 'off';
    const clicked = this.#lit === !lit && !seesAll;
    this.#lit = lit;
    return clicked ? [{ id: 0, kind: lit ? 'lightOn' : 'lightOff' }] : [];
  }

  #wasPredicted(event: ViewEvent, view: View): boolean {
    if (event.kind === 'lightOn' || event.kind === 'lightOff') return true;
    if (event.kind === 'step' || event.kind === 'sprint') return event.own;
    if (event.kind !== 'throw' || !event.own) return false;
    const pillow = this.#pillows.find(({ confirmed }) => !confirmed);
    pillow?.confirm(event, this.#unmatchedPillows(view));
    return pillow !== undefined;
  }

  #unmatchedPillows({ flyingPillows }: View): View['flyingPillows'] {
    return flyingPillows.filter(({ id }) => !this.#pillows.some((own) => own.id === id));
  }
}

const PX_PER_MS = PILLOW.speedPxPerSecond / 1000;
/** It flies at this share of full speed while the server's pillow, which left later, catches up. */
const CATCH_UP_PACE = 0.7;
const CORRECTION_HALF_LIFE_MS = 60;
/** A throw that the server has not shown by now was refused. */
const CONFIRM_WITHIN_MS = 1000;
/** A pillow is first seen within a frame's flight of the hand, or two if a frame was skipped. */
const FIRST_SEEN_PX = 60;
const TOUCHING_PX = PLAYER.radiusPx + PILLOW.radiusPx;

/** A pillow of yours, which leaves your hand at once and then eases onto the server's course. */
class PredictedPillow {
  /** The server's id for it, once playback has reached the throw. */
  id: number | undefined;
  /** Where it has got to, along its aim at first and then along the server's course. */
  #course: Omit<FlyingPillow, 'id'>;
  #correction: Point = { x: 0, y: 0 };
  #confirmed = false;
  #ageMs = 0;

  constructor({ x, y }: Point, heading: number) {
    this.#course = { x, y, heading };
  }

  get confirmed(): boolean {
    return this.#confirmed;
  }

  /** The server threw it from `hand`. It has no match in `pillows` if it has already landed. */
  confirm(hand: Point, pillows: readonly FlyingPillow[]): void {
    this.#confirmed = true;
    const [serverPillow] = pillows
      .filter((pillow) => distance(hand, pillow) < FIRST_SEEN_PX)
      .sort((a, b) => distance(hand, a) - distance(hand, b));
    this.id = serverPillow?.id;
  }

  /** Call once a frame for the pillow to draw, until there is none. */
  advance(view: View, elapsedMs: number): FlyingPillow | undefined {
    const flownMs = view.phase === 'playing' ? elapsedMs : 0;
    this.#ageMs += flownMs;
    const serverPillow = view.flyingPillows.find(({ id }) => id === this.id);
    if (this.#confirmed ? !serverPillow : this.#ageMs > CONFIRM_WITHIN_MS) return undefined;

    this.#fly(view, flownMs * PX_PER_MS * (serverPillow ? CATCH_UP_PACE : 1));
    if (serverPillow) this.#follow(serverPillow, view);
    const { x, y, heading } = this.#course;
    const eased = { x: x + this.#correction.x, y: y + this.#correction.y };
    const drawn = { id: this.id ?? 0, ...within(view.surroundings.walls, eased), heading };
    const kept = 0.5 ** (flownMs / CORRECTION_HALF_LIFE_MS);
    this.#correction = { x: this.#correction.x * kept, y: this.#correction.y * kept };
    return drawn;
  }

  /** It waits at a wall, or at anyone in sight, for the server to say what happened there. */
  #fly({ others, surroundings }: View, px: number): void {
    const course = this.#course;
    if (others.some((other) => !other.invincible && distance(other, course) < TOUCHING_PX)) return;
    const clearPx = clearance(course, course.heading, PILLOW.radiusPx, surroundings);
    Object.assign(course, pointAt(course, course.heading, Math.min(px, clearPx)));
  }

  /** Moves onto the line of the server's pillow, as far ahead of it as before and never behind. */
  #follow(serverPillow: FlyingPillow, { surroundings }: View): void {
    const before = this.#course;
    const { heading } = serverPillow;
    const leadPx =
      (before.x - serverPillow.x) * Math.cos(heading) +
      (before.y - serverPillow.y) * Math.sin(heading);
    const clearPx = clearance(serverPillow, heading, PILLOW.radiusPx, surroundings);
    const after = pointAt(serverPillow, heading, Math.max(Math.min(leadPx, clearPx), 0));
    this.#course = { ...after, heading };
    if (heading === before.heading) return;
    this.#correction = {
      x: this.#correction.x + before.x - after.x,
      y: this.#correction.y + before.y - after.y,
    };
  }
}

/** The course stops at a wall, but easing onto it could carry the sprite through. */
function within({ left, top, width, height }: Rect, { x, y }: Point): Point {
  const { radiusPx } = PILLOW;
  return {
    x: clamp(x, left + radiusPx, left + width - radiusPx),
    y: clamp(y, top + radiusPx, top + height - radiusPx),
  };
}
