import type { Publication } from '../../../../db/hunt/publications.ts';
import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import type { Log } from '../../../platform/log.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Seed } from '../../../platform/seed.ts';
import type { DailyStart } from '../../../portal/daily/daily.ts';
import { draftTestedIn, houseCodeIn, isPublished } from '../house-ids.ts';
import { CHAPTERS, GENERATED, type HouseSet, RADLEY } from '../houses/built-in.ts';
import {
  COSTUME_IDS,
  type CostumeId,
  type Difficulty,
  generateHouse,
  type HouseOrder,
} from '../rules/index.ts';
import {
  type Revision,
  type Revisions,
  revisionFrom,
  revisionOf,
  writtenRevision,
} from './revisions.ts';
import { costumeInTurnOn } from './wardrobe.ts';

export const DAILY_DIFFICULTY = 'normal';

/** Where a run is played. */
export interface Venue {
  /** A built-in house's id or a published one's code, which decides its boards. Generated houses share one. */
  houseId: string;
  house: Revision;
}

type Day = Pick<DailyStart, 'day' | 'seed'>;

/** Easter is for children. */
export function usualDifficultyOf(houseId: string): Difficulty {
  return houseId === 'easter' ? 'easy' : 'normal';
}

export function isOpen({ isWithdrawn, isHidden, isAuthorBanned }: Publication): boolean {
  return !isWithdrawn && !isHidden && !isAuthorBanned;
}

/** It does not say which, since a house that is not open is nobody else's business. */
export function noSuchHouse(): Refusal {
  return new Refusal(
    'missing',
    'No house has that code. Check its eight letters. If they are right, it has been taken down.',
  );
}

/** The one place where a name becomes a house to play in. */
export class Houses {
  readonly #set: HouseSet;
  readonly #storage: HuntStorage;
  readonly #revisions: Revisions;
  readonly #log: Log;
  #daily: { day: string; venue: Venue } | undefined;

  constructor(set: HouseSet, storage: HuntStorage, revisions: Revisions, log: Log) {
    this.#revisions = revisions;
    this.#log = log;
    this.#set = set;
    this.#storage = storage;
  }

  /** Ignores case, spaces and punctuation, and refuses what is neither a house's name nor a code. */
  idCalled(name: string): string {
    const ids = [...Object.keys(this.#set.written), GENERATED];
    const id = ids.find((id) => lettersOf(id) === lettersOf(name)) ?? houseCodeIn(name);
    if (id) return id;
    throw new Refusal('invalid', `The house must be one of: ${ids.join(', ')}, or a house’s code.`);
  }

  /** Nothing, unless the house is open to players. */
  published(code: string): Publication | undefined {
    const house = this.#storage.huntPublications.find(code);
    return house && isOpen(house) ? house : undefined;
  }

  /** Whether the player wrote the house or has copied it. */
  knowsAnswers(playerId: number, houseId: string): boolean {
    if (isPublished(houseId)) return this.#storage.huntInsiders.has(playerId, houseId);
    return draftTestedIn(houseId) !== undefined;
  }

  /** The chapter that the player has yet to win, if that keeps this house shut. */
  lockOn(houseId: string, won: ReadonlySet<string>): string | undefined {
    const chapters = CHAPTERS.filter((id) => id in this.#set.written);
    const before = chapters[chapters.indexOf(houseId) - 1];
    return before === undefined || won.has(before) ? undefined : before;
  }

  /** A house for a new run. Refuses a chapter that the player has not reached. */
  open(playerId: number, houseId: string, order: { seed: Seed; difficulty: Difficulty }): Venue {
    if (houseId === GENERATED) return this.#generate(order);
    if (isPublished(houseId)) return this.#openPublished(houseId);
    const lock = this.lockOn(houseId, this.#storage.huntProgress.housesWonBy(playerId));
    if (!lock) return { houseId, house: this.written(houseId) };
    const number = CHAPTERS.indexOf(lock) + 1;
    throw new Refusal(
      'conflict',
      `That chapter opens when you have won chapter ${number}. If you won it with an account, sign in.`,
    );
  }

  /** A written house as its files now have it. */
  written(houseId: string): Revision {
    const checked = this.#set.written[houseId];
    if (!checked) throw new RangeError(`There is no house called ${houseId}`);
    return writtenRevision(checked);
  }

  /** The house of a day's challenge. Looking at it stores nothing. */
  ofTheDay({ day, seed }: Day): Venue {
    if (this.#daily?.day !== day) this.#daily = { day, venue: this.#findDaily({ day, seed }) };
    return this.#daily.venue;
  }

  /** What everyone wears to a day's challenge. */
  costumeOfTheDay(day: string): CostumeId {
    const kept = this.#storage.huntDailies.find(day);
    return COSTUME_IDS.find((id) => id === kept?.costume) ?? costumeInTurnOn(day);
  }

  /** Call in the transaction that adds a try. From then on, no change to the library affects the day. */
  openDaily(challenge: Day): Venue {
    const venue = this.ofTheDay(challenge);
    this.#storage.huntDailies.add(
      challenge.day,
      venue.house.gzipped,
      this.costumeOfTheDay(challenge.day),
    );
    return venue;
  }

  #openPublished(code: string): Venue {
    const house = this.published(code);
    if (!house) throw noSuchHouse();
    const read = (): Buffer | undefined => this.#storage.huntPublications.documentOf(code);
    return { houseId: code, house: this.#revisions.get(house.revision, read) };
  }

  #findDaily({ day, seed }: Day): Venue {
    const kept = this.#storage.huntDailies.find(day);
    if (kept?.document === null) return { houseId: RADLEY, house: this.written(RADLEY) };
    try {
      if (kept) return { houseId: GENERATED, house: revisionFrom(kept.document) };
    } catch (error) {
      // The front page shows the challenge, and must not go down with it.
      this.#log.error(error, 'The daily hunt’s house cannot be read, so it is generated again');
    }
    return this.#generate({ seed, difficulty: DAILY_DIFFICULTY, hasTwist: true });
  }

  #generate(order: HouseOrder): Venue {
    return { houseId: GENERATED, house: revisionOf(generateHouse(this.#set.library, order)) };
  }
}

function lettersOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
