import type { Input } from '../../server/games/lights-out/rules/movement.ts';
import type { View } from '../../server/games/lights-out/rules/view.ts';
import { lightsOutWire } from '../../server/games/lights-out/rules/wire.ts';
import { defineArenaElement, runArena } from '../arena/island.ts';
import { listenToDevices } from './devices.ts';
import { createDisplay } from './display.ts';
import { LastKnockout, replayedView } from './last-knockout.ts';
import { LiveMatch } from './local-player.ts';

/**
 * Plays the match in `root` until `signal` aborts. A key goes from `devices.ts` through `input.ts`
 * to `local-player.ts`, which sends and predicts it. A frame goes through `LiveMatch` to the display.
 */
function play(root: HTMLElement, socketPath: string, signal: AbortSignal): void {
  const display = createDisplay(root, signal);
  const controls = listenToDevices(root, display.toArena, signal);

  runArena<Input, View>(
    root,
    socketPath,
    {
      wire: lightsOutWire,
      isSolo: root.hasAttribute('data-solo'),
      controls,
      onConnect: (send) => new LiveMatch(controls, send),
      draw(live, elapsedMs) {
        const replayed = replayedView(elapsedMs);
        display.draw(replayed ?? live);
        // Whatever it is showing, the match is still over.
        if (replayed) root.querySelector('#arena')?.setAttribute('data-phase', live.phase);
      },
    },
    signal,
  );
}

/** Only a big screen shows highlights, so no phone loads the code for them. */
async function showHighlights(root: HTMLElement, path: string, signal: AbortSignal): Promise<void> {
  const { playHighlights } = await import('./replay/highlights.ts');
  await playHighlights(root, path, signal);
}

customElements.define('last-knockout', LastKnockout);
defineArenaElement('lights-out-arena', (root, socketPath, signal) => {
  const tapePath = root.parentElement?.dataset.highlights;
  if (tapePath) void showHighlights(root, tapePath, signal);
  else play(root, socketPath, signal);
});
