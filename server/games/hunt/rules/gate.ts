/**
 * The one place that decides whether to ask before acting. Whatever cannot be taken back waits for
 * a certain reading or a clear yes, and a question changes nothing until it has been answered.
 */
import { confirm, type Order, type Response } from './actions/action.ts';
import { act, STAKES } from './actions/table.ts';
import { CONFIRMATION } from './parser/parse.ts';
import { verbatimIn } from './parser/words.ts';
import { allOf } from './prose.ts';
import type { Game } from './run.ts';
import { worldOf } from './saving/history.ts';
import { copyOf, patchBetween } from './saving/patch.ts';
import { noteProgress } from './world/progress.ts';
import { passTime } from './world/time.ts';

interface Rehearsal {
  /** What could not be taken back, such as "use up the brass key". */
  losses: string[];
  changesAnything: boolean;
}

/** The question to put in place of the order, if there is one. `words` are the order as read. */
export function askFirst(game: Game, order: Order, words: string[]): Response | undefined {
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

  const { losses, changesAnything } = rehearse(game, order);
  if (losses.length > 0) return ask(`That would ${allOf(losses)}. Go ahead?`);
  if (doubt !== 'question' || !changesAnything) return undefined;
  // A name kept as typed could hold markup.
  return ask(`Do you want to “${verbatimIn(words) === undefined ? asRead : words[0]}”?`);
}

/**
 * Tries the order on a copy. Many verbs can cost something on the way, as walking north may turn a
 * key, and this finds it whichever verb it is.
 */
function rehearse({ content, run, host }: Game, order: Order): Rehearsal {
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
  const { effortSeconds = 0 } = act(trial, order);
  noteProgress(trial);
  passTime(content, trial.run, effortSeconds * 1000);

  const { noticed, ...changes } = patchBetween(worldOf(run), worldOf(trial.run));
  const spent = [...content.items.values()].filter(({ id }) => {
    const place = trial.run.places[id];
    return place !== run.places[id] && (place === 'gone' || place === 'eaten');
  });
  return {
    losses: [
      ...spent.map(({ name }) => `use up the ${name}`),
      ...(trial.run.ended ? ['end the hunt'] : []),
    ],
    changesAnything: touchesSaves || trial.run.paused || Object.keys(changes).length > 0,
  };
}
