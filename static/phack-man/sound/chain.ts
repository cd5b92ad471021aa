/** A run of luck: the chain, its points, and a power node's surge. */
import { noise, type Output, tone } from '../../portal/sound/synth.ts';
import { clank, motor } from './instruments.ts';

const SEMITONE = 2 ** (1 / 12);

/** A till's tick. */
export function points(output: Output): void {
  tone(output, { wave: 'triangle', pitch: 3520, length: 0.05, gain: 0.8 });
}

/** A fanfare of three notes, a whole tone higher for each step of the multiplier. */
export function multiplier(output: Output, step: number): void {
  for (const [index, semitones] of [0, 7, 12].entries()) {
    const pitch = 440 * SEMITONE ** (2 * step + semitones);
    tone(output, { delay: index * 0.06, wave: 'square', pitch, length: 0.14, gain: 0.59 });
  }
}

/** A chain slithers off the bench. */
export function chainLost(output: Output): void {
  for (const [index, pitch] of [2960, 2489, 1865, 1480].entries()) {
    clank(output, { delay: index * 0.11, pitch, length: 0.12, gain: 0.3 });
  }
}

/** The mains come through him. */
export function surge(output: Output): void {
  const vibrato = { rate: 14, depth: 60 };
  const swell = { attack: 0.2, hold: 0.6, length: 1.2 };
  tone(output, { ...swell, wave: 'sawtooth', pitch: [165, 660, 660], vibrato, gain: 0.4 });
  noise(output, { ...swell, pitch: [1500, 6000], resonance: 4, gain: 0.5 });
}

/** Three sputters, which last as long as the surge has left. */
export function surgeFading(output: Output): void {
  for (const [index, pitch] of [880, 740, 587].entries()) {
    motor(output, { delay: index * 0.4, pitch: [pitch, pitch * 0.8], length: 0.22, gain: 0.49 });
  }
}
