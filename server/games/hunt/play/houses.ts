import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import type { Log } from '../../../platform/log.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Seed } from '../../../platform/seed.ts';
import type { Challenge } from '../../../portal/daily/daily.ts';
import { CHAPTERS, GENERATED, type HouseSet, RADLEY } from '../houses/built-in.ts';
import { type Difficulty, generateHouse, type HouseOrder } from '../rules/index.ts';
import { type Revision, revisionFrom, revisionOf } from './revisions.ts';

export const DAILY_DIFFICULTY = 'normal';

/** Where a run is played. */
export interface Venue {
  /** Its place on the shelf, which decides its boards. Every generated house has the same one. */
  houseId: string;
  house: Revision;
}

type Day = Pick<Challenge, 'day' | 'seed'>;

/** Easter is for children. */
export function usualDifficultyOf(houseId: string): Difficulty {
  return houseId === 'easter' ? 'easy' : 'normal';
}

/** The one place where a name becomes a house to play in. */
export class Houses {
  readonly #set: HouseSet;
  readonly #storage: HuntStorage;
  readonly #log: Log;
  readonly #written = new Map<string, Revision>();
  #daily: { day: string; venue: Venue } | undefined;

  constructor(set: HouseSet, storage: HuntStorage, log: Log) {
    this.#log = log;
    this.#set = set;
    this.#storage = storage;
  }

  /** Ignores case, spaces and punctuation, and refuses a name that is no house's. */
  idCalled(name: string): string {
    const ids = [...Object.keys(this.#set.written), GENERATED];
    const id = ids.find((id) => lettersOf(id) === lettersOf(name));
    if (id) return id;
    throw new Refusal('invalid', `The house must be one of: ${ids.join(', ')}.`);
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
    const revision = this.#written.get(houseId) ?? revisionOf(checked.document, checked.content);
    this.#written.set(houseId, revision);
    return revision;
  }

  /** The house of a day's challenge. Looking at it stores nothing. */
  ofTheDay({ day, seed }: Day): Venue {
    if (this.#daily?.day !== day) this.#daily = { day, venue: this.#findDaily({ day, seed }) };
    return this.#daily.venue;
  }

  /** Call in the transaction that adds a try. From then on, no change to the library affects the day. */
  openDaily(challenge: Day): Venue {
    const venue = this.ofTheDay(challenge);
    this.#storage.huntDailies.add(challenge.day, venue.house.gzipped);
    return venue;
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
