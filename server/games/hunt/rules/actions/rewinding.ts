import { wording } from '../house/lines.ts';
import type { Difficulty } from '../house/tuning.ts';
import type { Game } from '../run.ts';
import { arrival, costOfRewinding } from '../saves.ts';
import { startRun } from '../start.ts';
import { MOVES_KEPT, takeBack, travelTo, worldOf } from '../undo.ts';
import { describeRoom } from '../world/describe.ts';
import { type Response, refused, type Stakes } from './action.ts';

export const undoStakes: Stakes = ({ run }) => {
  if (run.undo.length === 0) return undefined;
  return {
    question: `Undo your last move?${costOfRewinding(run)}`,
    command: 'undo',
    alwaysAsks: run.challenge === 'first-try',
  };
};

export function undo(game: Game): Response {
  if (!takeBack(game.run)) {
    return refused(`There is nothing to undo. The house remembers ${MOVES_KEPT} moves at most.`);
  }
  return arrival(game, 'Undone. The clock ticks backwards, and looks ill.');
}

export const restartStakes: Stakes = ({ content, run }) => {
  let question = 'Give up this hunt unscored, and start a new one with everything hidden afresh?';
  if (run.daily || run.challenge || content.house.isFixed) {
    const other = run.challenge ? 'challenge' : 'house';
    const what = run.daily ? 'daily challenge' : other;
    question = `Start this ${what} again? Only a first try counts, so it would be practice.`;
  }
  return { question, command: 'restart', alwaysAsks: true };
};

/** A challenge or a fixed house keeps its seed. Any other hunt gets a new one, which can count again. */
export function restart(game: Game): Response {
  return beginAgain(game, game.run.difficulty);
}

export const easyStakes: Stakes = ({ content, run }) => {
  if (run.difficulty === 'easy') return undefined;
  const turnsPractice =
    run.challenge === 'first-try' ||
    (!run.practice && (run.daily !== undefined || content.house.isFixed));
  const hasProgress = run.visited.length > 1 || run.opened.length > 0 || run.mostCarried > 0;
  const cost = turnsPractice ? ' That would be practice, off the leaderboard.' : '';
  const question = `Give up this hunt unscored, and start again on Easy?${cost}`;
  return { question, command: 'easy', alwaysAsks: hasProgress || turnsPractice };
};

export function easy(game: Game): Response {
  if (game.run.difficulty !== 'easy') return beginAgain(game, 'easy');
  return refused('This is Easy already. A [hint|hint] may help.');
}

/** What `help` ends with, whatever the house's own wording. */
export function offerOfEasy({ run, host }: Game): string[] {
  return host?.offersEasy && run.difficulty !== 'easy'
    ? ['Too hard? [Start again on Easy|easy].']
    : [];
}

function beginAgain(game: Game, difficulty: Difficulty): Response {
  const { content, run, host } = game;
  if (!host) return refused('There is no other house to go to.');
  const { untimed, daily, challenge, seed, costume, costumeActs } = run;
  const { isFixed } = content.house;
  const house =
    daily || challenge || isFixed
      ? { seed, challenge, drawList: daily !== undefined && !isFixed, practice: true }
      : { seed: host.freshSeed() };
  const fresh = startRun(content, { difficulty, untimed, costume, costumeActs, ...house });
  travelTo(run, worldOf({ ...fresh, daily }));
  Object.assign(run, { practice: fresh.practice, undo: [], memory: fresh.memory });

  const news = wording(game, 'restart');
  if (run.practice) return arrival(game, news);
  return { outcome: 'done', text: `${news} This hunt counts.\n${describeRoom(game)}` };
}
