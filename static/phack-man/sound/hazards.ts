/** The decks' own machinery. */
import { noise, type Output, tone } from '../../portal/sound/synth.ts';
import { bubble, clank, varied } from './instruments.ts';

/** Three rising pips, which every trap gives before it goes off. */
export function trapWarns(output: Output): void {
  for (const [index, pitch] of [1480, 1760, 2217].entries()) {
    tone(output, { delay: index * 0.27, pitch, hold: 0.07, length: 0.12, gain: 0.6 });
  }
}

export function rollers(output: Output, repeat: number): void {
  for (const delay of [0, 0.05, 0.1, 0.15]) {
    clank(output, { delay, pitch: varied(240, repeat), length: 0.05, gain: 0.3 });
  }
}

/** A long hiss, and ice forming in it. */
export function coolant(output: Output): void {
  noise(output, { filter: 'highpass', pitch: [3000, 8000], hold: 0.7, length: 1.5, gain: 0.3 });
  for (const delay of [0.3, 0.55, 0.9])
    tone(output, { delay, pitch: 3136, length: 0.3, gain: 0.15 });
}

export function furnace(output: Output): void {
  noise(output, { pitch: [180, 620, 420], attack: 0.2, hold: 0.8, length: 1.4, gain: 1.6 });
}

export function puffball(output: Output): void {
  for (const [index, pitch] of [420, 610, 350, 760, 520].entries()) {
    bubble(output, { delay: index * 0.06, pitch, length: 0.07, gain: 0.45 });
  }
  noise(output, { delay: 0.1, pitch: [2400, 1200], length: 0.6, gain: 0.4 });
}

/** The bolt is drawn, and something whistles away below. */
export function trapdoor(output: Output): void {
  clank(output, { pitch: 147, length: 0.25, gain: 0.36 });
  tone(output, { delay: 0.15, pitch: [1900, 600], hold: 0.6, length: 1.2, gain: 0.42 });
}
