import {
  clamp,
  contains,
  distance,
  type Point,
  type Rect,
} from '../../../server/games/kit/geometry.ts';
import type { Terrain } from '../../../server/games/phack-man/rules/maze/grid.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { easedPoint } from './motion.ts';

const TILES_IN_SIGHT = 34 * 21;
/** A phone shows fewer, but its shorter side still takes in all that the janitor can see. */
const PHONE = { tilePx: 26, shortSideTiles: 16 };
const FOLLOW_MS = 70;
/** Any further is a new floor or a resumed run, and the camera cuts to it. */
const CUT_TILES = 8;
/** The janitor comes no nearer to the window's edge than this share of it, where the HUD and thumbs are. */
const EDGE_SHARE = 0.3;

/** Even, so that a sprite's middle falls on a whole pixel too. */
function tilePxFor(widthPx: number, heightPx: number): number {
  const roomy = Math.sqrt((widthPx * heightPx) / TILES_IN_SIGHT);
  const close = Math.min(PHONE.tilePx, Math.min(widthPx, heightPx) / PHONE.shortSideTiles);
  return 2 * Math.max(1, Math.round(Math.max(roomy, close) / 2));
}

/**
 * Slides the world behind the arena. Nothing is scaled and everything lands on whole pixels, so
 * that a browser with no GPU copies its layers and need not resample them.
 */
export class Camera {
  tilePx = 2;
  /** What is on the screen, in tiles. */
  readonly frame: Rect = { left: 0, top: 0, width: 0, height: 0 };
  readonly #arena: HTMLElement;
  readonly #world: Sprite;
  #focus: Point | undefined;

  constructor(arena: HTMLElement, world: Sprite) {
    this.#arena = arena;
    this.#world = world;
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(arena);
  }

  follow(target: Point, { width, height }: Terrain, elapsedMs: number): void {
    const { frame } = this;
    const from = this.#focus && distance(this.#focus, target) < CUT_TILES ? this.#focus : target;
    this.#focus = easedPoint(from, target, elapsedMs, FOLLOW_MS);
    const start = (middle: number, shown: number, whole: number): number => {
      const inset = Math.min(shown * (0.5 - EDGE_SHARE), whole / 2);
      return this.px(clamp(middle, inset, whole - inset) - shown / 2) / this.tilePx;
    };
    frame.left = start(this.#focus.x, frame.width, width);
    frame.top = start(this.#focus.y, frame.height, height);
    this.place(this.#world, { x: -frame.left, y: -frame.top });
  }

  px(tiles: number): number {
    return Math.round(tiles * this.tilePx);
  }

  place(sprite: Sprite, { x, y }: Point, radians = 0): void {
    sprite.place(this.px(x), this.px(y), radians);
  }

  /** Whatever is on the screen, or about to be. */
  near<Thing extends Point>(things: readonly Thing[], marginTiles = 2): Thing[] {
    return things.filter((thing) => contains(this.frame, thing, marginTiles));
  }

  /** The nearest point that is well on the screen. */
  keepInFrame({ x, y }: Point): Point {
    const { left, top, width, height } = this.frame;
    return { x: clamp(x, left + 1, left + width - 1), y: clamp(y, top + 1, top + height - 1) };
  }

  toArena(clientX: number, clientY: number): Point {
    const origin = this.#arena.getBoundingClientRect();
    return {
      x: this.frame.left + (clientX - origin.x) / this.tilePx,
      y: this.frame.top + (clientY - origin.y) / this.tilePx,
    };
  }

  #fit(): void {
    const { clientWidth, clientHeight, style } = this.#arena;
    this.tilePx = tilePxFor(clientWidth, clientHeight);
    this.frame.width = clientWidth / this.tilePx;
    this.frame.height = clientHeight / this.tilePx;
    style.setProperty('--tile', `${this.tilePx}px`);
  }
}
