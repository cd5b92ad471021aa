/** What the game's sounds are built from: steel, air, motors and slime. */
import { noise, type Output, through, tone } from '../../portal/sound/synth.ts';

/** `repeat` counts how often the sound has played without a pause, so that a rapid one can vary. */
export type VariedVoice = (output: Output, repeat: number) => void;

interface Stroke {
  pitch: number;
  length: number;
  gain: number;
  delay?: number;
}

type Slide = Omit<Stroke, 'pitch'> & { pitch: readonly number[] };

/** A free steel bar rings at these multiples of its note. */
const BAR_OVERTONES = [1, 2.76, 5.4];
/** Seven of them, so that the pattern does not fall in with a beat. */
const WOBBLES = [1, 0.94, 1.05, 0.97, 1.08, 0.92, 1.02];

/** A pitch that is a little different on each repeat. */
export function varied(pitch: number, repeat: number): number {
  return pitch * (WOBBLES[repeat % WOBBLES.length] ?? 1);
}

export function clank(output: Output, { pitch, length, gain, delay = 0 }: Stroke): void {
  for (const [index, overtone] of BAR_OVERTONES.entries()) {
    const share = 1 / (index + 1);
    tone(output, { delay, pitch: pitch * overtone, length: length * share, gain: gain * share });
  }
  noise(output, { delay, pitch: pitch * 4, length: 0.03, gain });
}

export function boom(output: Output, { pitch, length, gain, delay = 0 }: Stroke): void {
  noise(output, { delay, filter: 'lowpass', pitch: [pitch, 140], length, gain: gain * 2 });
  tone(output, { delay, wave: 'triangle', pitch: [150, 38], length: length * 0.7, gain });
}

/** A buzz with its edge taken off: a motor, a horn or the ship's speaker. */
export function motor(output: Output, note: Slide): void {
  const casing = through(output, 'lowpass', Math.max(...note.pitch) * 4, 3);
  tone(casing, { ...note, wave: 'sawtooth', attack: 0.012, hold: note.length * 0.55 });
}

export function bubble(output: Output, note: Stroke): void {
  tone(output, { ...note, pitch: [note.pitch, note.pitch * 2.2], hold: note.length * 0.3 });
}

/** A gargling throat. `vowel` is the frequency at which it resonates. */
export function gargle(output: Output, vowel: number, note: Slide): void {
  const vibrato = { rate: 27, depth: Math.min(...note.pitch) / 4 };
  const breath = { attack: note.length * 0.2, hold: note.length * 0.4 };
  tone(through(output, 'bandpass', vowel, 2), { ...note, ...breath, wave: 'sawtooth', vibrato });
}
