import { type Content, lookUp } from '../content/content.ts';
import type { EndingView } from '../hunt-view.ts';
import type { Game, Run } from '../run.ts';
import { announce } from '../transcript.ts';
import { eatenCandy, holdsEveryCandy } from './candy.ts';
import { isListComplete, stillToFind, wasListCompletedByHalfTime } from './list.ts';
import { carriedCandy } from './places.ts';
import { finalScore } from './score.ts';

type Verdict = Pick<EndingView, 'outcome' | 'title' | 'story' | 'won'>;

function hasSomethingToShow({ content, run }: Game): boolean {
  return run.list.length - stillToFind(run).length >= content.gameData.emptyHandedBelow;
}

/** Best first. */
const VERDICTS: readonly (Verdict & { applies(game: Game): boolean })[] = [
  {
    outcome: 'perfect',
    title: 'Perfect Victory',
    story:
      'You have stripped the place to the last wrapper. The house will tell stories about you.',
    won: true,
    applies: holdsEveryCandy,
  },
  {
    outcome: 'time',
    title: 'Time Victory',
    story: 'You ticked off the list before the house had finished clearing its throat.',
    won: true,
    applies: (game) => isListComplete(game.run) && wasListCompletedByHalfTime(game),
  },
  {
    outcome: 'complete',
    title: 'Complete Victory',
    story: 'You walk home with the whole list. Behind you, an upstairs curtain waves goodbye.',
    won: true,
    applies: ({ run }) => isListComplete(run),
  },
  {
    outcome: 'time-out',
    title: 'Home Early',
    story: 'Nobody called you in. You just thought that you heard the stairs count you.',
    won: false,
    applies: (game) => game.run.untimed && hasSomethingToShow(game),
  },
  {
    outcome: 'time-out',
    title: 'Time Out',
    story: 'You call time yourself, and hear the rest of the list rustling all the way home.',
    won: false,
    applies: (game) => game.run.ended === 'home' && hasSomethingToShow(game),
  },
  {
    outcome: 'time-out',
    title: 'Time Out',
    story: 'So nearly. All the way home you can hear the rest of the list rustling.',
    won: false,
    applies: hasSomethingToShow,
  },
];

const EMPTY_HANDED: Verdict = {
  outcome: 'empty-handed',
  title: 'Empty Handed',
  story:
    'The list is what counts, and the house has kept most of it. At home, somebody offers you raisins.',
  won: false,
};

/** Ends a hunt from outside it, as going home would. */
export function giveUp(content: Content, run: Run): void {
  Object.assign(run, { ended: 'home', paused: false });
  announce({ content, run }, 'You call it a night, and go home with what you have.');
}

export function scoreOnGivingUp(content: Content, run: Run): number {
  return finalScore({ content, run }).total;
}

export function endingOf(game: Game): EndingView | undefined {
  const { content, run } = game;
  if (!run.ended) return undefined;
  const { outcome, title, story, won } = VERDICTS.find((row) => row.applies(game)) ?? EMPTY_HANDED;
  const found = carriedCandy(game).map(({ name }) => name);
  const eaten = eatenCandy(game).map(({ name }) => name);
  const missed = stillToFind(run).map((id) => lookUp(content.items, id).name);
  return { outcome, title, story, won, ...finalScore(game), found, eaten, missed };
}
