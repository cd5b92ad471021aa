import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Player } from '../../../db/portal/players.ts';
import type { Storage } from '../../../db/storage.ts';
import { outage, refusalFor } from '../../http/errors.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import type { Leaderboards } from '../boards/leaderboards.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Players } from './players.ts';

/** A batch ends at whichever comes first, and matches run in the gaps. */
const BATCH = { ms: 4, steps: 50 };
const RETRY_MS = 10_000;

interface RemovalNeeds {
  storage: Storage;
  clock: Clock;
  log: Log;
  players: Players;
  leaderboards: Leaderboards;
  catalogue: Catalogue;
}

/**
 * Deletes players, and joins guests to accounts, a batch at a time. The decision is stored first,
 * so whatever a crash or a fault interrupts is finished later.
 */
export class Removals {
  readonly #needs: RemovalNeeds;
  readonly #underWay = new Map<number, Promise<void>>();
  #cancelRetry: (() => void) | undefined;
  #isStopped = false;

  constructor(needs: RemovalNeeds) {
    this.#needs = needs;
    this.#resume();
  }

  erase(playerId: number): Promise<void> {
    const { storage, clock, players } = this.#needs;
    storage.transaction(() => {
      storage.removals.remove(playerId);
      storage.removals.add({ playerId, heirId: null });
      storage.removals.blank(playerId, clock.now());
      storage.sessions.removeAllOf(playerId);
    });
    players.events.emit('expelled', playerId, 'left');
    return this.#finish(playerId);
  }

  merge(guestId: number, account: Player): Promise<void> {
    this.#needs.storage.removals.add({ playerId: guestId, heirId: account.id });
    return this.#finish(guestId);
  }

  /** Leaves the rest for the next start, and lets the requests that wait for it be refused. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancelRetry?.();
    await Promise.allSettled(this.#underWay.values());
    await nextTurn();
  }

  #resume(): void {
    this.#cancelRetry = undefined;
    for (const playerId of this.#needs.storage.removals.playerIds()) {
      this.#finish(playerId).catch((error) => {
        if (!refusalFor(error)) this.#needs.log.error(error, 'A deletion or merge has to wait');
      });
    }
  }

  #finish(playerId: number): Promise<void> {
    const work =
      this.#underWay.get(playerId) ??
      this.#work(playerId).finally(() => this.#underWay.delete(playerId));
    this.#underWay.set(playerId, work);
    return work;
  }

  async #work(playerId: number): Promise<void> {
    try {
      do {
        await nextTurn();
        if (this.#isStopped) throw outage('restarting');
      } while (this.#workSome(playerId));
    } catch (error) {
      this.#retryLater();
      throw error;
    }
  }

  /** False once there is no more to do for now. */
  #workSome(playerId: number): boolean {
    const { removals, players } = this.#needs.storage;
    const heirId = removals.find(playerId)?.heirId;
    // An account that has been deleted meanwhile takes its guest with it.
    const heir = heirId ? players.find(heirId) : undefined;
    const step = heir
      ? () => removals.moveSome(playerId, heir.id)
      : () => removals.deleteSome(playerId);
    if (this.#batchOf(step)) return true;
    if (heir) this.#completeMerge(playerId, heir);
    else this.#completeErasure(playerId);
    return false;
  }

  #batchOf(step: () => boolean): boolean {
    const { storage, clock } = this.#needs;
    const until = clock.monotonic() + BATCH.ms;
    return storage.transaction(() => {
      for (let steps = 1; step(); steps++) {
        if (steps >= BATCH.steps || clock.monotonic() >= until) return true;
      }
      return false;
    });
  }

  #completeMerge(guestId: number, account: Player): void {
    const { storage, leaderboards, players, catalogue } = this.#needs;
    const stores = Object.values({ ...storage.playerData, ...catalogue.playerData });
    storage.transaction(() => {
      for (const store of stores) store.reassign(guestId, account.id);
      storage.players.remove(guestId);
      storage.removals.remove(guestId);
      leaderboards.rebuild(account.id);
    });
    players.events.emit('merged', guestId, account);
    if (account.bannedAt !== null) players.events.emit('expelled', account.id, 'banned');
  }

  #completeErasure(playerId: number): void {
    const { storage, players } = this.#needs;
    storage.players.remove(playerId);
    players.events.emit('deleted', playerId);
    if (storage.removals.emptyLog()) storage.removals.remove(playerId);
    else this.#retryLater();
  }

  #retryLater(): void {
    if (this.#isStopped) return;
    this.#cancelRetry ??= this.#needs.clock.after(RETRY_MS, () => this.#resume());
  }
}
