import { comfort, setComfort, watchComfort } from '../comfort/settings.ts';
import type { Voice } from './synth.ts';

/** Browsers allow sound only after one of these. A touch counts when it ends, not when it starts. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup'];
/** A change of volume takes about this many seconds, so that it does not click. */
const FADE = 0.02;

/** A page's audio output. It starts on the first gesture, and follows the volume and mute settings. */
export class Speaker {
  #output: { context: AudioContext; destination: AudioNode } | undefined;

  constructor() {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), true);
    document.addEventListener('visibilitychange', () => {
      if (this.#output && !document.hidden) this.wake();
    });
  }

  /** Drops what cannot be heard now, which would otherwise all sound at once on waking. */
  play(voice: Voice, delay = 0): void {
    if (comfort().muted) return;
    // A gamepad's buttons allow sound too, but send no event.
    if (this.#output?.context.state !== 'running') this.wake();
    else voice({ ...this.#output, at: this.#output.context.currentTime + delay });
  }

  /**
   * A phone suspends sound for a call or a locked screen, so every gesture tries this. An arena
   * tries it on arrival, because some browsers count the click that led to the page.
   */
  wake(): void {
    if (!this.#output) {
      playOnSilent();
      const context = new AudioContext();
      this.#output = { context, destination: masterVolume(context) };
    }
    if (this.#output.context.state !== 'running') void this.#output.context.resume();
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

/**
 * The last node before the speakers. It compresses many voices that would clip, but no lone one.
 * A compressor's defaults would also narrow the gap between near and far, which players go by.
 */
export function limiter(context: BaseAudioContext): AudioNode {
  const node = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0,
    release: 0.15,
  });
  // A compressor adds gain of its own, which leaves no room for a peak that slips through.
  node.connect(new GainNode(context, { gain: 0.85 })).connect(context.destination);
  return node;
}

/** Makes a toggle of a button. It is served hidden, since there is no sound without a script. */
export function enableMuteButton(button: HTMLElement, signal?: AbortSignal): void {
  button.hidden = false;
  button.addEventListener('click', () => setComfort({ muted: !comfort().muted }));
  // A click leaves the focus where it was, or the next Space would toggle the sound again.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  const stop = watchComfort(({ muted }) => button.setAttribute('aria-pressed', String(muted)));
  signal?.addEventListener('abort', stop);
}
