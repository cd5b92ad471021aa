import { blindnessOf, fumbleOf } from '../feature.ts';
import { timeCost } from '../house/lines.ts';
import { takesAnyWords } from '../house/locks.ts';
import { numberOf } from '../house/tuning.ts';
import { digitsIn } from '../parser/numbers.ts';
import type { Game } from '../run.ts';
import { noteTry, type Verdict, wordsSoFar } from '../world/answers.ts';
import { notice, type Puzzle, promptOf, puzzlesAmong, verdictOn } from '../world/locks.ts';
import { containersHere, containersInSight } from '../world/sight.ts';
import { type Command, done, type Response, refused } from './action.ts';
import { showContents } from './opening.ts';

export function answer(game: Game, { verb, object, text = '' }: Command): Response {
  const { content, run } = game;
  const puzzles = puzzlesAmong(run, containersInSight(game));
  const puzzle =
    puzzles.find(({ container }) => container === object) ?? likeliest(game, puzzles, text);
  if (!puzzle) {
    const isNumber = /^\d/.test(text) || Boolean(digitsIn(text.split(' ')));
    // A number gets the same reply in any dark room, so that it tells nothing of unseen locks.
    const knowsOfLock = puzzlesAmong(run, containersHere(game)).some(({ container }) =>
      run.noticed.includes(container.id),
    );
    const blindness = blindnessOf(game);
    if (blindness && (isNumber || knowsOfLock)) {
      return refused(`It is too dark to work a lock. ${blindness.advice}`);
    }
    return isNumber
      ? refused('Nothing here is waiting for a number. It may be worth remembering.')
      : done(content.grammar.verbs[verb]?.reply ?? '');
  }

  const { container, lock, secret } = puzzle;
  const verdict = verdictOn(run, puzzle, text);
  const hasHeardPrompt = run.noticed.includes(container.id);
  notice(run, container);
  run.memory.it = [container.id];
  if (verdict === 'unfit') {
    return refused(hasHeardPrompt ? `The ${container.name} wants ${lock.wants}.` : lock.prompt);
  }
  const fumble = fumbleOf(game, { needsHands: !takesAnyWords(lock) });
  if (fumble) return fumble;
  const entered = verdict === 'begun' ? wordsSoFar(lock, secret, text) : [];
  noteTry(run, container.id, { entered });
  if (verdict === 'begun') {
    return done(`So far: ${entered.join(', ')}. The ${container.name} waits for the rest.`);
  }
  if (verdict === 'wrong') return penalise(game, puzzle);
  run.unlocked.push(container.id);
  return done(`${lock.opens}\n${showContents(game, container)}`);
}

/** Has a lock here say again what it wants, for a player who missed it or is stumped. */
export function restateLock(game: Game, { verb }: Command): Response {
  const { content, run } = game;
  const puzzles = puzzlesAmong(run, containersInSight(game));
  const puzzle =
    puzzles.find(({ container }) => run.memory.it.includes(container.id)) ??
    puzzles.find(({ container }) => run.noticed.includes(container.id));
  if (!puzzle) return done(content.grammar.verbs[verb]?.reply ?? '');
  notice(run, puzzle.container);
  return done(
    `${promptOf(game, puzzle.container)}\nIf you are stuck, there is always a [hint|hint].`,
  );
}

/** Of two locks in one room, the one that the words suit, and then the one last spoken of. */
function likeliest({ run }: Game, puzzles: Puzzle[], text: string): Puzzle | undefined {
  const judged = (verdict: Verdict): Puzzle[] =>
    puzzles.filter((puzzle) => verdictOn(run, puzzle, text) === verdict);
  return [
    ...judged('right'),
    ...judged('begun'),
    ...judged('wrong').filter(({ lock }) => !takesAnyWords(lock)),
    ...puzzles.filter(({ container }) => run.memory.it.includes(container.id)),
    ...puzzles,
  ][0];
}

/** Each wrong try costs more than the last, so that fetching the clue beats guessing. */
function penalise(game: Game, { container, lock, secret }: Puzzle): Response {
  const wrongTries = secret.wrongTries + 1;
  noteTry(game.run, container.id, { wrongTries });
  const effortSeconds = Math.min(
    wrongTries * numberOf(game, 'wrongAnswerSeconds'),
    numberOf(game, 'wrongAnswerMaxSeconds'),
  );
  return {
    ...refused(`${lock.wrong} ${timeCost(game, effortSeconds)}`.trim()),
    effortSeconds,
    isPenalty: true,
  };
}
