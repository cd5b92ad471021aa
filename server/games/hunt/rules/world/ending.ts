import { type Content, lookUp } from '../house/content.ts';
import type { LineName } from '../house/lines.ts';
import { wording } from '../house/lines.ts';
import { numberOf } from '../house/tuning.ts';
import type { EndingView } from '../hunt-view.ts';
import type { Game, Run } from '../run.ts';
import { announce } from '../transcript.ts';
import {
  carriedTreasure,
  eaten,
  holdsEverything,
  isListComplete,
  isWinner,
  stillToFind,
} from './items.ts';
import { finalScore } from './score.ts';
import { wasListCompletedByHalfTime } from './time.ts';

type Verdict = Pick<EndingView, 'outcome' | 'won'> & {
  title: string | { line: LineName };
  story: LineName;
};

function hasSomethingToShow(game: Game): boolean {
  const { run } = game;
  return run.list.length - stillToFind(run).length >= numberOf(game, 'emptyHandedBelow');
}

/** The first that applies. */
const VERDICTS: readonly (Verdict & { applies(game: Game): boolean })[] = [
  {
    outcome: 'time-out',
    title: { line: 'endTrappedTitle' },
    story: 'endTrapped',
    won: false,
    applies: (game) => isListComplete(game.run) && !isWinner(game),
  },
  {
    outcome: 'perfect',
    title: 'Perfect Victory',
    story: 'endPerfect',
    won: true,
    applies: holdsEverything,
  },
  {
    outcome: 'time',
    title: 'Time Victory',
    story: 'endTime',
    won: true,
    applies: (game) => isListComplete(game.run) && wasListCompletedByHalfTime(game),
  },
  {
    outcome: 'complete',
    title: 'Complete Victory',
    story: 'endComplete',
    won: true,
    applies: ({ run }) => isListComplete(run),
  },
  {
    outcome: 'time-out',
    title: 'Home Early',
    story: 'endEarly',
    won: false,
    applies: (game) => game.run.untimed && hasSomethingToShow(game),
  },
  {
    outcome: 'time-out',
    title: 'Time Out',
    story: 'endGaveUp',
    won: false,
    applies: (game) => game.run.ended === 'home' && hasSomethingToShow(game),
  },
  {
    outcome: 'time-out',
    title: 'Time Out',
    story: 'endTimeOut',
    won: false,
    applies: hasSomethingToShow,
  },
];

const EMPTY_HANDED: Verdict = {
  outcome: 'empty-handed',
  title: 'Empty Handed',
  story: 'endEmptyHanded',
  won: false,
};

/** Ends a hunt from outside it, as going home would. */
export function giveUp(content: Content, run: Run): void {
  Object.assign(run, { ended: 'home', paused: false });
  const game = { content, run };
  announce(game, wording(game, 'giveUp'));
}

export function scoreOnGivingUp(content: Content, run: Run): number {
  return finalScore({ content, run }).total;
}

export function endingOf(game: Game): EndingView | undefined {
  const { content, run } = game;
  if (!run.ended) return undefined;
  const { outcome, title, story, won } = VERDICTS.find((row) => row.applies(game)) ?? EMPTY_HANDED;
  const found = carriedTreasure(game).map(({ name }) => name);
  const meals = eaten(game).map(({ name }) => name);
  const missed = stillToFind(run).map((id) => lookUp(content.items, id).name);
  const setting = lookUp(
    content.rooms,
    story === 'endTrapped' ? run.room : content.house.startRoom,
  );
  return {
    outcome,
    title: typeof title === 'string' ? title : wording(game, title.line),
    story: wording(game, story),
    setting: { name: setting.name, picture: setting.picture },
    won,
    ...finalScore(game),
    found,
    eaten: meals,
    missed,
  };
}
