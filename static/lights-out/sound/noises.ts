/**
 * What bodies, pillows and the cabin sound like. Each has something above 300 Hz, since a phone
 * plays little below that.
 */
import { noise, type Output, through, tone } from '../../portal/sound/synth.ts';

/** A sock on a floorboard. */
export function tap(output: Output): void {
  noise(output, { pitch: [1300, 850], resonance: 2, length: 0.09, gain: 1.6 });
  tone(output, { pitch: [620, 440], length: 0.07, gain: 0.32 });
}

/** A heel, and the board that rattles under it. */
export function thump(output: Output): void {
  tone(output, { wave: 'triangle', pitch: [330, 95], length: 0.16, gain: 0.43 });
  noise(output, { pitch: 560, resonance: 3, length: 0.2, gain: 2.23 });
  noise(output, { delay: 0.045, pitch: 1700, resonance: 4, length: 0.06, gain: 0.95 });
}

export function rustle(output: Output): void {
  const folds = [
    [0, 3600, 0.75],
    [0.06, 5200, 0.48],
    [0.15, 4200, 0.86],
    [0.21, 6000, 0.37],
  ] as const;
  for (const [delay, pitch, gain] of folds) {
    noise(output, { delay, pitch, resonance: 1.2, attack: 0.03, length: 0.16, gain });
  }
}

export function whoosh(output: Output): void {
  const pitch = [450, 2300, 1100, 500];
  noise(output, { pitch, resonance: 3, attack: 0.09, hold: 0.06, length: 0.45, gain: 1.5 });
}

/** Soft on hard: no edge to it. */
export function thud(output: Output): void {
  const pitch = [560, 200];
  noise(output, { filter: 'lowpass', pitch, attack: 0.015, hold: 0.03, length: 0.3, gain: 1.6 });
  tone(output, { pitch: [125, 85], attack: 0.012, length: 0.24, gain: 0.3 });
}

export function smackAndOof(output: Output): void {
  noise(output, { pitch: [2400, 1200], resonance: 0.6, length: 0.11, gain: 0.74 });
  tone(output, { pitch: [260, 110], length: 0.1, gain: 0.185 });
  // A falling buzz through the two resonances of "oo", and then breath for the "f".
  const grunt = { delay: 0.08, pitch: [290, 250, 150], attack: 0.03, hold: 0.09, length: 0.3 };
  tone(through(output, 'bandpass', 430, 3), { ...grunt, wave: 'sawtooth', gain: 0.74 });
  tone(through(output, 'bandpass', 950, 5), { ...grunt, wave: 'sawtooth', gain: 0.52 });
  noise(output, { delay: 0.24, pitch: 4500, attack: 0.04, length: 0.22, gain: 0.104 });
}

/** It comes with a smack, so it starts by toppling: a slide down, the floor, and a bounce. */
export function collapse(output: Output): void {
  tone(output, { wave: 'triangle', pitch: [760, 170], hold: 0.2, length: 0.42, gain: 0.114 });
  for (const [delay, gain] of [
    [0.3, 0.81],
    [0.52, 0.32],
  ] as const) {
    tone(output, { delay, pitch: [115, 36], length: 0.9, gain: gain * 0.4 });
    noise(output, { delay, filter: 'lowpass', pitch: [1500, 120], length: 0.7, gain });
  }
}

/** A rattle in the throat on the way in, and a small whistle on the way out. */
export function snore(output: Output): void {
  const breath = { attack: 0.3, hold: 0.25, length: 0.8 };
  const rattle = { ...breath, wave: 'sawtooth', pitch: [34, 52, 44] } as const;
  tone(through(output, 'bandpass', 480, 3), { ...rattle, gain: 1.1 });
  noise(output, { ...breath, pitch: [600, 1100], resonance: 3, gain: 0.4 });
  tone(output, { delay: 0.85, pitch: [1250, 720], attack: 0.1, length: 0.6, gain: 0.09 });
}

export function clickOn(output: Output): void {
  click(output, 0, 2600, 0.66);
  click(output, 0.035, 4200, 1.11);
}

export function clickOff(output: Output): void {
  click(output, 0, 2100, 1.36);
  click(output, 0.05, 1400, 0.68);
}

export function shush(output: Output): void {
  const breath = { attack: 0.2, hold: 0.9, length: 1.9 };
  noise(output, { ...breath, pitch: [2500, 3000, 2600], resonance: 3.5, gain: 0.93 });
  noise(output, { ...breath, pitch: 5000, resonance: 2.5, gain: 0.31 });
}

/** Timber dragged over boards, which sticks and slips, and then stops dead. */
export function scrape(output: Output): void {
  const drag = { attack: 0.08, hold: 0.45, length: 0.8 };
  const vibrato = { rate: 23, depth: 22 };
  const wood = through(output, 'bandpass', 620, 2);
  tone(wood, { ...drag, wave: 'sawtooth', pitch: [62, 84, 58], vibrato, gain: 0.63 });
  noise(output, { ...drag, filter: 'lowpass', pitch: 260, gain: 0.9 });
  tone(output, { delay: 0.6, wave: 'triangle', pitch: [150, 55], length: 0.3, gain: 0.45 });
}

function click(output: Output, delay: number, pitch: number, gain: number): void {
  noise(output, { delay, pitch, resonance: 3, length: 0.02, gain: gain * 1.2 });
  tone(output, { delay, pitch, length: 0.02, gain: gain * 0.35 });
}
