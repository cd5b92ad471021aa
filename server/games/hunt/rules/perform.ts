/**
 * Carries out a typed line: checks its limits, then parses each step, asks first if it cannot be
 * taken back, acts, and records the reply.
 */

import { confirm, type Order, type Response, refused } from './actions/action.ts';
import type { Camera } from './actions/photos.ts';
import { act, STAKES } from './actions/table.ts';
import { copyOf, patchBetween } from './copy.ts';
import { blindnessOf } from './feature.ts';
import type { Content } from './house/content.ts';
import { type Step, saying, stepsOf } from './parser/chain.ts';
import type { Grammar } from './parser/grammar.ts';
import { ask, CONFIRMATION, choiceNamed, isAgain, parse, stepsWaitingOn } from './parser/parse.ts';
import { type PhotoRequest, photoRequestIn } from './parser/photos.ts';
import { Allowance, isUnderstood } from './parser/reading.ts';
import type { Repair } from './parser/typos.ts';
import { stem, verbatimIn } from './parser/words.ts';
import { allOf } from './prose.ts';
import { refusalInRace } from './race.ts';
import type { Game, Run } from './run.ts';
import { type Host, saveCalled } from './saves.ts';
import { lastReplyNumber, record, recordAnswer } from './transcript.ts';
import { beginMove, worldOf } from './undo.ts';
import { wholeAnswerIn } from './world/locks.ts';
import { noteProgress } from './world/progress.ts';
import { containersHere, scopeOf } from './world/sight.ts';
import { pauseRun, resumeRun, spendEffort } from './world/time.ts';

// Every other player waits while a line is carried out, so there are limits to what one may ask.
const MAX_CHARACTERS = 200;
const MAX_STEPS = 20;
const MAX_WORDS = 100;

const PLAINLY_SHORT = new RegExp(`^[ -~]{0,${2 * MAX_STEPS}}$`);

/** In the units of `Allowance`. Twenty ordinary steps fit well within it. */
export const MAX_WORK = 1000;

const TOO_MUCH_WORK = 'That is too much at once. Try the rest as a line of its own.';

/** What these take from a line's allowance, beside the parser's own work. */
const WORK = { dryRun: 20, perSecondOfPlay: 1, savesTouched: 150, perCharacterOfReply: 1 / 20 };

const MAX_STEP_SECONDS = 60;

/** These do nothing in the house, so they leave a paused run paused. */
const SAVING_VERBS = ['save', 'overwrite', 'deleteSave'];

/** Goes a step at a time, until one does not succeed. Returns the work that it took. */
export function perform(
  content: Content,
  run: Run,
  text: string,
  host?: Host,
  camera?: Camera,
): number {
  const game = { content, run, host, camera };
  const tooLong = lengthLimitBrokenBy(text);
  const steps = tooLong ? [] : stepsIn(game, text);
  const tooMuch = tooLong ?? stepLimitBrokenBy(steps, run.memory.last);
  const objection = run.ended ? 'The hunt is over.' : tooMuch;
  let echo = tooMuch ? undefined : text.trim() || undefined;
  if (objection) {
    record(game, refused(objection), echo);
    return 0;
  }

  const allowance = new Allowance(MAX_WORK);
  const isAnswerInPause = run.memory.question?.interruptsPause;
  let keepsPause = run.paused || isAnswerInPause;
  let outcome: Response['outcome'] | undefined;
  resumeRun(run);
  for (const [index, step] of steps.entries()) {
    const endMove = beginMove(run);
    const [since, sinceMs] = [lastReplyNumber(run), run.elapsedMs];
    const response = allowance.isUsedUp ? refused(TOO_MUCH_WORK) : respondTo(game, step, allowance);
    recordAnswer(game, response, since, echo);
    echo = undefined;
    outcome = response.outcome;
    keepsPause &&= response.isAboutSaves || (isAnswerInPause && step.words.join() === 'no');
    const rest = steps.slice(index + 1);
    if (run.memory.question?.gap && !rest.some(({ doubt }) => doubt)) {
      run.memory.question.rest = rest.map(({ words }) => words);
    }
    noteProgress(game);
    spendEffort(game, response);
    endMove();
    // A load or an undo moves the clock without the house living through it.
    const seconds = Math.min(Math.max(run.elapsedMs - sinceMs, 0) / 1000, MAX_STEP_SECONDS);
    allowance.spend(seconds * WORK.perSecondOfPlay);
    if (outcome !== 'done' || run.ended || run.paused) break;
  }
  // A pause hides the replies, so it gives way to one that the player has to read.
  if (keepsPause && outcome === 'done') pauseRun(run);
  else if (keepsPause && run.memory.question) run.memory.question.interruptsPause = true;
  return allowance.spent;
}

