import type { Choice } from '../hunt-view.ts';
import type { Game } from '../run.ts';
import { arrival } from '../saving/arrival.ts';
import { travelTo, worldOf } from '../saving/history.ts';
import { keyOf, nameFor } from '../saving/names.ts';
import { MAX_SLOT_NAME_LENGTH, SLOT_COUNT, type Slots } from '../saving/slots.ts';
import { here } from '../world/house.ts';
import { type Action, confirm, done, type Response, refused } from './action.ts';

const NO_SAVES = 'You have no saves yet. [Save|save] makes one.';
const TOO_LONG = `A save’s name can be ${MAX_SLOT_NAME_LENGTH} characters at most.`;
const CANCEL: Choice = { label: 'Cancel', command: 'no' };

export const save = withSlots((game, slots, key) => {
  const name = key ? nameFor(game, key) : here(game).name;
  const old = slotWith(game, slots, keyOf(game, name));
  if (old) {
    const question = `You already have a save called “${old.name}” (${old.detail}). Replace it?`;
    return confirm(question, `overwrite ${keyOf(game, name)}`);
  }
  if (isTooLong(name)) return refused(TOO_LONG);
  if (slots.list().length < SLOT_COUNT) return write(game, slots, name);
  const question = `Your slots are full. Which save shall “${name}” replace?`;
  return whichSlot(game, slots, question, (oldKey) => `overwrite ${oldKey} as ${name}`);
});

/** Takes "attic", or "attic as cellar" to rename the slot too. */
export const overwrite = withSlots((game, slots, words) => {
  const same = slotWith(game, slots, words);
  if (same) return write(game, slots, same.name);
  const old = slots.list().find(({ name }) => words.startsWith(`${keyOf(game, name)} as `));
  const key = old && keyOf(game, words.slice(keyOf(game, old.name).length));
  if (!old || !key) return noSuchSave(words);
  const name = key === keyOf(game, here(game).name) ? here(game).name : nameFor(game, key);
  if (slotWith(game, slots, key)) return refused(`You already have a save called “${name}”.`);
  if (isTooLong(name)) return refused(TOO_LONG);
  slots.erase(old.name);
  return write(game, slots, name);
});

export const load = withSlots((game, slots, key) => {
  if (slots.list().length === 0) return refused(NO_SAVES);
  if (!key) {
    const question = 'Loading makes a hunt practice, off the leaderboard. Which save?';
    return whichSlot(game, slots, question, (slotKey) => `load ${slotKey}`);
  }
  const name = slotWith(game, slots, key)?.name;
  if (!name) return noSuchSave(key);
  const saved = slots.read(name);
  if (!saved) return refused(`“${name}” is damaged and cannot be loaded. This hunt is unchanged.`);
  travelTo(game.run, worldOf(saved));
  // The load itself can be undone, but not the moves before it.
  game.run.undo.length = 0;
  return arrival(game, `Loaded “${name}”.`);
});

export const saves = withSlots((_, slots) => {
  const lines = slots.list().map(({ name, detail }) => `“${name}”: ${detail}.`);
  if (lines.length === 0) return done(NO_SAVES);
  return done([...lines, '[Loading|load] one makes the hunt practice.'].join('\n'));
});

function withSlots(action: (game: Game, slots: Slots, key: string) => Response): Action {
  return (game, { text }) =>
    game.host
      ? action(game, game.host.slots, keyOf(game, text))
      : refused('There is nowhere to keep a save.');
}

function slotWith(game: Game, slots: Slots, key: string): ReturnType<Slots['list']>[0] | undefined {
  return slots.list().find(({ name }) => keyOf(game, name) === key);
}

function write({ run }: Game, slots: Slots, name: string): Response {
  slots.write(name, { ...run, transcript: [], undo: [], memory: { it: [] } });
  const ranking = run.practice ? '' : ' This hunt still counts, unless you load the save.';
  return done(`Saved as “${name}”.${ranking}`);
}

function isTooLong(name: string): boolean {
  return [...name].length > MAX_SLOT_NAME_LENGTH;
}

function whichSlot(
  game: Game,
  slots: Slots,
  text: string,
  commandFor: (key: string) => string,
): Response {
  const choices = slots
    .list()
    .map(({ name }) => ({ label: name, command: commandFor(keyOf(game, name)) }));
  return { outcome: 'question', text, choices: [...choices, CANCEL] };
}

function noSuchSave(name: string): Response {
  return refused(`You have no save called “${name}”. See your [saves|saves].`);
}
