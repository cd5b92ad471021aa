import type { Choice } from '../hunt-view.ts';
import { nounsCalled, wordsOf } from '../parser/words.ts';
import type { Game } from '../run.ts';
import {
  arrival,
  costOfRewinding,
  MAX_SLOT_NAME_LENGTH,
  nameIn,
  quoted,
  type Save,
  SLOT_COUNT,
  type Slots,
  saveCalled,
  saveMeantBy,
} from '../saves.ts';
import { travelTo, worldOf } from '../undo.ts';
import { carried } from '../world/items.ts';
import { here } from '../world/rooms.ts';
import { type Action, done, type Response, refused, type Stake, type Stakes } from './action.ts';

const NO_SAVES = 'You have no saves yet. [Save|save] makes one.';
const TOO_LONG = `A save’s name can be ${MAX_SLOT_NAME_LENGTH} characters at most.`;
const CANCEL: Choice = { label: 'Cancel', command: 'no' };

export const saveStakes = stakesOfSlots((game, slots, text) => {
  const old = saveCalled(slots, newName(game, slots, text));
  if (!old) return undefined;
  const question = `You already have a save called ${described(old)}. Replace it?`;
  return { question, command: `overwrite ${quoted(old.name)}`, alwaysAsks: true };
});

export const save = withSlots((game, slots, text) => {
  const name = newName(game, slots, text);
  const old = saveCalled(slots, name);
  if (old) return write(game, slots, old.name);
  if (isTooLong(name)) return refused(TOO_LONG);
  if (slots.list().length < SLOT_COUNT) return write(game, slots, name);
  const question = `Your slots are full. Which save shall “${name}” replace?`;
  return whichSlot(slots, question, (old) => `overwrite ${old} as ${quoted(name)}`);
});

export const overwriteStakes = stakesOfSlots((game, slots, text) => {
  const old = replacementIn(game, slots, text)?.old;
  return old && { question: `Replace the save ${described(old)}?` };
});

export const overwrite = withSlots((game, slots, text) => {
  const { old, name } = replacementIn(game, slots, text) ?? {};
  if (!old || !name) return noSuchSave(game, text);
  const namesake = saveCalled(slots, name);
  if (namesake && namesake.name !== old.name)
    return refused(`You already have a save called “${name}”.`);
  if (name !== old.name && isTooLong(name)) return refused(TOO_LONG);
  if (name !== old.name) slots.erase(old.name);
  return write(game, slots, name);
});

export const loadStakes = stakesOfSlots((game, slots, text) => {
  const saved = saveMeantBy(game.content, slots, text);
  if (!saved || saved.isInOtherHouse) return undefined;
  // With some in hand, "load batteries" may well not mean the save of that name.
  const words = text.startsWith('"') ? [] : wordsOf(game.content.grammar, text);
  const mayMeanItem = words.length > 0 && nounsCalled(words, carried(game)).length > 0;
  const alwaysAsks = mayMeanItem || game.run.challenge === 'first-try';
  const cost = costOfRewinding(game.run);
  const question = `Load the save ${described(saved)}?${cost}`;
  return { question, command: `load ${quoted(saved.name)}`, alwaysAsks };
});

export const load = withSlots((game, slots, text) => {
  if (slots.list().length === 0) return refused(NO_SAVES);
  const { name, isInOtherHouse } = saveMeantBy(game.content, slots, text) ?? {};
  if (!name && nameIn(game.content, text)) return noSuchSave(game, text);
  if (!name) {
    const question = 'Loading makes a hunt practice, off the leaderboard. Which save?';
    return whichSlot(slots, question, (name) => `load ${name}`);
  }
  if (isInOtherHouse) {
    return refused(
      `“${name}” was saved in another version of the house. Its button under Saves opens it as a hunt of its own.`,
    );
  }
  const saved = slots.read(name);
  if (!saved) return refused(`“${name}” is damaged and cannot be loaded. This hunt is unchanged.`);
  travelTo(game.run, worldOf(saved));
  // The load itself can be undone, but not the moves before it.
  game.run.undo.length = 0;
  return arrival(game, `Loaded “${name}”.`);
});

export const deleteStakes = stakesOfSlots((game, slots, text) => {
  const saved = saveMeantBy(game.content, slots, text);
  if (!saved) return undefined;
  const question = `Delete the save ${described(saved)} for good?`;
  return { question, command: `delete ${quoted(saved.name)}`, alwaysAsks: true };
});

export const deleteSave = withSlots((game, slots, text) => {
  if (slots.list().length === 0) return refused(NO_SAVES);
  const name = saveMeantBy(game.content, slots, text)?.name;
  if (!name && !/^(?:saves?)?$/i.test(nameIn(game.content, text))) return noSuchSave(game, text);
  if (!name) return whichSlot(slots, 'Delete which save?', (name) => `delete ${name}`);
  slots.erase(name);
  return done(`Deleted “${name}”.`);
});

export const saves = withSlots((_, slots) => {
  const lines = slots.list().map(({ name, detail }) => `“${name}”: ${detail}.`);
  if (lines.length === 0) return done(NO_SAVES);
  return done([...lines, '[Loading|load] one makes the hunt practice.'].join('\n'));
});

function withSlots(action: (game: Game, slots: Slots, text: string) => Response): Action {
  return (game, { text = '' }) =>
    game.host ? action(game, game.host.slots, text) : refused('There is nowhere to keep a save.');
}

function stakesOfSlots(
  stakes: (game: Game, slots: Slots, text: string) => Stake | undefined,
): Stakes {
  return (game, { text = '' }) => game.host && stakes(game, game.host.slots, text);
}

function newName(game: Game, slots: Slots, text: string): string {
  return saveCalled(slots, text)?.name ?? (nameIn(game.content, text) || here(game).name);
}

/** Reads "attic", or "attic as cellar", which renames the slot too. */
function replacementIn(
  { content }: Game,
  slots: Slots,
  text: string,
): { old: Save; name: string } | undefined {
  const same = saveMeantBy(content, slots, text);
  if (same) return { old: same, name: same.name };
  const [, from = '', to] = /^("(?:[^"]|"")*"|.+?) as (.+)$/i.exec(text) ?? [];
  const old = saveMeantBy(content, slots, from);
  return old && { old, name: nameIn(content, to) };
}

function write({ run }: Game, slots: Slots, name: string): Response {
  slots.write(name, { ...run, transcript: [], undo: [], memory: { it: [] } });
  const ranking = run.practice ? '' : ' This hunt still counts, unless you load the save.';
  return done(`Saved as “${name}”.${ranking}`);
}

function isTooLong(name: string): boolean {
  return [...name].length > MAX_SLOT_NAME_LENGTH;
}

function described({ name, detail }: Save): string {
  return `“${name}” (${detail})`;
}

function whichSlot(
  slots: Slots,
  text: string,
  commandFor: (quotedName: string) => string,
): Response {
  const choices = slots
    .list()
    .map(({ name }) => ({ label: name, command: commandFor(quoted(name)) }));
  return { outcome: 'question', text, choices: [...choices, CANCEL] };
}

function noSuchSave({ content }: Game, text: string): Response {
  return refused(`You have no save called “${nameIn(content, text)}”. See your [saves|saves].`);
}
