import { systemClock } from '../../../server/clock.ts';
import type { Input } from '../../../server/games/lights-out/input.ts';
import type { View } from '../../../server/games/lights-out/view.ts';
import { lightsOutWire } from '../../../server/games/lights-out/wire.ts';
import { runFrames } from '../kit/frame-loop.ts';
import { createLinkStatus } from '../kit/link-status.ts';
import { openLink } from '../kit/page-link.ts';
import { listenToDevices } from './devices.ts';
import { createHud } from './hud/hud.ts';
import { LiveMatch } from './live-match.ts';
import { createScene } from './scene/scene.ts';
import { createSound } from './sound/sound.ts';

/** Joins the player's hands, the socket and the picture inside `root`, until `signal` aborts. */
export function play(root: HTMLElement, socketUrl: string, signal: AbortSignal): void {
  const scene = createScene(root);
  const hud = createHud(root);
  const showLink = createLinkStatus(root);
  const sound = createSound(root, signal);
  const controls = listenToDevices(root, scene.toArena, signal);
  let match: LiveMatch | undefined;
  let ended = false;

  const link = openLink<Input, View>(
    socketUrl,
    lightsOutWire,
    {
      greeted() {
        match = new LiveMatch(controls, (batch) => link.send(batch));
      },
      framed(frame) {
        ended = frame.view.phase === 'over';
        match?.receive(frame, systemClock.monotonic());
      },
    },
    signal,
  );

  runFrames((nowMs, elapsedMs) => {
    // The socket closes after the last frame, and that is no cause for a message.
    showLink(ended ? 'live' : link.state, link.pingMs);

    const view = link.state === 'live' || ended ? match?.advance(nowMs, elapsedMs) : undefined;
    if (!view) {
      // A press that could not be sent must not act once the link is back.
      controls.sample();
      return;
    }
    scene.draw(view);
    hud.update(view);
    sound(view);
    for (const event of view.events) scene.show(event);
  }, signal);
}
