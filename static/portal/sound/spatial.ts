import type { Voice } from './synth.ts';

type Point = { x: number; y: number };

/** The pan and loudness that make a sound seem to come from somewhere. */
export interface StereoMix {
  /** From -1 (left) to 1 (right). */
  pan: number;
  /** From 0 (out of earshot) to 1. */
  loudness: number;
}

/** In whatever unit the game measures places. */
export interface Falloff {
  /** Loudness falls evenly to nothing at this distance. */
  range: number;
  /** A sound this far to one side is wholly in that ear. */
  fullPan: number;
}

/** For the listener's own sounds, and those that come from nowhere. */
export const CENTRED: StereoMix = { pan: 0, loudness: 1 };

export function mixFor(listener: Point, source: Point, falloff: Falloff): StereoMix {
  const [dx, dy] = [source.x - listener.x, source.y - listener.y];
  return {
    pan: Math.min(Math.max(dx / falloff.fullPan, -1), 1),
    loudness: Math.max(1 - Math.hypot(dx, dy) / falloff.range, 0),
  };
}

/** The voice played with that mix, at `volume` from 0 to 1. */
export function withMix(voice: Voice, { pan, loudness }: StereoMix, volume = 1): Voice {
  return ({ context, destination, at }) => {
    if (loudness === 0) return;
    const level = new GainNode(context, { gain: loudness * volume });
    level.connect(new StereoPannerNode(context, { pan })).connect(destination);
    voice({ context, destination: level, at });
  };
}
