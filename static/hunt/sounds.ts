/** The hunt's sound effects, and which of them an answer from the server plays. */
import { Speaker } from '../portal/sound/speaker.ts';
import { noise, type Output, tone, type Voice } from '../portal/sound/synth.ts';
import { currentRoom, element } from './page.ts';

/** A long chain of commands plays only its last few sounds. */
const MOST_AT_ONCE = 3;
const SECONDS_APART = 0.3;

const speaker = new Speaker();

/** Call before the page changes. What it returns plays the sounds of what has changed. */
export function watchForSounds(): () => void {
  const log = element('transcript');
  const oldReplies = new Set(log.children);
  const before = progress();

  return () => {
    // A transcript that was replaced whole is catching up, and its replies are old.
    if (!log.isConnected) return;
    const replies = [...log.children].filter((reply) => !oldReplies.has(reply));
    const replySounds = replies.flatMap((reply) => reply.getAttribute('data-sound') ?? []);
    const now = progress();
    const cues = new Set(replySounds);
    if (now.ticks > before.ticks) cues.add('tick');
    else if (now.carried > before.carried) cues.add('take');
    if (now.room !== before.room && cues.size === 0) cues.add('steps');
    const sounds = [...cues].flatMap((cue) => SOUNDS[cue] ?? []).slice(-MOST_AT_ONCE);
    for (const [index, sound] of sounds.entries()) speaker.play(sound, index * SECONDS_APART);
  };
}

function progress(): { ticks: number; carried: number; room: string | undefined } {
  return {
    ticks: element('list').querySelectorAll('[data-found]').length,
    carried: element('inventory').childElementCount,
    room: currentRoom(),
  };
}

function squeaks(output: Output, delays: readonly number[]): void {
  for (const delay of delays) {
    tone(output, { delay, pitch: [2300, 3500, 2700], length: 0.12, attack: 0.04, gain: 0.14 });
  }
}

function paws(output: Output, after = 0): void {
  for (let step = 0; step < 9; step++) {
    const delay = after + step * 0.055;
    noise(output, { delay, pitch: 2400, resonance: 2, length: 0.04, gain: 0.9 - step * 0.08 });
  }
}

/** The noise is for small speakers, which cannot play the low note. */
function thump(output: Output, delay: number, gain: number): void {
  tone(output, { delay, pitch: [190, 70], length: 0.18, gain });
  noise(output, { delay, pitch: 650, length: 0.09, gain });
}

function bell(output: Output, pitch: number, delay: number, length: number): void {
  tone(output, { delay, pitch, length, gain: 0.25 });
  tone(output, { delay, pitch: pitch * 2.76, length: length / 2, gain: 0.08 });
}

/** By the cue's name: a reply's `sound`, or one that `watchForSounds` works out. */
export const SOUNDS: Readonly<Record<string, Voice>> = {
  squeak: (output) => squeaks(output, [0, 0.16]),
  scurry: (output) => paws(output),
  steal(output) {
    squeaks(output, [0, 0.1, 0.2]);
    tone(output, { wave: 'triangle', pitch: [620, 180], delay: 0.2, length: 0.45, gain: 0.25 });
    paws(output, 0.35);
  },
  door(output) {
    // A hinge sticks and slips, which a low saw with a fast wobble imitates.
    const vibrato = { rate: 31, depth: 45 };
    const pitch = [170, 290, 230, 410];
    tone(output, { wave: 'sawtooth', pitch, vibrato, length: 0.7, attack: 0.35, gain: 0.08 });
    thump(output, 0.6, 0.3);
  },
  knock(output) {
    for (const delay of [0, 0.2, 0.4]) thump(output, delay, 0.5);
  },
  click(output) {
    noise(output, { pitch: 3200, length: 0.03, gain: 0.6 });
    noise(output, { pitch: 1800, delay: 0.07, length: 0.04, gain: 0.6 });
  },
  wind(output) {
    noise(output, { pitch: [300, 950, 400], resonance: 6, length: 1.8, attack: 0.6, gain: 1 });
    thump(output, 0.8, 0.55);
  },
  ghost(output) {
    const wail = { vibrato: { rate: 5.5, depth: 9 }, length: 2.6, attack: 0.9 };
    tone(output, { ...wail, pitch: [330, 523, 494, 294], gain: 0.2 });
    tone(output, { ...wail, pitch: [392, 622, 587, 349], delay: 0.15, gain: 0.09 });
  },
  shout(output) {
    tone(output, { wave: 'sawtooth', pitch: [220, 330, 160], length: 0.5, attack: 0.1, gain: 0.2 });
    paws(output, 0.4);
  },
  power(output) {
    noise(output, { filter: 'highpass', pitch: 2500, length: 0.12, gain: 0.3 });
    tone(output, { wave: 'sawtooth', pitch: [240, 30], length: 1.2, gain: 0.18 });
  },
  warning(output) {
    for (const delay of [0, 0.6]) bell(output, 294, delay, 1.8);
  },
  wake(output) {
    // A groan from the foundations, and then a heart that beats faster.
    const groan = { wave: 'sawtooth', vibrato: { rate: 9, depth: 7 }, attack: 0.5 } as const;
    tone(output, { ...groan, pitch: [55, 110, 98], length: 1.5, gain: 0.14 });
    tone(output, { ...groan, pitch: [78, 156, 139], length: 1.5, gain: 0.1 });
    for (const delay of [1.2, 1.38, 1.8, 1.96, 2.3, 2.44]) thump(output, delay, 0.45);
  },
  clatter(output) {
    thump(output, 0, 0.35);
    for (const [index, pitch] of [930, 1370, 760, 1180, 1040].entries()) {
      const delay = 0.05 + Math.sqrt(index) * 0.22;
      noise(output, { delay, pitch: pitch * 2, resonance: 3, length: 0.06, gain: 0.5 });
      tone(output, { delay, wave: 'square', pitch, length: 0.09, gain: 0.06 - index * 0.008 });
    }
  },
  steps(output) {
    for (const delay of [0, 0.17]) thump(output, delay, 0.14);
  },
  take(output) {
    noise(output, { filter: 'highpass', pitch: 4000, length: 0.09, gain: 0.12 });
    tone(output, { wave: 'triangle', pitch: [520, 880], length: 0.14, gain: 0.22 });
  },
  powerUp(output) {
    tone(output, { wave: 'triangle', pitch: [260, 520, 390, 1180], length: 0.5, gain: 0.22 });
    bell(output, 1568, 0.45, 0.5);
  },
  fizzle(output) {
    tone(output, { wave: 'triangle', pitch: [780, 390, 520, 160], length: 0.55, gain: 0.18 });
  },
  tick(output) {
    for (const [index, pitch] of [659, 784, 1047].entries()) bell(output, pitch, index * 0.09, 0.6);
  },
};
