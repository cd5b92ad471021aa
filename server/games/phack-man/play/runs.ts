import type { PhackRunRow } from '../../../../db/phack-man/runs.ts';
import type { Capacity } from '../../../arena/capacity.ts';
import { closeSocket, type Socket } from '../../../arena/socket.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Players } from '../../../portal/players/players.ts';
import type { GameServices } from '../../module.ts';
import type { State } from '../rules/model/state.ts';
import { type LiveNeeds, LiveRun, leaveUnattended } from './live-run.ts';
import { type KeeperNeeds, noSuchRun, RunKeeper, type Terms } from './run-keeper.ts';
import { Shelf } from './shelf.ts';

export interface RunKey {
  playerId: number;
  id: string;
}

export interface Run extends Terms {
  id: string;
  /** Secrets included. A page may show what `viewFor` would, the ledgers and the shop. */
  state: Readonly<State>;
}

/** A change to a run. If it is refused, it changes nothing and returns the reason. */
export type Act = (state: State) => unknown;

export class DamagedRun extends Refusal {
  constructor() {
    super('conflict', 'This run cannot be opened: it is damaged, or a newer arcade stored it.');
  }
}

/** What a player can do with their runs, whether one is in memory or only in storage. */
export class PhackRuns {
  readonly shelf: Shelf;
  readonly #needs: KeeperNeeds & LiveNeeds;
  readonly #keeper: RunKeeper;
  readonly #capacity: Capacity;
  readonly #live = new Map<string, LiveRun>();

  constructor(
    needs: KeeperNeeds & LiveNeeds,
    { events }: Pick<Players, 'events'>,
    capacity: Capacity,
  ) {
    this.#needs = needs;
    this.#capacity = capacity;
    capacity.count({ taken: () => this.liveCount });
    this.#keeper = new RunKeeper(needs);
    this.shelf = new Shelf(needs, this.#keeper, this.#live);
    events.on('deleted', () => {
      for (const [id, live] of this.#live) {
        if (!needs.storage.phackRuns.find(id)) live.close('over');
      }
    });
    events.on('expelled', (playerId) => {
      for (const [id, live] of this.#live) {
        if (needs.storage.phackRuns.find(id)?.playerId === playerId) live.close('over');
      }
    });
  }

  /** How many runs are in memory. */
  get liveCount(): number {
    return this.#live.size;
  }

  look(key: RunKey): Run {
    const terms = this.#keeper.termsOf(this.#rowOf(key));
    const state = this.#live.get(key.id)?.state ?? this.#load(key.id);
    if (state) return { id: key.id, ...terms, state };
    throw new DamagedRun();
  }

  /** Acts between two ticks and stores the outcome. A finished run is not acted on. */
  change(key: RunKey, act: Act): Run {
    const run = this.look(key);
    if (run.state.phase === 'over') return run;
    const refusal = act(run.state);
    if (typeof refusal === 'string') throw new Refusal('conflict', refusal);
    const live = this.#live.get(key.id);
    if (live) live.store();
    else this.#keeper.store(key.id, run.state);
    return run;
  }

  /** A finished run's socket gets its last frame, and is closed. */
  connect(key: RunKey, socket: Socket): void {
    const { id } = this.#rowOf(key);
    const live = this.#live.get(id);
    if (live) {
      live.handOver(socket);
      return;
    }
    if (!this.#capacity.findPlace()) {
      closeSocket(socket, 'full');
      return;
    }
    const owner = {
      store: (state: State) => this.#keeper.store(id, state),
      withoutSync: this.#needs.storage.writes.withoutSync,
      unloaded: () => void this.#live.delete(id),
    };
    const state = this.#load(id);
    if (state) this.#live.set(id, new LiveRun(state, socket, this.#needs, owner));
    else closeSocket(socket, 'failed');
  }

  /** Refuses anyone but the run's owner. */
  checkOwner(key: RunKey): void {
    this.#rowOf(key);
  }

  closeAll(): void {
    for (const live of this.#live.values()) live.close('stopping');
  }

  #rowOf({ playerId, id }: RunKey): PhackRunRow {
    const row = this.#needs.storage.phackRuns.find(id);
    if (row?.playerId !== playerId) throw noSuchRun();
    return row;
  }

  /** A run stored in mid-play, because the server was killed, comes back paused. */
  #load(id: string): State | undefined {
    const state = this.#keeper.load(id);
    if (state) leaveUnattended(state);
    return state;
  }
}

/** What Phack Man's routes are given. */
export interface PhackServices extends GameServices {
  phackRuns: PhackRuns;
}
