import { type NightStore, nightStore, type StoredNight } from '../../db/party/nights.ts';
import type { NightLink } from '../portal/catalogue.ts';
import type { Writer } from '../portal/faults/backlog.ts';
import type { Portal } from '../portal/portal.ts';
import { NIGHTS_PATH, type PlayedRound, type Standing } from './night.ts';
import type { Room } from './room.ts';
import { nightOf, restoreRoom, savedRoomOf, snapshotOf } from './snapshot.ts';

/** A room that has not changed for this long is not reopened: its party has gone home. */
export const STORED_ROOM_LIFE_MS = 12 * 3_600_000;

const NIGHTS_ON_A_PROFILE = 20;

export interface FinishedNight {
  id: string;
  code: string;
  finishedAt: number;
  rounds: readonly PlayedRound[];
  standings: Standing[];
  /** The player behind each member id. Not for showing. */
  playerIds: ReadonlyMap<number, number>;
}

type Services = Pick<Portal, 'storage' | 'backlog' | 'players' | 'clock' | 'log'>;

/** Keeps every open room in the database, and every finished night for good. */
export class Nights {
  readonly store: NightStore;
  readonly #services: Services;
  readonly #puts: Writer<StoredNight>;
  readonly #releases: Writer<string>;
  readonly #changed = new Set<Room>();
  readonly #storedIds = new WeakMap<Room, string>();

  constructor(services: Services) {
    const { storage, backlog, players } = services;
    this.#services = services;
    this.store = storage.open(nightStore);
    this.#puts = backlog.register('night', (night: StoredNight) => {
      // A guest may have signed in while the write waited.
      const members = night.members.map((one) => ({
        ...one,
        playerId: players.currentIdOf(one.playerId),
      }));
      this.store.put({ ...night, members });
    });
    this.#releases = backlog.register('night-release', (id: string) => this.store.release(id));
  }

  find(id: string): FinishedNight | undefined {
    const stored = this.store.find(id);
    if (!stored || stored.finishedAt === null) return undefined;
    const night = nightOf(stored);
    const people = stored.members.filter((one) => one.status !== 'kicked' && one.scores.length > 0);
    return {
      id,
      code: stored.code,
      finishedAt: stored.finishedAt,
      rounds: night.rounds,
      standings: night.standingsOf(people),
      playerIds: new Map(stored.members.map((one) => [one.id, one.playerId])),
    };
  }

  linksFor(playerId: number): NightLink[] {
    return this.store
      .finishedBy(playerId, NIGHTS_ON_A_PROFILE)
      .map(({ id, title, roundCount, finishedAt }) => ({
        title: roundCount > 1 ? `${title}, and ${roundCount - 1} more` : title,
        path: `${NIGHTS_PATH}/${id}`,
        finishedAt,
      }));
  }

  /** A burst of changes makes one write. */
  keep(room: Room): void {
    if (this.#changed.size === 0) queueMicrotask(() => this.flush());
    this.#changed.add(room);
  }

  /** Writes at once what has changed. Only the last write is synced, which syncs the rest too. */
  flush(): void {
    const { storage, log } = this.#services;
    for (const room of this.#changed) {
      this.#changed.delete(room);
      try {
        if (this.#changed.size === 0) this.#write(room);
        else storage.writes.withoutSync(() => this.#write(room));
      } catch (error) {
        log.error(error, 'A room could not be stored');
      }
    }
  }

  /** Writes all but the members and their points, without waiting for the disk. */
  checkpoint(room: Room): void {
    const { storage, clock } = this.#services;
    const { id } = room.night;
    // It must not get ahead of a whole write that is still to come.
    if (this.#changed.has(room) || this.#puts.waiting(id)) {
      this.keep(room);
      return;
    }
    try {
      const night = { id, room: JSON.stringify(savedRoomOf(room)), storedAt: clock.now() };
      storage.writes.withoutSync(() => this.store.updateRoom(night));
    } catch {
      // A whole write waits out a fault, and reports anything else.
      this.keep(room);
    }
  }

  /** The room has closed for good. */
  release(room: Room): void {
    this.flush();
    this.#release(this.#storedIds.get(room));
  }

  /** Fills a new room, from `add`, for each that was open at the last stop. */
  reopen(add: (code: string) => Room): void {
    const { storage, clock, log } = this.#services;
    for (const id of this.store.openIds()) {
      const stored = this.store.find(id);
      if (!stored?.room || clock.now() - stored.storedAt > STORED_ROOM_LIFE_MS) {
        storage.writes.withoutSync(() => this.#release(id));
        continue;
      }
      const room = add(stored.code);
      this.#storedIds.set(room, id);
      restoreRoom(room, stored).catch((error) => {
        log.error(error, 'A room could not carry on where it stopped');
        room.chat.announce('Something broke on our side, so that round does not count.');
      });
    }
  }

  #write(room: Room): void {
    const { id } = room.night;
    if (this.#storedIds.get(room) !== id) this.#release(this.#storedIds.get(room));
    this.#storedIds.set(room, id);
    const payload = snapshotOf(room, this.#services.clock.now());
    this.#puts.write({ key: id, name: 'a room’s points', payload });
  }

  #release(id: string | undefined): void {
    if (id) this.#releases.write({ key: id, name: 'a room’s closing', payload: id });
  }
}
