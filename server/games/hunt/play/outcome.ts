/** What a run leaves in the portal: its result, its board, its achievements and its cards. */

import type { Achievement, Report } from '../../../portal/listing.ts';
import { cardsFoundIn } from '../cards/finds.ts';
import { draftTestedIn, isPlayerMade } from '../house-ids.ts';
import { CHAPTERS, GENERATED, RADLEY } from '../houses/built-in.ts';
import {
  achievementsSoFar,
  DIFFICULTY_TITLES,
  type Difficulty,
  type EndingView,
  reportOf,
} from '../rules/index.ts';
import { boardOf } from './boards.ts';
import { type LoadedRun, type RunInHouse, runPath } from './run.ts';
import type { RunServices } from './services.ts';

/** The `details` of a hunt's result. */
export interface ResultDetails extends Pick<EndingView, 'lines' | 'multipliers'> {
  difficulty: Difficulty;
  /** These three are absent from results that are older than the second house. */
  house?: string;
  houseTitle?: string;
  treasures?: string;
  /** How much treasure came home, whatever the house calls it. */
  candies: number;
  /** Null for an untimed run. */
  secondsLeft: number | null;
}

/** The rules' achievements count candy and rats. These are measured against the Radley House too. */
const RADLEY_ONLY = ['speed-runner', 'perfectionist'];

/** Each is earned by a win. */
export const HOUSE_ACHIEVEMENTS: readonly (Achievement & { earned(won: RunInHouse): boolean })[] = [
  {
    id: 'house-hunter',
    title: 'House Hunter',
    description: 'Win in a new house. Not in practice.',
    earned: ({ houseId, run }) => houseId === GENERATED && !run.practice,
  },
  {
    id: 'clean-getaway',
    title: 'Clean Getaway',
    description: 'Wake a house, and get out without being caught. Not in practice.',
    earned: ({ run }) => run.living.chase?.wasCaught === false && !run.practice,
  },
  {
    id: 'home-for-christmas',
    title: 'Home for Christmas',
    description: 'Win in the Christmas house.',
    earned: ({ houseId }) => houseId === 'christmas',
  },
  {
    id: 'good-egg',
    title: 'Good Egg',
    description: 'Win in the Easter house.',
    earned: ({ houseId }) => houseId === 'easter',
  },
  {
    id: 'the-whole-story',
    title: 'The Whole Story',
    description: 'Win the story’s last chapter.',
    earned: ({ houseId }) => houseId === CHAPTERS.at(-1),
  },
];

/** The ids of those that a run can earn before it is over. */
function achievementsIn({ houseId, house, run }: RunInHouse): string[] {
  const counts = (id: string): boolean =>
    houseId === RADLEY || (houseId === GENERATED && !RADLEY_ONLY.includes(id));
  return achievementsSoFar(house.content, run).filter(counts);
}

/** What the portal records, once the run is over. */
function reportOn(played: RunInHouse): Report | undefined {
  const { houseId, house, run } = played;
  const report = reportOf(house.content, run);
  if (!report) return undefined;
  const { title, words } = house.content.house;
  const board = boardOf(houseId, run.difficulty);
  const note = board.noteTitle && DIFFICULTY_TITLES[run.difficulty];
  const canEarn = report.won && !isPlayerMade(houseId);
  const forWinning = HOUSE_ACHIEVEMENTS.filter(({ earned }) => canEarn && earned(played));
  return {
    ...report,
    summary: houseId === RADLEY ? report.summary : `${title}: ${report.summary}`,
    entries: report.entries.map((entry) => ({ ...entry, board: board.id, note })),
    achievements: [...achievementsIn(played), ...forWinning.map(({ id }) => id)],
    details: { ...report.details, house: houseId, houseTitle: title, treasures: words.treasures },
  };
}

/** Awards what a run has earned so far, and records its result if it has ended and is no test. */
export function recordOutcome(services: RunServices, loaded: LoadedRun): void {
  const { storage, achievements, challenges, daily, results, wardrobe, clock } = services;
  const { playerId, id, houseId, run } = loaded;
  achievements.award(playerId, 'hunt', achievementsIn(loaded));

  const played = reportOn(loaded);
  if (!played) return;
  if (!draftTestedIn(houseId)) {
    const report = run.daily ? daily.reportFor('hunt', id, played) : played;
    results.record({ key: id, game: 'hunt', playerId, report, link: runPath(id) });
    if (report.entries.length > 0) storage.huntCards.addHaul(playerId, id, cardsFoundIn(loaded));
    if (run.challenge !== 'first-try') challenges.forfeit('hunt', id);
    if (report.won) storage.huntProgress.addWin(playerId, houseId, clock.now());
  }
  wardrobe.reward(loaded);
  storage.huntRuns.markFinished(playerId, id);
}
