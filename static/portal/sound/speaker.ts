import { comfort, watchComfort } from '../comfort/settings.ts';
import { limiter } from './limiter.ts';
import type { Voice } from './synth.ts';

/** Browsers allow sound only after one of these. A touch counts when it ends, not when it starts. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup'];
/** A change of volume takes about this many seconds, so that it does not click. */
const FADE = 0.02;

/** A page's one way to be heard. It wakes on the first gesture, and obeys volume and mute. */
export class Speaker {
  #line: { context: AudioContext; destination: AudioNode } | undefined;

  constructor() {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), true);
    document.addEventListener('visibilitychange', () => {
      if (this.#line && !document.hidden) this.wake();
    });
  }

  /** Drops what cannot be heard now, which would otherwise all sound at once on waking. */
  play(voice: Voice, delay = 0): void {
    if (comfort().muted) return;
    // A gamepad's buttons allow sound too, but send no event.
    if (this.#line?.context.state !== 'running') this.wake();
    else voice({ ...this.#line, at: this.#line.context.currentTime + delay });
  }

  /**
   * A phone suspends sound for a call or a locked screen, so every gesture tries this. An arena
   * tries it on arrival, because some browsers count the click that led to the page.
   */
  wake(): void {
    if (!this.#line) {
      playOnSilent();
      const context = new AudioContext();
      this.#line = { context, destination: masterVolume(context) };
    }
    if (this.#line.context.state !== 'running') void this.#line.context.resume();
  }
}

/** iOS takes Web Audio for a ringtone, and mutes it on silent, unless it is told otherwise. */
function playOnSilent(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (!audioSession) return;
  // Playback also stops the player's own music, which a muted game has no reason to do.
  watchComfort(({ muted, volume }) => {
    audioSession.type = muted || volume === 0 ? 'ambient' : 'playback';
  });
}

function masterVolume(context: AudioContext): AudioNode {
  const master = new GainNode(context, { gain: 0 });
  master.connect(limiter(context));
  watchComfort(({ volume, muted }) => {
    // Squared, so that equal steps of volume sound about equal.
    master.gain.setTargetAtTime(muted ? 0 : volume ** 2, context.currentTime, FADE);
  });
  return master;
}
