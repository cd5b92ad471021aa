import { Speaker } from '../portal/sound/speaker.ts';
import { currentRoom, element } from './dom.ts';
import { VOICES } from './voices.ts';

/** A chain of twenty commands should not take twenty sounds to tell. */
const MOST_AT_ONCE = 3;
const SECONDS_APART = 0.3;

const speaker = new Speaker();

/** Call before the page changes. What it returns plays whatever has happened since. */
export function listenForNews(): () => void {
  const log = element('transcript');
  const heard = new Set(log.children);
  const before = standing();

  return () => {
    // A log that was replaced whole holds old news.
    if (!log.isConnected) return;
    const replies = [...log.children].filter((reply) => !heard.has(reply));
    const told = replies.flatMap((reply) => reply.getAttribute('data-sound') ?? []);
    const now = standing();
    const cues = new Set(told);
    if (now.ticks > before.ticks) cues.add('tick');
    else if (now.carried > before.carried) cues.add('take');
    if (now.room !== before.room && cues.size === 0) cues.add('steps');
    const voices = [...cues].flatMap((cue) => VOICES[cue] ?? []).slice(-MOST_AT_ONCE);
    for (const [index, voice] of voices.entries()) speaker.play(voice, index * SECONDS_APART);
  };
}

function standing(): { ticks: number; carried: number; room: string | undefined } {
  return {
    ticks: element('list').querySelectorAll('[data-found]').length,
    carried: element('inventory').childElementCount,
    room: currentRoom(),
  };
}
