import type { PlayerData } from '../../../db/player-data.ts';
import type { Player } from '../../../db/portal/players.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import { BatchJobs } from '../batch-jobs.ts';
import type { Standings } from '../boards/standings.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Players } from './players.ts';

/** A batch ends at whichever comes first. */
const BATCH = { ms: 4, steps: 50 };

interface Services {
  storage: Storage;
  clock: Clock;
  log: Log;
  players: Players;
  standings: Standings;
  catalogue: Catalogue;
}

/** The two ways in which a player ceases to exist: deletion, and a guest's merge into an account. */
export class Removals {
  readonly #services: Services;
  readonly #jobs: BatchJobs;

  constructor(services: Services) {
    this.#services = services;
    this.#jobs = new BatchJobs({
      clock: services.clock,
      log: services.log,
      name: 'A deletion or merge',
      pending: () => services.storage.removals.playerIds(),
      runBatch: (playerId) => this.#runBatch(playerId),
    });
  }

  erase(playerId: number): Promise<void> {
    const { storage, clock, players } = this.#services;
    storage.transaction(() => {
      storage.removals.remove(playerId);
      storage.removals.add({ playerId, accountId: null });
      storage.removals.anonymise(playerId, clock.now());
      storage.sessions.removeAllOf(playerId);
      storage.standings.setStale(playerId, false);
    });
    players.events.emit('expelled', playerId, 'left');
    return this.#jobs.run(playerId);
  }

  async merge(guestId: number, account: Player): Promise<void> {
    const { storage, standings } = this.#services;
    storage.removals.add({ playerId: guestId, accountId: account.id });
    await this.#jobs.run(guestId);
    await standings.rebuilt(account.id);
  }

  stop(): Promise<void> {
    return this.#jobs.stop();
  }

  #runBatch(playerId: number): boolean {
    const { removals, players } = this.#services.storage;
    const accountId = removals.find(playerId)?.accountId;
    // An account that has been deleted meanwhile takes its guest with it.
    const account = accountId ? players.find(accountId) : undefined;
    const step = account
      ? () => this.#moveSome(playerId, account.id)
      : () => removals.deleteSome(playerId);
    if (this.#repeatBriefly(step)) return true;
    if (account) this.#completeMerge(playerId, account);
    else this.#completeErasure(playerId);
    return false;
  }

  /** False once `step` has run out of work. */
  #repeatBriefly(step: () => boolean): boolean {
    const { storage, clock } = this.#services;
    const until = clock.monotonic() + BATCH.ms;
    return storage.transaction(() => {
      for (let steps = 1; step(); steps++) {
        if (steps >= BATCH.steps || clock.monotonic() >= until) return true;
      }
      return false;
    });
  }

  #moveSome(guestId: number, accountId: number): boolean {
    return (
      this.#stores.some((store) => store.reassignSome?.(guestId, accountId)) ||
      this.#services.storage.removals.deleteSomeStandings(guestId)
    );
  }

  #completeMerge(guestId: number, account: Player): void {
    const { storage, standings, players } = this.#services;
    const avatar = account.avatar ?? storage.players.find(guestId)?.avatar ?? null;
    storage.transaction(() => {
      storage.players.setAvatar(account.id, avatar);
      for (const store of this.#stores) store.reassign(guestId, account.id);
      storage.players.remove(guestId);
      storage.removals.remove(guestId);
      standings.rebuild(account.id);
    });
    players.events.emit('merged', guestId, { ...account, avatar });
    if (account.bannedAt !== null) players.events.emit('expelled', account.id, 'banned');
  }

  #completeErasure(playerId: number): void {
    const { storage, players } = this.#services;
    storage.players.remove(playerId);
    players.events.emit('deleted', playerId);
    if (storage.removals.emptyLog()) storage.removals.remove(playerId);
    else this.#jobs.retryLater();
  }

  get #stores(): PlayerData[] {
    const { storage, catalogue } = this.#services;
    return Object.values({ ...storage.playerData, ...catalogue.playerData });
  }
}