function stepsIn(game: Game, text: string): Step[] {
  const { content, run, host } = game;
  const [{ grammar }, { memory }] = [content, run];
  const answer = wholeAnswerIn(run, containersHere(game), text);
  if (answer !== undefined) return [saying(answer)];
  const isSave = (name: string): boolean =>
    host !== undefined && saveCalled(host.slots, name) !== undefined;
  const stepsAround = (line: string): Step[] => {
    const photo = photoIn(game, line);
    if (!photo) return stepsOf(grammar, line, isSave);
    const { before, step, after } = photo;
    return [...(before ? stepsAround(before) : []), step, ...(after ? stepsAround(after) : [])];
  };
  const steps = stepsAround(choiceNamed(memory, text) ?? text);
  const [only, second] = steps;
  return only && !second ? [only, ...stepsWaitingOn(grammar, memory, only)] : steps;
}

function photoIn(game: Game, line: string): PhotoRequest | undefined {
  const isInSight = (word: string): boolean =>
    scopeOf(game).things.some(({ vocabulary }) => vocabulary.map(stem).includes(word));
  // "Examine what?" may be answered with "photo", and a riddle with "a camera".
  if (game.run.memory.question?.gap && isInSight(line.trim().toLowerCase())) return undefined;
  return photoRequestIn(
    line,
    (word) => isInSight(word) || scopeOf(game).listener?.awaitsWords === true,
  );
}

/** Such a line is no move, so it starts no clock. */
export function isOnlyAPhoto(game: Game, text: string): boolean {
  const photo = photoIn(game, text);
  return photo?.before === '' && photo.after === '';
}

/** Reads and carries out one step, after any obvious step that it needs first. */
function respondTo(game: Game, step: Step, allowance: Allowance, isRetry = false): Response {
  const { grammar } = game.content;
  const { memory } = game.run;
  const { words, reading, repairs } = parse(grammar, scopeOf(game), memory, step, allowance);
  if (allowance.isUsedUp && !isUnderstood(reading)) return refused(TOO_MUCH_WORK);
  const notes = repairs.map(noteOn);
  if (reading.kind === 'objection') {
    const { outcome, text } = reading.reply;
    const blindness = reading.slip && outcome === 'refused' && blindnessOf(game);
    const reply = blindness ? `It is too dark to see that. ${blindness.advice}` : text;
    return { outcome, text: [...notes, reply].join('\n') };
  }

  const refusal = refusalInRace(game.run, reading.verb);
  if (refusal) return refused([...notes, refusal].join('\n'));

  const question = askFirst(game, reading, words);
  const isAboutSaves = SAVING_VERBS.includes(reading.verb);
  const response = { isAboutSaves, ...(question ?? act(game, reading)) };
  if (response.choices) ask(grammar, memory, response.choices);
  const text = [...notes, response.text].join('\n');
  allowance.spend(text.length * WORK.perCharacterOfReply);
  if (reading.doubt) allowance.spend(WORK.dryRun);
  if (grammar.verbs[reading.verb]?.verbatim) allowance.spend(WORK.savesTouched);

  if (!reading.isPrelude || response.outcome !== 'done' || isRetry) return { ...response, text };
  const again = {
    words: reading.isConfirmed ? [CONFIRMATION, ...words] : words,
    doubt: reading.doubt,
  };
  const sequel = respondTo(game, again, allowance, true);
  const effortSeconds = (response.effortSeconds ?? 0) + (sequel.effortSeconds ?? 0);
  return { ...response, ...sequel, text: `${text}\n${sequel.text}`, effortSeconds };
}

