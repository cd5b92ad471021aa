/** Adds the house to what the rules report of a run: its board, its name and its achievements. */
import type { Achievement, Report } from '../../../portal/listing.ts';
import { isPlayerMade } from '../house-ids.ts';
import { CHAPTERS, GENERATED, RADLEY } from '../houses/built-in.ts';
import { achievementsSoFar, DIFFICULTY_TITLES, type Run, reportOf } from '../rules/index.ts';
import { boardOf } from './boards.ts';
import type { Venue } from './houses.ts';

type PlayedRun = Venue & { run: Run };

/** The rules' achievements count candy and rats. These are measured against the Radley House too. */
const RADLEY_ONLY = ['speed-runner', 'perfectionist'];

/** Each is earned by a win. */
export const HOUSE_ACHIEVEMENTS: readonly (Achievement & { earned(won: PlayedRun): boolean })[] = [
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
export function achievementsIn({ houseId, house, run }: PlayedRun): string[] {
  const counts = (id: string): boolean =>
    houseId === RADLEY || (houseId === GENERATED && !RADLEY_ONLY.includes(id));
  return achievementsSoFar(house.content, run).filter(counts);
}

/** What the portal records, once the run is over. */
export function reportOn(played: PlayedRun): Report | undefined {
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
