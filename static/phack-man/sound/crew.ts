/** What a crew must hear over a horde: a mate's fall, the Crucible changing hands, and a ping. */
import { noise, type Output, tone } from '../../portal/sound/synth.ts';
import { clank, motor } from './instruments.ts';

/** A bucket goes over, and a pager calls for help. */
export function downed(output: Output): void {
  clank(output, { pitch: 220, length: 0.2, gain: 0.3 });
  for (const [index, pitch] of [988, 698, 988, 698].entries()) {
    const delay = 0.15 + index * 0.19;
    tone(output, { delay, wave: 'triangle', pitch, hold: 0.12, length: 0.19, gain: 0.6 });
  }
}

/** A jump start: two coughs, and the engine catches. */
export function revived(output: Output): void {
  for (const delay of [0, 0.13]) motor(output, { delay, pitch: [87, 73], length: 0.08, gain: 0.4 });
  tone(output, { delay: 0.28, pitch: [349, 698, 698], hold: 0.35, length: 0.6, gain: 0.6 });
}

/** It rings like a dropped pan, and wobbles to rest. */
export function crucibleDropped(output: Output): void {
  for (const [index, delay] of [0, 0.34, 0.58, 0.74, 0.84].entries()) {
    clank(output, { delay, pitch: 277, length: 0.4, gain: 0.33 - index * 0.04 });
  }
}

/** A toss, and a catch. */
export function crucibleTaken(output: Output): void {
  noise(output, { pitch: [600, 3200], attack: 0.14, length: 0.2, gain: 0.8 });
  for (const pitch of [415, 622]) {
    tone(output, { delay: 0.2, wave: 'triangle', pitch, hold: 0.1, length: 0.35, gain: 0.3 });
  }
}

/** Sonar, and its echo. */
export function ping(output: Output): void {
  tone(output, { pitch: 1568, length: 0.5, gain: 0.6 });
  tone(output, { delay: 0.4, pitch: 1568, length: 0.6, gain: 0.3 });
}

/** A time clock punches a card. */
export function rollCall(output: Output): void {
  for (const [index, pitch] of [370, 1109].entries()) {
    tone(output, { delay: index * 0.22, wave: 'square', pitch, length: 0.05, gain: 0.6 });
  }
}
