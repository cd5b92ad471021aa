/** The sounds that tell how the match stands. */
import { noise, type Output, through, tone } from '../../portal/sound/synth.ts';

const [G4, C5, E5, G5, A5, C6, E6, G6, C7] = [392, 523, 659, 784, 880, 1047, 1319, 1568, 2093];

export function beep(output: Output): void {
  tone(output, { pitch: A5, hold: 0.1, length: 0.2, gain: 0.57 });
}

/** Three reeds that disagree. */
export function airHorn(output: Output): void {
  const bell = through(output, 'lowpass', 3200, 2);
  const blast = { attack: 0.02, hold: 0.6, length: 0.95, gain: 0.196 };
  for (const reed of [277, 282, 349]) {
    const pitch = [reed * 0.93, reed, reed, reed, reed, reed, reed * 0.92];
    tone(bell, { ...blast, wave: 'sawtooth', pitch });
  }
}

/** A bedside alarm clock. */
export function alarm(output: Output): void {
  for (const delay of [0, 0.13, 0.26, 0.6, 0.73, 0.86]) {
    tone(output, { delay, wave: 'square', pitch: 1480, hold: 0.06, length: 0.1, gain: 0.57 });
  }
}

export function sting(output: Output): void {
  for (const pitch of [G4, 494, 587]) brass(output, pitch, 0, 0.07, 0.184);
  for (const pitch of [C5, E5, G5]) brass(output, pitch, 0.16, 0.3, 0.184);
  noise(output, { delay: 0.16, filter: 'highpass', pitch: 6000, length: 0.9, gain: 0.086 });
}

/** The camp's bugle, which waits for the sting to finish. */
export function fanfare(output: Output): void {
  const call = [
    [G4, 1],
    [C5, 1],
    [E5, 1],
    [G5, 2],
    [E5, 1],
    [G5, 3],
  ] as const;
  const beat = 0.12;
  let delay = 0.85;
  for (const [pitch, beats] of call) {
    brass(output, pitch, delay, beats * beat - 0.06, 0.42);
    delay += beats * beat;
  }
  for (const pitch of [E5, G5, C6]) brass(output, pitch, delay, 0.6, 0.187);
}

export function sparkle(output: Output): void {
  for (const [index, pitch] of [C6, E6, G6, C7].entries()) {
    tone(output, { delay: index * 0.06, wave: 'triangle', pitch, length: 0.45, gain: 0.38 });
  }
}

/** The dinner bell, struck twice. A bell's overtones are not multiples of its note. */
export function toll(output: Output): void {
  for (const delay of [0, 0.55]) {
    for (const overtone of [1, 2, 2.4, 3, 4.2, 5.4]) {
      const length = 2.2 / Math.sqrt(overtone);
      tone(output, { delay, pitch: 196 * overtone, length, gain: 0.104 });
    }
  }
}

function brass(output: Output, pitch: number, delay: number, hold: number, gain: number): void {
  const note = { pitch, delay, hold, gain, attack: 0.02, length: hold * 2 + 0.08 };
  const vibrato = { rate: 6, depth: pitch / 200 };
  tone(through(output, 'lowpass', pitch * 4), { ...note, wave: 'sawtooth', vibrato });
}
