/** How the houses are offered to a player: on the shelf, in the story and on the front page. */
import type { HuntProgressStore } from '../../../../db/hunt/progress.ts';
import type { Player } from '../../../../db/portal/players.ts';
import type { Calendar } from '../../../platform/calendar.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Leaderboards } from '../../../portal/boards/leaderboards.ts';
import type { PosterOffer } from '../../../portal/listing.ts';
import {
  CHAPTERS,
  GENERATED,
  type HouseSet,
  RADLEY,
  type Scene,
  SEASONS,
} from '../houses/built-in.ts';
import { DIFFICULTIES, DIFFICULTY_TITLES, type Difficulty } from '../rules/index.ts';
import { boardOf } from './boards.ts';
import { type Houses, usualDifficultyOf } from './houses.ts';
import { seasonOn } from './seasons.ts';

const NEW_HOUSE = {
  title: 'A new house',
  blurb: 'New rooms, new puzzles and a new owner to wake, every time.',
};

export interface Cover {
  houseId: string;
  title: string;
  blurb: string;
  /** The name of its first room's drawing. */
  picture: string | undefined;
  usualDifficulty: Difficulty;
  isWon: boolean;
  isInSeason: boolean;
  /** The player's highest, on whichever of its boards. */
  best: { score: number; rank: number; boardId: string } | undefined;
}

export interface Chapter extends Cover {
  number: number;
  isLocked: boolean;
}

export interface Story {
  chapters: Chapter[];
  /** The number of the scene that the player has got to. */
  reached: number;
  isFinished: boolean;
}

interface Services {
  set: HouseSet;
  houses: Houses;
  progress: HuntProgressStore;
  leaderboards: Leaderboards;
  calendar: Calendar;
}

export const LEVELS = DIFFICULTIES.map((id) => ({ id, title: DIFFICULTY_TITLES[id] }));

/** Scenes count from 1. Each comes before the chapter of its number, and the last is the epilogue. */
export const EPILOGUE = CHAPTERS.length + 1;

export function pathOfSceneAfter(houseId: string): string | undefined {
  const number = CHAPTERS.indexOf(houseId) + 1;
  return number > 0 ? `/hunt/story?scene=${number + 1}` : undefined;
}

export class HousePicker {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** What Play would start comes first, and then whatever is in season. */
  coversFor(player: Player | undefined): Cover[] {
    const won = this.#wonBy(player);
    const seasons = SEASONS.filter((id) => id in this.#services.set.written)
      .map((id) => this.#cover(id, player, won))
      .sort((a, b) => Number(b.isInSeason) - Number(a.isInSeason));
    const halloween = won.has(RADLEY) ? [GENERATED, RADLEY] : [RADLEY, GENERATED];
    return [...halloween.map((id) => this.#cover(id, player, won)), ...seasons];
  }

  storyFor(player: Player | undefined): Story {
    const { set, houses } = this.#services;
    const won = this.#wonBy(player);
    const chapters = CHAPTERS.filter((id) => id in set.written).map((id) => ({
      ...this.#cover(id, player, won),
      number: CHAPTERS.indexOf(id) + 1,
      isLocked: houses.lockOn(id, won) !== undefined,
    }));
    const next = chapters.find(({ isWon }) => !isWon);
    return { chapters, reached: next?.number ?? EPILOGUE, isFinished: !next };
  }

  /** Refuses one that would give the story away. */
  scene({ chapters, reached }: Story, number: number): Scene {
    const scene = this.#services.set.scenes[number - 1];
    if (!scene || chapters.length === 0) throw new Refusal('missing', 'There is no such scene.');
    if (number <= reached) return scene;
    throw new Refusal('conflict', `That scene comes later. You have chapter ${reached} to win.`);
  }

  posterFor(player: Player | undefined): PosterOffer {
    const { set, calendar } = this.#services;
    const form = (fields: Record<string, string>): { action: string; fields: typeof fields } => ({
      action: '/hunt/runs',
      fields,
    });
    const isNewcomer = !this.#wonBy(player).has(RADLEY);
    const houseId = isNewcomer ? RADLEY : GENERATED;
    const season = seasonOn(calendar.today());
    const seasonal = season && set.written[season]?.content.house;
    return {
      pitch: isNewcomer ? undefined : 'A house you have never seen, every time.',
      play: form({ house: houseId, difficulty: 'normal' }),
      other: { label: 'Start on Easy', ...form({ house: houseId, difficulty: 'easy' }) },
      link: { label: 'Make your own', path: '/hunt/houses' },
      featured: seasonal && {
        tag: 'In season',
        title: seasonal.title,
        picture: `hunt/art/rooms/${this.#pictureOf(season)}.svg`,
        ...form({ house: season }),
      },
    };
  }

  #cover(houseId: string, player: Player | undefined, won: ReadonlySet<string>): Cover {
    const { set, calendar } = this.#services;
    const { title, blurb } = set.written[houseId]?.content.house ?? NEW_HOUSE;
    return {
      houseId,
      title,
      blurb,
      picture: this.#pictureOf(houseId),
      usualDifficulty: usualDifficultyOf(houseId),
      isWon: won.has(houseId),
      isInSeason: seasonOn(calendar.today()) === houseId,
      best: player && this.#bestOf(player, houseId),
    };
  }

  /** Every generated house starts in one of the library's streets. */
  #pictureOf(houseId: string): string | undefined {
    const { written, library } = this.#services.set;
    const house = written[houseId]?.content.house;
    if (house) return house.rooms[house.startRoom]?.picture;
    return Object.entries(library.rooms).find(([, { role }]) => role === 'street')?.[0];
  }

  #bestOf(player: Player, houseId: string): Cover['best'] {
    const boardIds = new Set(DIFFICULTIES.map((difficulty) => boardOf(houseId, difficulty).id));
    const bests = [...boardIds].flatMap((board) => {
      const row = this.#services.leaderboards.rowOf({ game: 'hunt', board, period: 'all' }, player);
      return row ? { score: row.value, rank: row.rank, boardId: board } : [];
    });
    return bests.sort((a, b) => b.score - a.score)[0];
  }

  #wonBy(player: Player | undefined): ReadonlySet<string> {
    return player ? this.#services.progress.housesWonBy(player.id) : new Set();
  }
}
