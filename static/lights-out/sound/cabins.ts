/** The sounds that belong to one cabin each. */
import { noise, type Output, through, tone } from '../../portal/sound/synth.ts';

/** A nail dragged through dry wood: up as the weight comes on, and down as it goes. */
export function creak(output: Output): void {
  const strain = { wave: 'sawtooth', attack: 0.14, hold: 0.24, length: 0.55 } as const;
  const pitch = [150, 210, 330, 290, 190];
  const vibrato = { rate: 37, depth: 18 };
  tone(through(output, 'bandpass', 820, 6), { ...strain, pitch, vibrato, gain: 1.4 });
  tone(through(output, 'bandpass', 2300, 8), { ...strain, pitch, gain: 1.05 });
}

/** A bang, and two leaves that flap past each other on their springs. */
export function swingDoor(output: Output): void {
  for (const [delay, gain] of [
    [0, 1],
    [0.24, 0.55],
    [0.43, 0.35],
    [0.58, 0.2],
  ] as const) {
    tone(output, { delay, wave: 'square', pitch: [420, 300], length: 0.07, gain: gain * 0.35 });
    noise(output, { delay, pitch: 950, resonance: 4, length: 0.12, gain: gain * 2.33 });
  }
  const spring = { rate: 14, depth: 90 };
  tone(output, { delay: 0.06, pitch: [1900, 1500], vibrato: spring, length: 0.5, gain: 0.06 });
}

/** It swells for as long as there is to get away from a window. */
export function thunder(output: Output): void {
  const roll = { filter: 'lowpass', attack: 0.9, hold: 0.3, length: 1.7 } as const;
  noise(output, { ...roll, pitch: [140, 300, 190, 420, 240, 520], resonance: 4, gain: 1.5 });
}

/** A rip, a crack, and the valley's answer. */
export function lightning(output: Output): void {
  noise(output, { filter: 'highpass', pitch: [5200, 1800], hold: 0.1, length: 0.7, gain: 0.3 });
  noise(output, { delay: 0.07, pitch: [2600, 700], resonance: 0.7, length: 0.9, gain: 0.385 });
  noise(output, { delay: 0.15, filter: 'lowpass', pitch: [900, 90], length: 2.4, gain: 0.7 });
}
