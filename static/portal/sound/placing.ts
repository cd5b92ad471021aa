import type { Voice } from './synth.ts';

type Point = { x: number; y: number };

/** Where a sound seems to come from. */
export interface Placing {
  /** From -1 (left) to 1 (right). */
  pan: number;
  /** From 0 (out of earshot) to 1. */
  loudness: number;
}

/** In whatever unit the game measures places. */
export interface Earshot {
  /** Loudness falls evenly to nothing at this distance. */
  range: number;
  /** A sound this far to one side is wholly in that ear. */
  fullPan: number;
}

/** For the listener's own sounds, and those that come from nowhere. */
export const CLOSE_BY: Placing = { pan: 0, loudness: 1 };

export function placing(listener: Point, source: Point, earshot: Earshot): Placing {
  const [dx, dy] = [source.x - listener.x, source.y - listener.y];
  return {
    pan: Math.min(Math.max(dx / earshot.fullPan, -1), 1),
    loudness: Math.max(1 - Math.hypot(dx, dy) / earshot.range, 0),
  };
}

/** The voice as heard from there, at `volume` from 0 to 1. */
export function placed(voice: Voice, { pan, loudness }: Placing, volume = 1): Voice {
  return ({ context, destination, at }) => {
    if (loudness === 0) return;
    const level = new GainNode(context, { gain: loudness * volume });
    level.connect(new StereoPannerNode(context, { pan })).connect(destination);
    voice({ context, destination: level, at });
  };
}
