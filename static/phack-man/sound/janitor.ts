/** The janitor at work: collecting, cleaning, building and getting hurt. */
import { noise, type Output, tone } from '../../portal/sound/synth.ts';
import { clank, gargle, motor, varied } from './instruments.ts';

/** Pentatonic, so that any run of pickups is a tune: up, and down again. */
const NUT_NOTES = [523, 587, 659, 784, 880, 1047, 880, 784, 659, 587] as const;

/** A nut dropped in a bucket. */
export function industry(output: Output, repeat: number): void {
  const pitch = NUT_NOTES[repeat % NUT_NOTES.length] ?? NUT_NOTES[0];
  clank(output, { pitch, length: 0.2, gain: 0.35 });
}

export function science(output: Output): void {
  for (const [index, pitch] of [1319, 1760, 2093].entries()) {
    tone(output, {
      delay: index * 0.055,
      pitch: [pitch * 0.9, pitch, pitch],
      length: 0.2,
      gain: 0.51,
    });
  }
}

/** A cell is slammed home, and the guns spin up. */
export function power(output: Output): void {
  clank(output, { pitch: 196, length: 0.15, gain: 0.38 });
  motor(output, { delay: 0.06, pitch: [98, 392, 523], length: 0.55, gain: 0.38 });
  tone(output, { delay: 0.45, wave: 'triangle', pitch: 1047, length: 0.4, gain: 0.46 });
}

/** One stroke out, and the next back. */
export function mop(output: Output, repeat: number): void {
  const [low, high] = [varied(900, repeat), varied(2200, repeat)];
  const pitch = repeat % 2 ? [high, low] : [low, high];
  noise(output, { pitch, resonance: 2.5, attack: 0.06, hold: 0.03, length: 0.2, gain: 2.06 });
}

/** A relay closes, and the plate hums. */
export function secure(output: Output, repeat: number): void {
  noise(output, { pitch: 3000, resonance: 3, length: 0.02, gain: 0.94 });
  const pitch = repeat % 2 ? 294 : 262;
  tone(output, { wave: 'triangle', pitch, attack: 0.04, hold: 0.08, length: 0.26, gain: 0.6 });
}

/** The relay chatters, with nothing to close on. */
export function secureRefused(output: Output): void {
  for (const [index, pitch] of [392, 330, 247].entries()) {
    tone(output, { delay: index * 0.11, wave: 'square', pitch, length: 0.08, gain: 0.62 });
  }
}

/** He strains, and it thuds back down. */
export function liftRefused(output: Output): void {
  gargle(output, 450, { pitch: [120, 175], length: 0.3, gain: 0.97 });
  clank(output, { delay: 0.36, pitch: 82, length: 0.3, gain: 0.43 });
}

/** An impact driver, then the bolt seats. */
export function placed(output: Output): void {
  for (const delay of [0, 0.04, 0.08])
    noise(output, { delay, pitch: 1800, length: 0.035, gain: 1.31 });
  clank(output, { delay: 0.15, pitch: 165, length: 0.35, gain: 0.39 });
}

export function repaired(output: Output): void {
  for (const [index, pitch] of [784, 784, 1175].entries()) {
    clank(output, { delay: index * 0.13, pitch, length: 0.2, gain: 0.3 });
  }
}

/** Unscrewed, and back in the bucket. */
export function sold(output: Output): void {
  motor(output, { pitch: [620, 310], length: 0.18, gain: 0.17 });
  clank(output, { delay: 0.2, pitch: 880, length: 0.3, gain: 0.32 });
}

/** A blow on the janitor's bucket, and a groan. */
export function struck(output: Output): void {
  clank(output, { pitch: 140, length: 0.5, gain: 0.21 });
  gargle(output, 700, { delay: 0.05, pitch: [210, 190, 95], length: 0.45, gain: 0.99 });
}
