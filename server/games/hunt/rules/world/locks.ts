import { actsAs, CRACK_SECONDS } from '../costumes.ts';
import type { Container, Item, Thing } from '../house/content.ts';
import type { CodedLock, Secret } from '../house/locks.ts';
import { isCoded, takesAnyWords } from '../house/locks.ts';
import { numberOf } from '../house/tuning.ts';
import type { Listener } from '../parser/words.ts';
import { piecesIn } from '../prose.ts';
import type { Game, Run } from '../run.ts';
import { isMeantAsAnswer, judge, type Verdict } from './answers.ts';
import { carried } from './items.ts';

/** A container that is still waiting for its combination or answer. */
export interface Puzzle {
  container: Container;
  lock: CodedLock;
  secret: Secret;
}

export function isLockedUp(run: Run, { id, lock }: Container): boolean {
  return lock !== undefined && !run.unlocked.includes(id);
}

/** What a lock says that it wants, and what a robot could do instead. */
export function promptOf({ run }: Game, { name, lock }: Container): string {
  const prompt = lock?.prompt ?? '';
  if (!actsAs(run, 'robot') || !isCoded(lock)) return prompt;
  return `${prompt}\nA robot could [crack it|unlock ${name}] in ${CRACK_SECONDS} seconds.`;
}

export function needsCarefulSearch(game: Game): boolean {
  return numberOf(game, 'blindSearchSeconds') > 0;
}

/** Looking at it is not enough to show what it holds. */
export function isUnsearched(game: Game, { id, tell, lid }: Container): boolean {
  const isHidden = tell !== undefined || (!lid && needsCarefulSearch(game));
  return isHidden && !game.run.opened.includes(id);
}

/** The lock's own key if it is carried, or else a spare. */
export function keyFor(game: Game, key: string): Item | undefined {
  const held = carried(game);
  return held.find(({ id }) => id === key) ?? held.find(({ spareKey }) => spareKey);
}

export function puzzlesAmong(run: Run, containers: readonly Container[]): Puzzle[] {
  return containers.flatMap((container) => {
    const { lock } = container;
    const secret = run.secrets[container.id];
    const isWaiting = isCoded(lock) && secret && isLockedUp(run, container);
    return isWaiting ? [{ container, lock, secret }] : [];
  });
}

/** Remembers that the player has met a lock or read a piece of one's answer. */
export function notice(run: Run, thing: Thing): void {
  const matters = 'lock' in thing || piecesIn(thing.description).length > 0;
  if (matters && !run.noticed.includes(thing.id)) run.noticed.push(thing.id);
}

/** A riddle takes no answer until it has been asked. */
export function verdictOn(run: Run, { container, lock, secret }: Puzzle, text: string): Verdict {
  const isUnasked = takesAnyWords(lock) && !run.noticed.includes(container.id);
  return isUnasked ? 'unfit' : judge(lock, secret, text);
}

/**
 * The answer in a line that is nothing but one, to a riddle that has been asked. As a command,
 * "St. Paul" would be two, "A" would be none, and "3.14" would lose its point.
 */
export function wholeAnswerIn(
  run: Run,
  containers: readonly Container[],
  line: string,
): string | undefined {
  const text = line.trim().replace(/^(?:say|answer) +/i, '');
  const isAnswer = puzzlesAmong(run, containers).some(
    ({ container, lock, secret }) =>
      takesAnyWords(lock) &&
      run.noticed.includes(container.id) &&
      isMeantAsAnswer(lock, secret, text),
  );
  return isAnswer ? text : undefined;
}

export function listenerAmong(run: Run, containers: readonly Container[]): Listener | undefined {
  const puzzles = puzzlesAmong(run, containers);
  if (puzzles.length === 0) return undefined;
  return {
    awaitsWords: puzzles.some(
      ({ container, lock }) =>
        (takesAnyWords(lock) || lock.kind === 'sequence') && run.noticed.includes(container.id),
    ),
    accepts: (text) =>
      puzzles.some((puzzle) => {
        const verdict = verdictOn(run, puzzle, text);
        // Any words at all could be a wrong answer to a riddle, commands included.
        return takesAnyWords(puzzle.lock) ? verdict === 'right' : verdict !== 'unfit';
      }),
  };
}
