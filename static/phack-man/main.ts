import type { Input } from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { defineArenaElement, runArena } from '../arena/island.ts';
import { Sprite } from '../arena/sprite.ts';
import { listenToDevices } from './devices.ts';
import { createDisplay } from './display.ts';
import { LiveRun } from './local-player.ts';
import { followPhase, haltBeforeScreens } from './screens.ts';

/**
 * Plays the run in `root` until `signal` aborts. A key goes from `devices.ts` through `input.ts`
 * to `local-player.ts`, which sends and predicts it. A frame goes through `LiveRun` to the display.
 */
function play(root: HTMLElement, socketPath: string, signal: AbortSignal): void {
  const display = createDisplay(root, signal);
  const controls = listenToDevices(root, display.toArena, signal);
  const screens = followPhase(new Sprite(root).part('#arena').element, signal);
  let run: LiveRun | undefined;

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
      draw: (view, elapsedMs) => display.draw(view, run?.player?.plan, elapsedMs),
    },
    signal,
  );
}

defineArenaElement('phack-man-arena', play);
