import { refused } from './actions/action.ts';
import type { Content } from './content/content.ts';
import { limitBrokenBy } from './limits.ts';
import { stepsOf } from './parser/chain.ts';
import { stepsWaitingOn } from './parser/questions.ts';
import { respondTo } from './respond.ts';
import type { Run } from './run.ts';
import { beginMove } from './saving/history.ts';
import type { Host } from './saving/slots.ts';
import { lastReplyNumber, record, recordAnswer } from './transcript.ts';
import { noteProgress } from './world/progress.ts';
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
    const since = lastReplyNumber(run);
    const response = respondTo(game, step);
    recordAnswer(game, response, since, echo);
    echo = undefined;
    if (run.memory.question?.gap) run.memory.question.rest = steps.slice(index + 1);
    noteProgress(game);
    passTime(content, run, (response.effortSeconds ?? 0) * 1000);
    endMove();
    if (response.outcome !== 'done' || run.ended || run.paused) break;
  }
}
