import type { Point } from '../../../server/games/kit/geometry.ts';
import {
  isStopped,
  type Phase,
  type View,
  type ViewEvent,
} from '../../../server/games/phack-man/rules/model/view.ts';
import { Sprite } from '../../arena/sprite.ts';
import { createAliens } from './aliens.ts';
import { Camera } from './camera.ts';
import { type Cursor, createCursor } from './cursor.ts';
import { createDeck } from './deck.ts';
import { createEffects } from './effects.ts';
import { Flights } from './flights.ts';
import { createGadgets } from './gadgets.ts';
import { createJanitor } from './janitor.ts';
import { createMinimap } from './minimap.ts';
import { createThings } from './things.ts';

export type { Cursor };

export interface Scene {
  /** Call once a frame. */
  draw(view: View): void;
  /** Call once for each event, after drawing the view that holds it. */
  show(event: ViewEvent): void;
  /** It stays until it is replaced or taken away. */
  showCursor(cursor: Cursor | undefined): void;
  /** Where a pointer is, in tiles, and not rounded. */
  toTile(clientX: number, clientY: number): Point;
}

const MARKUP_PHASES: Partial<Record<Phase, Phase>> = { menu: 'paused', between: 'paused' };

/** Brings to life the `#arena` inside `root`. */
export function createScene(root: HTMLElement): Scene {
  const arena = new Sprite(root).part('#arena');
  const world = arena.part('.bay__world');
  const camera = new Camera(arena.element, world);
  const drawDeck = createDeck(arena, camera);
  const drawThings = createThings(arena, camera);
  const drawAliens = createAliens(arena, camera);
  const drawJanitor = createJanitor(arena, camera);
  const drawCursor = createCursor(arena, camera);
  const drawMinimap = createMinimap(arena);
  const gadgets = createGadgets(arena, camera);
  const flights = new Flights(camera);
  const showEffect = createEffects(arena, camera, gadgets, flights);
  let drawn: View | undefined;
  let drawnMs = performance.now();
  let cursor: Cursor | undefined;
  let charts = 0;
  /** Stands still with the game's time, and so does everything that throbs. */
  let playedMs = 0;

  return {
    draw(view): void {
      const nowMs = performance.now();
      const elapsedMs = nowMs - drawnMs;
      // A new floor or a new connection brings another chart, whose revisions may repeat.
      if (view.chart !== drawn?.chart || view.floor !== drawn.floor) charts += 1;
      const edition = `${charts}.${view.chartRevision}`;
      if (!isStopped(view)) playedMs += elapsedMs;

      arena.attribute('data-phase', MARKUP_PHASES[view.phase] ?? view.phase);
      arena.attribute('data-horde', view.me.carrying);
      world.show(true);
      camera.follow(view.me, view.chart, elapsedMs);
      drawDeck(view, edition, nowMs, playedMs);
      drawThings(view);
      gadgets.draw(view, elapsedMs, playedMs);
      drawAliens(view, elapsedMs);
      drawJanitor(view, elapsedMs);
      flights.draw(nowMs);
      drawCursor(cursor, view);
      drawMinimap(view, edition, nowMs);
      drawn = view;
      drawnMs = nowMs;
    },
    show(event): void {
      if (drawn) showEffect(event, drawn);
    },
    showCursor(next): void {
      cursor = next;
    },
    toTile: (clientX, clientY) => camera.toTile(clientX, clientY),
  };
}
