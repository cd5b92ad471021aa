import type { Content } from '../content/content.ts';
import type { Choice } from '../hunt-view.ts';
import { wordsOf } from '../parser/words.ts';
import type { Game, Run } from '../run.ts';
import { MOVES_KEPT, takeBack, travelTo, worldOf } from '../saving/history.ts';
import { MAX_SLOT_NAME_LENGTH, SLOT_COUNT, type Slots, slotNameIn } from '../saving/slots.ts';
import { announce, record } from '../transcript.ts';
import { describeRoom } from '../world/describe.ts';
import { here } from '../world/house.ts';
import { type Action, confirm, done, type Response, refused } from './action.ts';

const NOW_PRACTICE = 'This hunt is practice now, and stays off the leaderboard.';
const NO_SAVES = 'You have no saves yet. [Save|save] makes one.';
const CANCEL: Choice = { label: 'Cancel', command: 'no' };

export function undo(game: Game): Response {
  if (!takeBack(game.run)) {
    return refused(`There is nothing to undo. The house remembers ${MOVES_KEPT} moves at most.`);
  }
  return arrival(game, 'Undone. The clock ticks backwards, and looks ill.');
}

export const save = withSlots((game, slots, typed) => {
  const name = typed || slotNameIn(wordsOf(game.content.grammar, here(game).name).join(' '));
  const kept = slots.list();
  const namesake = kept.find((slot) => slot.name === name);
  if (namesake) {
    const question = `You already have a save called “${name}” (${namesake.detail}). Replace it?`;
    return confirm(question, `overwrite ${name}`);
  }
  if (kept.length < SLOT_COUNT || isTooLong(name)) return write(game, slots, name);
  return whichSlot(
    slots,
    `Your slots are full. Which save shall “${name}” replace?`,
    (old) => `overwrite ${old} as ${name}`,
  );
});

/** Takes "attic", or "attic as cellar" to rename the slot too. */
export const overwrite = withSlots((game, slots, typed) => {
  const names = slots.list().map(({ name }) => name);
  if (names.includes(typed)) return write(game, slots, typed);
  const old = names.find((name) => typed.startsWith(`${name} as `));
  const name = old && slotNameIn(typed.slice(old.length + 1));
  if (!old || !name) return noSuchSave(typed);
  if (names.includes(name)) return refused(`You already have a save called “${name}”.`);
  if (!isTooLong(name)) slots.erase(old);
  return write(game, slots, name);
});

export const load = withSlots((game, slots, name) => {
  const kept = slots.list();
  if (kept.length === 0) return refused(NO_SAVES);
  if (!name) {
    const question = 'Loading makes a hunt practice, off the leaderboard. Which save?';
    return whichSlot(slots, question, (slot) => `load ${slot}`);
  }
  if (!kept.some((slot) => slot.name === name)) return noSuchSave(name);
  travelTo(game.run, worldOf(slots.read(name)));
  // The load itself can be undone, but not the moves before it.
  game.run.undo.length = 0;
  return arrival(game, `Loaded “${name}”.`);
});

export const saves = withSlots((_, slots) => {
  const lines = slots.list().map(({ name, detail }) => `“${name}”: ${detail}.`);
  if (lines.length === 0) return done(NO_SAVES);
  return done([...lines, '[Loading|load] one makes the hunt practice.'].join('\n'));
});

/** Makes a saved game a run of its own. */
export function reopen(content: Content, saved: Run, name: string): Run {
  const game = { content, run: { ...saved, practice: true } };
  record(game, { ...arrival(game, `Loaded “${name}”.`), outcome: 'event' });
  return game.run;
}

/** For a run whose save was loaded elsewhere, where its house can be searched at leisure. */
export function forfeitRanking(content: Content, run: Run): void {
  if (run.practice) return;
  run.practice = true;
  announce({ content, run }, `You loaded a save of this hunt somewhere else. ${NOW_PRACTICE}`);
}

function withSlots(action: (game: Game, slots: Slots, name: string) => Response): Action {
  return (game, { text }) =>
    game.slots
      ? action(game, game.slots, slotNameIn(text))
      : refused('There is nowhere to keep a save.');
}

function write({ run }: Game, slots: Slots, name: string): Response {
  const isNew = !slots.list().some((slot) => slot.name === name);
  if (isNew && isTooLong(name)) {
    return refused(`A save’s name can be ${MAX_SLOT_NAME_LENGTH} characters at most.`);
  }
  slots.write(name, { ...run, transcript: [], undo: [], memory: { it: [] } });
  const ranking = run.practice ? '' : ' This hunt still counts, unless you load the save.';
  return done(`Saved as “${name}”.${ranking}`);
}

function isTooLong(name: string): boolean {
  return [...name].length > MAX_SLOT_NAME_LENGTH;
}

function whichSlot(slots: Slots, text: string, commandFor: (name: string) => string): Response {
  const choices = slots.list().map(({ name }) => ({ label: name, command: commandFor(name) }));
  return { outcome: 'question', text, choices: [...choices, CANCEL] };
}

function noSuchSave(name: string): Response {
  return refused(`You have no save called “${name}”. See your [saves|saves].`);
}

function arrival(game: Game, news: string): Response {
  const { heading, text } = describeRoom(game);
  return { outcome: 'done', heading, text: `${news} ${NOW_PRACTICE}\n${text}` };
}