function noteOn({ typed, meant }: Repair): string {
  return meant ? `(Reading “${typed}” as “${meant}”.)` : `(Passing over “${typed}”.)`;
}

/** Why the text is too much to accept, if it is. */
export function limitBrokenBy(grammar: Grammar, text: string): string | undefined {
  // Too short for that many steps, unless the house's spellings add some, which `perform` refuses.
  if (PLAINLY_SHORT.test(text)) return undefined;
  return lengthLimitBrokenBy(text) ?? stepLimitBrokenBy(stepsOf(grammar, text));
}

function lengthLimitBrokenBy(text: string): string | undefined {
  const isTooLong = (text: string): boolean => [...text].length > MAX_CHARACTERS;
  // One character can stand for as many as eighteen.
  if (!isTooLong(text) && !isTooLong(text.normalize('NFKC'))) return undefined;
  return `That is too long. A command can have at most ${MAX_CHARACTERS} characters.`;
}

/** `last` is what an "again" at the start of the line would repeat. */
function stepLimitBrokenBy(steps: Step[], last: readonly string[] = []): string | undefined {
  if (steps.length > MAX_STEPS) {
    return `That is too much at once. A chain can have at most ${MAX_STEPS} steps.`;
  }
  let [repeated, words] = [last.length, 0];
  for (const step of steps) {
    if (!isAgain(step)) repeated = step.words.length;
    words += repeated;
  }
  if (words <= MAX_WORDS) return undefined;
  return `That is too much at once. A line can have at most ${MAX_WORDS} words, counting those that “again” repeats.`;
}

interface DryRun {
  /** What could not be taken back, such as "use up the brass key". */
  losses: string[];
  changesAnything: boolean;
}

/**
 * The question to put in place of the order, if there is one. Whatever cannot be taken back waits
 * for a certain reading or a clear yes. `words` are the order as read.
 */
function askFirst(game: Game, order: Order, words: string[]): Response | undefined {
  if (order.isConfirmed) return undefined;
  const { doubt } = order;
  const asRead = words.map((word) => word.trim()).join(' ');
  const ask = (question: string, command = asRead): Response =>
    confirm(
      `${doubt === 'question' ? 'That is up to you. ' : ''}${question}`,
      `${CONFIRMATION} ${command}`,
    );

  const stake = STAKES[order.verb]?.(game, order);
  if (stake) return doubt || stake.alwaysAsks ? ask(stake.question, stake.command) : undefined;
  if (!doubt) return undefined;

  const { losses, changesAnything } = dryRun(game, order);
  if (losses.length > 0) return ask(`That would ${allOf(losses)}. Go ahead?`);
  if (doubt !== 'question' || !changesAnything) return undefined;
  // A name kept as typed could hold markup.
  return ask(`Do you want to “${verbatimIn(words) === undefined ? asRead : words[0]}”?`);
}

/**
 * Tries the order on a copy. Many verbs can cost something on the way, as walking north may turn a
 * key, and this finds it whichever verb it is.
 */
function dryRun({ content, run, host }: Game, order: Order): DryRun {
  let touchesSaves = false;
  const touch = (): undefined => {
    touchesSaves = true;
  };
  const trial: Game = {
    content,
    run: copyOf({ ...run, transcript: [], undo: [] }),
    host: host && {
      freshSeed: () => run.seed,
      slots: { list: () => host.slots.list(), read: touch, write: touch, erase: touch },
    },
  };
  const response = act(trial, order);
  noteProgress(trial);
  spendEffort(trial, response);

  // Noticing a lock or a clue is not a change worth asking about.
  const changes = patchBetween(worldOf(run), worldOf({ ...trial.run, noticed: run.noticed }));
  const spent = [...content.items.values()].filter(({ id }) => {
    const place = trial.run.places[id];
    return place !== run.places[id] && (place === 'gone' || place === 'eaten');
  });
  return {
    losses: [
      ...spent.map(({ name }) => `use up the ${name}`),
      ...(trial.run.ended ? ['end the hunt'] : []),
    ],
    changesAnything: touchesSaves || trial.run.paused || changes.length > 0,
  };
}
