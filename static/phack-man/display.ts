import type { Point } from '../../server/games/kit/geometry.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { startSound } from '../arena/stage.ts';
import type { Plan } from './build-cursor.ts';
import { createHud } from './hud/hud.ts';
import { createScene } from './scene/scene.ts';
import { Mixer } from './sound/events.ts';

/** All that a player sees and hears of a run. */
interface Display {
  /** Call once a frame. Each of the view's events is played, so pass an event only once. */
  draw(view: View, plan: Plan | undefined, elapsedMs: number): void;
  /** Where a pointer is, in tiles. */
  toArena(clientX: number, clientY: number): Point;
}

export function createDisplay(root: HTMLElement, signal: AbortSignal): Display {
  const scene = createScene(root);
  const hud = createHud(root);
  const speaker = startSound(root, signal);
  const mixer = new Mixer();

  return {
    draw(view, plan, elapsedMs): void {
      scene.showCursor(plan);
      scene.draw(view);
      hud.update(view, plan, elapsedMs);
      for (const event of view.events) {
        scene.show(event);
        const voice = mixer.voiceOf(event, view.me, performance.now() / 1000);
        if (voice) speaker.play(voice);
      }
    },
    toArena: scene.toArena,
  };
}
