import { ArenaClosed, type ArenaHandle } from '../../../arena/handle.ts';
import { closeSocket } from '../../../arena/socket.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { GameServices } from '../../module.ts';
import type { RunContract } from '../arena.ts';
import { applyCommand, type Command } from '../rules/commands.ts';
import { type Progress, progressOf } from '../rules/model/score.ts';
import type { State } from '../rules/model/state.ts';
import { type Screen, screenOf } from '../rules/screens/screen.ts';
import { pauseUnattended, stopTime } from '../rules/systems/phases.ts';
import { isRaceRun, type RunKey, type StoredRuns, type Terms } from './stored-runs.ts';

const ONLY_SEAT = 0;

/** All that a run's pages may show. */
export interface RunSnapshot extends Terms {
  id: string;
  screen: Screen;
  /** Its arena stopped at a fault, so it has gone back to its last checkpoint. */
  wasInterrupted: boolean;
}

export interface RunStanding {
  floor: number;
  score: number;
  isOver: boolean;
}

export class DamagedRun extends Refusal {
  constructor() {
    super('conflict', 'This run cannot be opened: it is damaged, or a newer arcade stored it.');
  }
}

interface LiveRun {
  arena: ArenaHandle<RunContract>;
  status: Progress;
}

/**
 * Playing a run. While it has a socket it is live: its state is its arena's, and is reached only by
 * messages. At any other time the stored state is the run.
 */
export class Runs {
  readonly #services: GameServices;
  readonly #stored: StoredRuns;
  readonly #live = new Map<string, LiveRun>();
  /** Runs whose arena was lost or failed, until their player carries on. */
  readonly #interrupted = new Set<string>();
  readonly #closedByPortal = new WeakSet<ArenaHandle<RunContract>>();

  constructor(services: GameServices, stored: StoredRuns) {
    const { capacity, players } = services;
    this.#services = services;
    this.#stored = stored;
    // A race holds the places of its runs.
    capacity.count({ taken: () => [...this.#live.keys()].filter((id) => !isRaceRun(id)).length });
    players.events.on('deleted', () => this.#closeWhere((id) => !stored.find(id)));
    players.events.on('expelled', (playerId) =>
      this.#closeWhere((id) => stored.seatOf({ playerId, id }) !== undefined),
    );
  }

  get liveCount(): number {
    return this.#live.size;
  }

  requireOwner(key: RunKey): void {
    this.#stored.require(key);
  }

  async snapshot(key: RunKey): Promise<RunSnapshot> {
    const { id } = key;
    const terms = this.#stored.termsOf(this.#stored.require(key));
    const screen = await this.#reach(
      id,
      (arena) => arena.command('screen', terms),
      (state) => screenOf(state, 0, terms.practice),
    );
    return { id, ...terms, screen, wasInterrupted: this.#interrupted.has(id) };
  }

  /** Resolves once the outcome is stored, or is waiting in the backlog. */
  async apply(key: RunKey, command: Command): Promise<void> {
    const { id } = this.#stored.require(key);
    await this.#reach(
      id,
      (arena) => arena.command('apply', command),
      (state) => {
        if (state.phase === 'over') return;
        const refusal = applyCommand(state, 0, command);
        if (refusal) throw new Refusal('conflict', refusal);
        this.#stored.save(id, state);
      },
    );
    // A hidden tab pauses by itself, which is no sign that its player has read of the fault.
    if (command.kind !== 'pause') this.#interrupted.delete(id);
  }

  /** A finished run's socket gets its last frame, and is closed. */
  async connect(key: RunKey, upgrade: Upgrade): Promise<void> {
    const { id } = this.#stored.require(key);
    // A page that reloads comes back just as its old socket's going is closing the arena.
    for (let live = this.#live.get(id); live; live = this.#live.get(id)) {
      try {
        await live.arena.command('expectSocket');
        return live.arena.connect(ONLY_SEAT, upgrade);
      } catch (error) {
        if (!(error instanceof ArenaClosed)) throw error;
        // Its player may have been signed out meanwhile, so the page must ask again.
        if (this.#closedByPortal.has(live.arena)) return upgrade.closed();
      }
    }
    if (!isRaceRun(id) && !this.#services.capacity.findPlace()) closeSocket(upgrade, 'full');
    else {
      const state = this.#load(id);
      if (state) this.#open(id, state).connect(ONLY_SEAT, upgrade);
      else closeSocket(upgrade, 'failed');
    }
  }

  /** Undefined if the run is damaged. */
  progressOf(id: string): Progress | undefined {
    const live = this.#live.get(id);
    if (live) return live.status;
    const state = this.#stored.load(id);
    return state && progressOf(state);
  }

  /** Reads no state, so it is cheap enough to ask of a whole party. */
  standingOf(id: string): RunStanding | undefined {
    const row = this.#stored.find(id);
    if (!row) return undefined;
    const isOver = Boolean(row.finished);
    const live = isOver ? undefined : this.#live.get(id);
    return { floor: row.floor, score: live?.status.score ?? row.score, isOver };
  }

  /** Resolves once the run is not live, and its last checkpoint is stored. */
  async close(id: string): Promise<void> {
    const arena = this.#live.get(id)?.arena;
    if (!arena) return;
    this.#closedByPortal.add(arena);
    await arena.close('over');
  }

  #open(id: string, state: State): ArenaHandle<RunContract> {
    const arena = this.#services.arenas.open<RunContract>('phack-man', state, {
      status: (status) => this.#live.set(id, { arena, status }),
      checkpoint: (checkpoint, durability) => this.#stored.save(id, checkpoint, durability),
      result: (last) => this.#stored.save(id, last),
      closed: (end) => {
        this.#live.delete(id);
        if (end === 'lost' || end === 'failed') this.#interrupted.add(id);
      },
    });
    this.#live.set(id, { arena, status: progressOf(state) });
    return arena;
  }

  /** Acts on the run wherever it is. Its arena can close while a message is on its way there. */
  async #reach<Value>(
    id: string,
    whenLive: (arena: ArenaHandle<RunContract>) => Promise<Value>,
    whenStored: (state: State) => Value,
  ): Promise<Value> {
    for (let live = this.#live.get(id); live; live = this.#live.get(id)) {
      try {
        return await whenLive(live.arena);
      } catch (error) {
        if (!(error instanceof ArenaClosed)) throw error;
      }
    }
    const state = this.#load(id);
    if (!state) throw new DamagedRun();
    return whenStored(state);
  }

  /** A checkpoint taken in mid-play comes back paused. */
  #load(id: string): State | undefined {
    const state = this.#stored.load(id);
    if (!state) return undefined;
    pauseUnattended(state);
    // Only the pause screen tells of the fault, so even a countdown that has not begun waits.
    if (this.#interrupted.has(id) && state.phase === 'countdown') stopTime(state, 'paused');
    return state;
  }

  #closeWhere(shouldClose: (id: string) => boolean): void {
    for (const id of this.#live.keys()) if (shouldClose(id)) void this.close(id);
  }
}
