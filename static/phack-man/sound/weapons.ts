/** The guns and gadgets. The rapid ones are short and dull-edged, so that they do not tire the ear. */
import { noise, type Output, through, tone } from '../../portal/sound/synth.ts';
import { boom, clank, motor, varied } from './instruments.ts';

/** Lock and Stock take turns, and Stock is the deeper. */
export function shot(output: Output, repeat: number): void {
  const pitch = varied(repeat % 2 ? 250 : 300, repeat);
  tone(output, { wave: 'triangle', pitch: [pitch, 80], length: 0.1, gain: 0.48 });
  noise(output, { pitch: [pitch * 4, 500], length: 0.08, gain: 1.06 });
}

export function arc(output: Output, repeat: number): void {
  const pitch = [varied(130, repeat), 95];
  const coil = through(output, 'bandpass', 1300, 1.5);
  tone(coil, { wave: 'sawtooth', pitch, hold: 0.07, length: 0.11, gain: 0.84 });
}

export function zap(output: Output, repeat: number): void {
  noise(output, { pitch: [varied(2400, repeat), 1400], resonance: 4, length: 0.06, gain: 3.35 });
  tone(output, { delay: 0.055, wave: 'triangle', pitch: [520, 380], length: 0.04, gain: 0.33 });
}

export function pulse(output: Output, repeat: number): void {
  tone(output, { pitch: [varied(820, repeat), 300], hold: 0.05, length: 0.16, gain: 0.6 });
}

export function beam(output: Output): void {
  for (const pitch of [220, 223]) {
    motor(output, { pitch: [pitch * 4, pitch, pitch, pitch * 0.9], length: 0.5, gain: 0.23 });
  }
}

export function flame(output: Output): void {
  noise(output, { pitch: [700, 2200, 900], attack: 0.1, hold: 0.1, length: 0.55, gain: 1 });
}

export function blast(output: Output, repeat: number): void {
  boom(output, { pitch: varied(2200, repeat), length: 0.8, gain: 0.33 });
}

export function shockwave(output: Output): void {
  tone(output, { pitch: [60, 240, 45], attack: 0.12, hold: 0.15, length: 0.8, gain: 0.4 });
  noise(output, { pitch: [300, 4000], resonance: 3, attack: 0.2, length: 0.8, gain: 1 });
}

/** Glass, breaking. */
export function barrier(output: Output): void {
  for (const [index, pitch] of [2350, 3140, 1870, 2790].entries()) {
    tone(output, { delay: index * 0.04, pitch, length: 0.35, gain: 0.28 });
  }
  noise(output, { filter: 'highpass', pitch: 4000, length: 0.25, gain: 0.28 });
}

export function barrierGrown(output: Output): void {
  for (const pitch of [1175, 1760]) {
    tone(output, { pitch: [pitch / 2, pitch, pitch], attack: 0.3, length: 0.7, gain: 0.31 });
  }
}

export function droneLost(output: Output): void {
  const vibrato = { rate: 18, depth: 70 };
  tone(output, {
    wave: 'triangle',
    pitch: [1700, 350],
    vibrato,
    hold: 0.3,
    length: 0.5,
    gain: 0.37,
  });
  clank(output, { delay: 0.45, pitch: 410, length: 0.25, gain: 0.37 });
}

/** It falls off the wall in pieces. */
export function gadgetLost(output: Output): void {
  for (const [index, pitch] of [330, 247, 290, 175].entries()) {
    clank(output, { delay: index * 0.1, pitch, length: 0.25, gain: 0.31 });
  }
}

/** The barrels run down, and the triggers click on nothing. */
export function batteryFlat(output: Output): void {
  motor(output, { pitch: [420, 60], length: 0.45, gain: 0.26 });
  for (const delay of [0.45, 0.58]) noise(output, { delay, pitch: 2400, length: 0.03, gain: 1.27 });
}
