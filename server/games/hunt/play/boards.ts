/** The hunt's leaderboards: one for each difficulty of each house, and one for each chapter or published house. */
import { type Board, DAILY_BOARD, type GameListing } from '../../../portal/listing.ts';
import { isPublished } from '../house-ids.ts';
import { CHAPTERS, GENERATED, RADLEY } from '../houses/built-in.ts';
import { DIFFICULTY_TITLES, type Difficulty } from '../rules/index.ts';

const NO_PRACTICE = 'Practice runs do not count.';
const PUBLISHED_PREFIX = 'house-';
const BEST_SCORE = { unit: 'Score', tally: 'best' } as const;

const GROUPS: Readonly<Record<string, { title: string; where: string }>> = {
  [RADLEY]: { title: 'Radley House', where: 'in the Radley House' },
  [GENERATED]: { title: 'New houses', where: 'in a new house' },
  christmas: { title: 'Christmas', where: 'in the Christmas house' },
  easter: { title: 'Easter', where: 'in the Easter house' },
};

export function boardOf(houseId: string, difficulty: Difficulty): Board {
  if (isPublished(houseId)) return publishedBoard(houseId);
  const group = GROUPS[houseId];
  if (!group) return chapterBoard(houseId);
  const label = DIFFICULTY_TITLES[difficulty];
  const isRadley = houseId === RADLEY;
  return {
    id: isRadley ? difficulty : `${houseId}-${difficulty}`,
    title: isRadley ? label : `${group.title}, ${label}`,
    group: { title: group.title, label },
    about: `Each player’s best score ${group.where} on ${label}. ${NO_PRACTICE}`,
    ...BEST_SCORE,
  };
}

function chapterBoard(id: string): Board {
  const title = `Chapter ${CHAPTERS.indexOf(id) + 1}`;
  return {
    id,
    title,
    group: { title: 'Story', label: title },
    about: `Each player’s best score in this chapter, on any difficulty. ${NO_PRACTICE}`,
    noteTitle: 'Difficulty',
    ...BEST_SCORE,
  };
}

/** It is made from the code alone, so a run that outlives its house can still be scored. */
export function publishedBoard(code: string): Board {
  return {
    id: PUBLISHED_PREFIX + code.toLowerCase(),
    title: 'this house’s board',
    about: `Each player’s best score here, on any difficulty. ${NO_PRACTICE}`,
    noteTitle: 'Difficulty',
    ...BEST_SCORE,
  };
}

export function unlistedBoard(id: string): Board | undefined {
  const code = id.slice(PUBLISHED_PREFIX.length).toUpperCase();
  return id.startsWith(PUBLISHED_PREFIX) && isPublished(code) ? publishedBoard(code) : undefined;
}

/** A group opens at its first board, so that is the one most played. */
export const BOARDS: GameListing['boards'] = [
  boardOf(RADLEY, 'normal'),
  ...boardsOf(RADLEY, 'easy', 'hard', 'nightmare'),
  DAILY_BOARD,
  ...boardsOf(GENERATED, 'normal', 'easy', 'hard', 'nightmare'),
  ...boardsOf('christmas', 'normal', 'easy', 'hard', 'nightmare'),
  ...boardsOf('easter', 'easy', 'normal', 'hard', 'nightmare'),
  ...CHAPTERS.map(chapterBoard),
];

function boardsOf(houseId: string, ...difficulties: Difficulty[]): Board[] {
  return difficulties.map((difficulty) => boardOf(houseId, difficulty));
}
