import type { Input } from '../../server/games/lights-out/rules/movement.ts';
import type { View } from '../../server/games/lights-out/rules/view.ts';
import { lightsOutWire } from '../../server/games/lights-out/rules/wire.ts';
import { runArena } from '../arena/island.ts';
import { listenToDevices } from './devices.ts';
import { createHud } from './hud/hud.ts';
import { LiveMatch } from './live-match.ts';
import { createScene } from './scene/scene.ts';
import { createSound } from './sound/sound.ts';

/** Joins the player's hands, the socket and the picture inside `root`, until `signal` aborts. */
export function play(root: HTMLElement, socketPath: string, signal: AbortSignal): void {
  const scene = createScene(root);
  const hud = createHud(root);
  const sound = createSound(root, signal);
  const controls = listenToDevices(root, scene.toArena, signal);

  runArena<Input, View>(
    root,
    socketPath,
    {
      wire: lightsOutWire,
      isSolo: root.hasAttribute('data-solo'),
      controls,
      onConnect: (send) => new LiveMatch(controls, send),
      draw(view) {
        scene.draw(view);
        hud.update(view);
        sound(view);
        for (const event of view.events) scene.show(event);
      },
    },
    signal,
  );
}
