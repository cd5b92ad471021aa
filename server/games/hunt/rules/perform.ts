/** Carries out a typed line: its limits, then each step from its words to its reply. */
import { type Response, refused } from './actions/action.ts';
import { act } from './actions/table.ts';
import type { Content } from './content/content.ts';
import { askFirst } from './gate.ts';
import { lengthLimitBrokenBy, MAX_WORK, stepLimitBrokenBy, TOO_MUCH_WORK } from './limits.ts';
import { canSee, darkAdvice } from './living/light.ts';
import { type Step, stepsOf } from './parser/chain.ts';
import { ask, CONFIRMATION, choiceNamed, parse, stepsWaitingOn } from './parser/parse.ts';
import { Allowance, isUnderstood } from './parser/reading.ts';
import type { Repair } from './parser/typos.ts';
import type { Game, Run } from './run.ts';
import { beginMove } from './saving/history.ts';
import { type Host, saveCalled } from './saving/slots.ts';
import { lastReplyNumber, record, recordAnswer } from './transcript.ts';
import { noteProgress } from './world/progress.ts';
import { scopeOf } from './world/sight.ts';
import { passTime, pauseRun, resumeRun } from './world/time.ts';

/** What these take from a line's allowance, beside the parser's own work. */
const WORK = { rehearsal: 20, perSecondOfPlay: 1, savesTouched: 150, perCharacterOfReply: 1 / 20 };

const MAX_STEP_SECONDS = 60;

/** These do nothing in the house, so they leave a paused run paused. */
const SAVING_VERBS = ['save', 'overwrite', 'deleteSave'];

/** Goes a step at a time, until one does not succeed. Returns the work that it took. */
export function perform(content: Content, run: Run, text: string, host?: Host): number {
  const game = { content, run, host };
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
    passTime(content, run, (response.effortSeconds ?? 0) * 1000);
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

function stepsIn({ content: { grammar }, run: { memory }, host }: Game, text: string): Step[] {
  const isSave = (name: string): boolean =>
    host !== undefined && saveCalled(host.slots, name) !== undefined;
  const steps = stepsOf(grammar, choiceNamed(memory, text) ?? text, isSave);
  const [only, second] = steps;
  return only && !second ? [only, ...stepsWaitingOn(grammar, memory, only)] : steps;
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
    const isBlind = reading.slip && outcome === 'refused' && !canSee(game);
    const reply = isBlind ? `It is too dark to see that. ${darkAdvice(game)}` : text;
    return { outcome, text: [...notes, reply].join('\n') };
  }

  const question = askFirst(game, reading, words);
  const response = {
    ...(question ?? act(game, reading)),
    isAboutSaves: SAVING_VERBS.includes(reading.verb),
  };
  if (response.choices) ask(grammar, memory, response.choices);
  const text = [...notes, response.text].join('\n');
  allowance.spend(text.length * WORK.perCharacterOfReply);
  if (reading.doubt) allowance.spend(WORK.rehearsal);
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
