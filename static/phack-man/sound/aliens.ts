/** Everything alien is wet, so that it cannot be taken for a machine. */
import { noise, type Output, tone } from '../../portal/sound/synth.ts';
import { boom, bubble, clank, gargle, varied } from './instruments.ts';

export function hurt(output: Output, repeat: number): void {
  noise(output, { pitch: [varied(700, repeat), 1500], resonance: 6, length: 0.07, gain: 9.86 });
}

export function kill(output: Output, repeat: number): void {
  bubble(output, { pitch: varied(210, repeat), length: 0.07, gain: 0.38 });
  noise(output, {
    delay: 0.05,
    pitch: [1900, 350],
    resonance: 4,
    hold: 0.05,
    length: 0.26,
    gain: 1.9,
  });
}

export function spawn(output: Output, repeat: number): void {
  gargle(output, 400, { pitch: [70, 130], length: 0.2, gain: 0.8 });
  bubble(output, { delay: 0.2, pitch: varied(480, repeat), length: 0.08, gain: 0.6 });
}

export function ooze(output: Output, repeat: number): void {
  for (const [index, pitch] of [190, 150, 240].entries()) {
    bubble(output, { delay: index * 0.12, pitch: varied(pitch, repeat), length: 0.1, gain: 0.6 });
  }
}

export function regrow(output: Output): void {
  gargle(output, 450, { pitch: [45, 60, 150], length: 0.9, gain: 1.02 });
  for (const [index, pitch] of [260, 340, 450].entries()) {
    bubble(output, { delay: 0.6 + index * 0.1, pitch, length: 0.08, gain: 0.38 });
  }
}

/** "Hm?" */
export function notice(output: Output, repeat: number): void {
  const pitch = varied(620, repeat);
  const note = { attack: 0.05, hold: 0.14, length: 0.26, gain: 0.61 };
  tone(output, { ...note, wave: 'triangle', pitch: [pitch, pitch * 0.85, pitch * 1.9] });
}

/** The playground's "ner-ner, ner-ner". */
export function snitch(output: Output): void {
  for (const [index, pitch] of [784, 659, 784, 659].entries()) {
    gargle(output, 1900, { delay: index * 0.15, pitch: [pitch], length: 0.15, gain: 1.07 });
  }
}

/** A gargle that lasts as long as the alien swells to spit. */
export function swell(output: Output): void {
  gargle(output, 1500, { pitch: [90, 120, 260], length: 0.7, gain: 1.01 });
}

export function spit(output: Output): void {
  noise(output, { pitch: 4500, hold: 0.03, length: 0.09, gain: 0.73 });
  tone(output, { delay: 0.06, pitch: [1100, 1900, 700], hold: 0.06, length: 0.2, gain: 0.26 });
}

export function gnaw(output: Output, repeat: number): void {
  for (const delay of [0, 0.07, 0.16]) {
    noise(output, { delay, pitch: varied(3200, repeat), resonance: 5, length: 0.05, gain: 3.07 });
  }
}

/** It bursts, and then lets out its air. */
export function nestDown(output: Output): void {
  boom(output, { pitch: 1100, length: 0.35, gain: 0.31 });
  gargle(output, 900, { delay: 0.15, pitch: [340, 200, 50], length: 0.8, gain: 1.03 });
}

export function bossWakes(output: Output): void {
  gargle(output, 320, { pitch: [48, 92, 84, 44], length: 1.6, gain: 0.52 });
  gargle(output, 850, { pitch: [73, 139, 125, 65], length: 1.6, gain: 0.52 });
}

/** It rises for the second that the player has to get clear. */
export function bossWindsUp(output: Output): void {
  const swelling = { attack: 0.8, hold: 0.1, length: 1 };
  const vibrato = { rate: 13, depth: 30 };
  tone(output, { ...swelling, wave: 'triangle', pitch: [130, 700], vibrato, gain: 0.36 });
  noise(output, { ...swelling, pitch: [400, 2400], resonance: 5, gain: 0.9 });
}

/** A shriek, over a gallop. */
export function charge(output: Output): void {
  gargle(output, 2300, { pitch: [520, 900, 600], length: 0.5, gain: 0.66 });
  for (const delay of [0, 0.09, 0.26, 0.35, 0.52, 0.61]) {
    boom(output, { delay, pitch: 700, length: 0.12, gain: 0.27 });
  }
}

export function bossDown(output: Output): void {
  gargle(output, 700, { pitch: [260, 300, 120, 40], length: 1.2, gain: 0.56 });
  for (const delay of [0, 0.3, 0.95]) boom(output, { delay, pitch: 1800, length: 0.9, gain: 0.28 });
  for (const [index, pitch] of [420, 300, 510, 230].entries()) {
    bubble(output, { delay: 1.3 + index * 0.13, pitch, length: 0.08, gain: 0.19 });
  }
}

/** A floor plate is flung up, and the duct hisses. */
export function vent(output: Output, repeat: number): void {
  clank(output, { pitch: varied(233, repeat), length: 0.12, gain: 0.28 });
  noise(output, { delay: 0.04, pitch: [5000, 2500], hold: 0.15, length: 0.35, gain: 0.72 });
}
