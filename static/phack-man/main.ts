import type { Input } from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { defineArenaElement, runArena } from '../arena/island.ts';
import { Sprite } from '../arena/sprite.ts';
import { enableMuteButton } from '../portal/sound/speaker.ts';
import { listenToDevices } from './devices.ts';
import { createHud } from './hud/hud.ts';
import { LiveRun } from './local-player.ts';
import { createScene } from './scene/scene.ts';
import { followPhase, haltBeforeScreens } from './screens.ts';
import { createSounds } from './sound/sounds.ts';

/** Joins the player's hands, the socket and the picture inside `root`, until `signal` aborts. */
export function play(root: HTMLElement, socketPath: string, signal: AbortSignal): void {
  const page = new Sprite(root);
  const scene = createScene(root);
  const hud = createHud(page);
  const sounds = createSounds();
  const controls = listenToDevices(root, scene.toTile, signal);
  const screens = followPhase(page.part('#arena').element, signal);
  let run: LiveRun | undefined;

  enableMuteButton(page.part('.mute').element, signal);
  haltBeforeScreens(() => run?.player?.halt() ?? false, signal);
  runArena<Input, View>(
    root,
    socketPath,
    {
      wire: phackManWire,
      isSolo: true,
      controls,
      onConnect(send) {
        screens.forget();
        run = new LiveRun(controls, send);
        return run;
      },
      onServerView: screens.follow,
      draw(view, elapsedMs) {
        const plan = run?.player?.plan;
        scene.showCursor(plan);
        scene.draw(view);
        hud.update(view, plan, elapsedMs);
        for (const event of view.events) {
          scene.show(event);
          sounds.play(event, view.me);
        }
      },
    },
    signal,
  );
}

defineArenaElement('phack-man-arena', play);
