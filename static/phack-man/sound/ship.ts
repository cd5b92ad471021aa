/** The ship's own signals, which tell how the run stands. */
import { noise, type Output, tone } from '../../portal/sound/synth.ts';
import { boom, clank, motor } from './instruments.ts';

const [C3, G3, C4, E4, G4, BB4, C5, E5, G5, C6] = [
  131, 196, 262, 330, 392, 466, 523, 659, 784, 1047,
];

export function countdown(output: Output): void {
  motor(output, { pitch: [G4], length: 0.2, gain: 0.5 });
}

export function go(output: Output): void {
  for (const pitch of [C5, G5]) motor(output, { pitch: [pitch], length: 0.45, gain: 0.25 });
}

export function stopTime(output: Output): void {
  tone(output, { wave: 'triangle', pitch: [900, 300, 70], hold: 0.16, length: 0.32, gain: 0.6 });
}

export function resumeTime(output: Output): void {
  tone(output, {
    wave: 'triangle',
    pitch: [110, 400, 1300],
    attack: 0.16,
    length: 0.24,
    gain: 0.61,
  });
}

export function select(output: Output): void {
  clank(output, { pitch: 1400, length: 0.045, gain: 0.31 });
}

export function refused(output: Output): void {
  for (const delay of [0, 0.14])
    motor(output, { delay, pitch: [117, 110], length: 0.11, gain: 0.5 });
}

/** A till: the drawer, then the bell. */
export function bought(output: Output): void {
  noise(output, { pitch: [900, 2600], hold: 0.04, length: 0.1, gain: 0.59 });
  clank(output, { delay: 0.1, pitch: 2093, length: 0.7, gain: 0.25 });
}

export function refunded(output: Output): void {
  for (const [index, pitch] of [C6, G5, C5].entries()) {
    tone(output, { delay: index * 0.07, wave: 'triangle', pitch, length: 0.14, gain: 0.59 });
  }
}

/** The chime before an announcement. */
export function gateFound(output: Output): void {
  for (const [index, pitch] of [G4, C5, E5, G5].entries()) {
    clank(output, { delay: index * 0.17, pitch, length: 1, gain: 0.28 });
  }
}

/** The clamps let go, and the Crucible sings. */
export function lift(output: Output): void {
  clank(output, { pitch: 98, length: 0.5, gain: 0.2 });
  noise(output, { filter: 'highpass', pitch: 3500, length: 0.6, gain: 0.15 });
  for (const pitch of [C3, G3, E4]) {
    motor(output, { pitch: [pitch / 2, pitch, pitch], length: 1, gain: 0.12 });
  }
}

/** It lasts the two seconds until the horde comes. */
export function siren(output: Output): void {
  for (const delay of [0, 0.67, 1.34]) {
    motor(output, { delay, pitch: [330, 620, 700], length: 0.64, gain: 0.47 });
  }
}

export function energyLow(output: Output): void {
  for (const delay of [0, 0.2]) {
    tone(output, {
      delay,
      wave: 'square',
      pitch: [1245, 1175],
      hold: 0.06,
      length: 0.1,
      gain: 0.6,
    });
  }
}

/** The hatch slams behind him. */
export function cleared(output: Output): void {
  boom(output, { pitch: 900, length: 0.4, gain: 0.33 });
  riff(output, 0.25, [G3, C4, E4], [C4, G4, C5]);
}

export function victory(output: Output): void {
  riff(output, 0, [C4, E4, G4], [E4, G4, C5]);
  riff(output, 1, [G4, BB4, 587], [C3, C5, E5, G5]);
  clank(output, { delay: 1.39, pitch: C6, length: 1, gain: 0.16 });
}

/** The ship powers down, and his bucket rolls away. */
export function defeat(output: Output): void {
  for (const pitch of [G3, 277]) {
    motor(output, { pitch: [pitch, pitch * 0.8, pitch / 5], length: 1.5, gain: 0.25 });
  }
  for (const delay of [1.4, 1.66, 1.82, 1.92]) {
    clank(output, { delay, pitch: 370, length: 0.2, gain: 0.22 });
  }
}

/** A run of short notes up to a held chord. */
function riff(output: Output, start: number, run: number[], chord: number[]): void {
  const beat = 0.13;
  for (const [index, pitch] of run.entries()) {
    motor(output, { delay: start + index * beat, pitch: [pitch], length: beat, gain: 0.4 });
  }
  const delay = start + run.length * beat;
  for (const pitch of chord) motor(output, { delay, pitch: [pitch], length: 0.8, gain: 0.17 });
}
