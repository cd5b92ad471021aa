import type { Point } from '../../server/games/kit/geometry.ts';
import type { View } from '../../server/games/lights-out/rules/view.ts';
import { startSound } from '../arena/stage.ts';
import { createHud } from './hud.ts';
import { createScene } from './scene/scene.ts';
import { voicesIn } from './sound/events.ts';

/** All that a player sees and hears of a match, whether it is live or a replay. */
interface Display {
  /** Call once a frame. Each of the view's events is played, so pass an event only once. */
  draw(view: View): void;
  /** Where a pointer is, in the arena's own pixels. */
  toArena(clientX: number, clientY: number): Point;
}

/** `root` holds the markup of views/lights-out/arena.eta. */
export function createDisplay(root: HTMLElement, signal: AbortSignal): Display {
  const scene = createScene(root);
  const hud = createHud(root);
  const speaker = startSound(root, signal);

  return {
    draw(view): void {
      scene.draw(view);
      hud.update(view);
      for (const voice of voicesIn(view)) speaker.play(voice);
      for (const event of view.events) scene.show(event);
    },
    toArena: scene.toArena,
  };
}
