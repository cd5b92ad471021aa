import { type Response, refused } from './actions/action.ts';
import { act } from './actions/table.ts';
import type { Content } from './content/content.ts';
import { limitBrokenBy } from './limits.ts';
import { stepsOf } from './parser/chain.ts';
import { parse } from './parser/parse.ts';
import { ask, stepsWaitingOn } from './parser/questions.ts';
import type { Game, Run } from './run.ts';
import { beginMove } from './saving/history.ts';
import type { Host } from './saving/slots.ts';
import { record } from './transcript.ts';
import { noteProgress } from './world/progress.ts';
import { scopeOf } from './world/sight.ts';
import { passTime, resumeRun } from './world/time.ts';

/** Carries out a typed line, a step at a time, until one step does not succeed. */
export function perform(content: Content, run: Run, text: string, host?: Host): void {
  const game = { content, run, line: text, host };
  const tooMuch = limitBrokenBy(content.grammar, text);
  const objection = run.ended ? 'The hunt is over.' : tooMuch;
  let echo = tooMuch ? undefined : text.trim() || undefined;
  if (objection) {
    record(game, refused(objection), echo);
    return;
  }

  resumeRun(run);
  const steps = stepsOf(content.grammar, text);
  if (steps.length === 1) steps.push(...stepsWaitingOn(content.grammar, run.memory, steps.flat()));
  for (const [index, step] of steps.entries()) {
    const endMove = beginMove(run);
    const response = respondTo(game, step);
    record(game, response, echo);
    echo = undefined;
    if (run.memory.question?.gap) run.memory.question.rest = steps.slice(index + 1);
    noteProgress(game);
    passTime(content, run, (response.effortSeconds ?? 0) * 1000);
    endMove();
    if (response.outcome !== 'done' || run.ended || run.paused) break;
  }
}

function respondTo(game: Game, words: string[]): Response {
  const { grammar } = game.content;
  const { memory } = game.run;
  const { reading, repairs } = parse(grammar, scopeOf(game), memory, words);
  const response: Response = reading.kind === 'command' ? act(game, reading) : reading.reply;
  if (response.choices) ask(grammar, memory, response.choices);
  const notes = repairs.map(({ typed, meant }) => `(Reading “${typed}” as “${meant}”.)`);
  return { ...response, text: [...notes, response.text].join('\n') };
}
