import type { Seat } from '../../../server/arena/protocol/arena-game.ts';
import { distance, type Point, type Rect } from '../../../server/games/kit/geometry.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';
import { playerIn } from '../views.ts';
import { originOf, type Shot, shotFor, type Viewport, wholeCabin } from './framing.ts';

const GLIDE_MS = 250;
const SETTLED = { px: 0.5, scale: 0.001 };

/** Moves and scales `#arena` behind its frame. The stylesheet says which screens are small. */
export class Camera {
  viewport: Viewport;
  readonly #arena: Sprite;
  readonly #frame: HTMLElement;
  readonly #clear: HTMLElement;
  /** The page's own, which a view leaves out once its player is out of a team's fight. */
  readonly #seat: Seat | undefined;
  /** Where the camera is going, and where it has got to. */
  #goal: Shot;
  #shot: Shot;
  #origin: Point = { x: 0, y: 0 };
  #view: View | undefined;
  #movedAtMs = -Infinity;

  constructor(page: Sprite) {
    this.#arena = page.part('#arena');
    this.#frame = page.part('.arena-frame').element;
    this.#clear = page.part('.arena-clear').element;
    const { seat } = page.part('.hud-own').element.dataset;
    this.#seat = seat === undefined ? undefined : Number(seat);
    this.viewport = this.#measure();
    this.#goal = this.#shot = wholeCabin(this.viewport);
    this.#place();

    const observer = new ResizeObserver(() => this.#refit());
    for (const element of [this.#frame, this.#clear]) observer.observe(element);
  }

  /** The scale to lay scenery out at. It does not pass through every scale of a zoom. */
  get scale(): number {
    return this.#goal.scale;
  }

  /** The point of the arena that the camera is looking at. */
  get focus(): Point {
    return this.#shot;
  }

  /** Call once a frame. The camera is fixed to a player, since any lag would sway their aim. */
  follow(view: View): void {
    const nowMs = performance.now();
    const cuts = playerIn(view) !== undefined || isModeOn('reduced-motion');
    this.#goal = shotFor(view, this.viewport, this.#goal.scale, this.#seat);
    this.#shot = cuts ? this.#goal : glide(this.#shot, this.#goal, nowMs - this.#movedAtMs);
    this.#view = view;
    this.#movedAtMs = nowMs;
    this.#place();
  }

  /** Where a point of the arena is in the frame, in the page's pixels. */
  toFrame({ x, y }: Point): Point {
    const { scale } = this.#shot;
    return { x: this.#origin.x + x * scale, y: this.#origin.y + y * scale };
  }

  /** Where a pointer is, in the arena's own pixels. */
  toArena(clientX: number, clientY: number): Point {
    const { x, y } = this.#frame.getBoundingClientRect();
    const { scale } = this.#shot;
    return { x: (clientX - x - this.#origin.x) / scale, y: (clientY - y - this.#origin.y) / scale };
  }

  #refit(): void {
    this.viewport = this.#measure();
    this.#goal = this.#shot = this.#view
      ? shotFor(this.#view, this.viewport, this.#goal.scale, this.#seat)
      : wholeCabin(this.viewport);
    this.#place();
  }

  #measure(): Viewport {
    const { offsetLeft, offsetTop } = this.#frame;
    // A hidden arena has no size, and nothing can be divided by a scale of nought.
    const boxOf = (element: HTMLElement): Rect => ({
      left: element.offsetLeft - offsetLeft,
      top: element.offsetTop - offsetTop,
      width: element.offsetWidth || 1,
      height: element.offsetHeight || 1,
    });
    return {
      frame: boxOf(this.#frame),
      clear: boxOf(this.#clear),
      isSmall: getComputedStyle(this.#frame).getPropertyValue('--camera') === 'close',
    };
  }

  #place(): void {
    this.#origin = originOf(this.#shot, this.viewport, devicePixelRatio);
    const { x, y } = this.#origin;
    this.#arena.style('transform', `translate(${x}px,${y}px) scale(${this.#shot.scale})`);
  }
}

/** Closes the same share of the gap in the same time, at any frame rate. */
function glide(from: Shot, to: Shot, elapsedMs: number): Shot {
  const share = 1 - Math.exp(-elapsedMs / GLIDE_MS);
  const eased = (part: keyof Shot): number => from[part] + (to[part] - from[part]) * share;
  const { x, y } = distance(from, to) < SETTLED.px ? to : { x: eased('x'), y: eased('y') };
  const isZoomed = Math.abs(to.scale - from.scale) < SETTLED.scale;
  return { x, y, scale: isZoomed ? to.scale : eased('scale') };
}
