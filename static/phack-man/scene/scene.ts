import type { Point } from '../../../server/games/kit/geometry.ts';
import type { Phase, View, ViewEvent } from '../../../server/games/phack-man/rules/model/view.ts';
import { FLOORS } from '../../../server/games/phack-man/rules/tables/floors.ts';
import { createKeyedPool, Sprite } from '../../arena/sprite.ts';
import { isFrozen, isLifted, namesIn } from '../crew.ts';
import { createAliens } from './aliens.ts';
import { Camera } from './camera.ts';
import { type Cursor, createCursor } from './cursor.ts';
import { createDeck } from './deck.ts';
import { createDrones } from './drones.ts';
import { createEffects } from './effects.ts';
import { createGadgets } from './gadgets.ts';
import { createHazards } from './hazards.ts';
import { createJanitor } from './janitor.ts';
import { createMates } from './mates.ts';
import { createMinimap } from './minimap.ts';
import { angleOf, throb } from './motion.ts';
import { createSurge } from './surge.ts';
import { Tweens } from './tweens.ts';

export type { Cursor };

export interface Scene {
  /** Call once a frame. */
  draw(view: View): void;
  /** Call once for each event, after drawing the view that holds it. */
  show(event: ViewEvent): void;
  /** The cursor stays until it is replaced or cleared. */
  showCursor(cursor: Cursor | undefined): void;
  /** Where a pointer is, in tiles, and not rounded. */
  toArena(clientX: number, clientY: number): Point;
}

const MARKUP_PHASES: Partial<Record<Phase, Phase>> = { menu: 'paused', between: 'paused' };

const ALARM = { periodMs: 1400, dimmest: 0.4 };

/** Draws into the `#arena` inside `root`. */
export function createScene(root: HTMLElement): Scene {
  const arena = new Sprite(root).part('#arena');
  const world = arena.part('.bay__world');
  const alarms = arena.parts('.bay-alarm');
  const camera = new Camera(arena.element, world);
  const drawDeck = createDeck(arena, camera);
  const drawHazards = createHazards(arena, camera);
  const drawItems = createItems(arena, camera);
  const drawAliens = createAliens(arena, camera);
  const drawMates = createMates(arena, camera, namesIn(root));
  const drawJanitor = createJanitor(arena, camera);
  const drawDrones = createDrones(arena, camera);
  const drawSurge = createSurge(arena, camera);
  const drawCursor = createCursor(arena, camera);
  const drawMinimap = createMinimap(arena);
  const gadgets = createGadgets(arena, camera);
  const tweens = new Tweens(camera);
  const showEffect = createEffects(arena, camera, gadgets, tweens);
  let drawn: View | undefined;
  let drawnMs = performance.now();
  let cursor: Cursor | undefined;
  let charts = 0;
  /** Stops when game time does, and so stops every pulsing animation. */
  let playedMs = 0;

  return {
    draw(view): void {
      const nowMs = performance.now();
      const elapsedMs = nowMs - drawnMs;
      // A new floor or a new connection brings another chart, whose revisions may repeat.
      if (view.chart !== drawn?.chart || view.floor !== drawn.floor) charts += 1;
      const chartVersion = `${charts}.${view.chartRevision}`;
      if (!isFrozen(view)) playedMs += elapsedMs;

      arena.attribute('data-phase', MARKUP_PHASES[view.phase] ?? view.phase);
      arena.attribute('data-horde', isLifted(view));
      for (const alarm of alarms) {
        alarm.show(isLifted(view));
        if (isLifted(view)) alarm.style('opacity', throb(playedMs, ALARM.periodMs, ALARM.dimmest));
      }
      world.show(true);
      camera.follow(view.me, view.chart, elapsedMs);
      drawDeck(view, chartVersion, nowMs, playedMs);
      drawHazards(view);
      drawItems(view);
      gadgets.draw(view, playedMs);
      drawAliens(view, elapsedMs);
      drawMates(view, elapsedMs);
      drawJanitor(view, elapsedMs);
      drawDrones(view, elapsedMs);
      drawSurge(view);
      tweens.draw(nowMs);
      drawCursor(cursor, view);
      drawMinimap(view, chartVersion, nowMs);
      drawn = view;
      drawnMs = nowMs;
    },
    show(event): void {
      if (drawn) showEffect(event, drawn);
    },
    showCursor(next): void {
      cursor = next;
    },
    toArena: (clientX, clientY) => camera.toArena(clientX, clientY),
  };
}

/** The gate, the nodes, and shots. */
function createItems(arena: Sprite, camera: Camera): (view: View) => void {
  const gate = arena.part('.bay-gate');
  const shots = arena.part('.bay__shots');
  const nodes = arena.part('.bay__nodes');
  const drawNodes = createKeyedPool(
    () => nodes.add('bay-node'),
    (sprite, node: View['nodes'][number]) => {
      sprite.attribute('data-art', node.kind);
      camera.place(sprite, node);
    },
  );
  const drawShots = createKeyedPool(
    () => shots.add('bay-shot'),
    (sprite, shot: View['shots'][number]) => {
      sprite.attribute('data-kind', shot.kind);
      camera.place(sprite, shot, angleOf(shot.facing));
    },
  );

  return (view) => {
    gate.show(view.gate !== undefined);
    gate.attribute('data-art', view.floor === FLOORS.length ? 'vault' : 'gate');
    if (view.gate) camera.place(gate, view.gate);
    // Industry is plentiful and still, so it is one of the deck's markings.
    drawNodes(camera.near(view.nodes, 1).filter(({ kind }) => kind !== 'industry'));
    drawShots(camera.near(view.shots));
  };
}
