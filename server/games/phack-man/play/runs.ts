import type { PhackRunRow } from '../../../../db/phack-man/runs.ts';
import { ArenaClosed, type ArenaHandle } from '../../../arena/handle.ts';
import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { closeSocket } from '../../../arena/socket.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { GameServices } from '../../module.ts';
import type { RunContract, RunStatus } from '../arena.ts';
import { applyCommand, type Command } from '../rules/commands.ts';
import { type Progress, progressOf } from '../rules/model/score.ts';
import type { State } from '../rules/model/state.ts';
import type { Duty } from '../rules/screens/roll-call.ts';
import { type Screen, screenOf } from '../rules/screens/screen.ts';
import { pauseUnattended, stopTime } from '../rules/systems/phases.ts';
import {
  isRaceRun,
  type RunKey,
  type SeatedRun,
  type StoredRuns,
  type Terms,
} from './stored-runs.ts';

export interface CrewMember {
  seat: Seat;
  duty: Duty;
  /** Missing once they have left. */
  player: { playerId: number; name: string } | undefined;
}

/** All that a run's pages may show. */
export interface RunSnapshot extends Terms {
  run: SeatedRun;
  /** By seat. */
  crew: CrewMember[];
  screen: Screen;
  /** Its arena stopped at a fault, so it has gone back to its last checkpoint. */
  wasInterrupted: boolean;
}

export interface RunStanding {
  floor: number;
  score: number;
  isOver: boolean;
  /** By seat. Empty unless the run is live. */
  duties: readonly Duty[];
}

export class DamagedRun extends Refusal {
  constructor() {
    super('conflict', 'This run cannot be opened: it is damaged, or a newer arcade stored it.');
  }
}

interface LiveRun {
  arena: ArenaHandle<RunContract>;
  status: RunStatus;
  /** Sockets that wait for the arena's word, and their seats. */
  arriving: Map<Upgrade, Seat>;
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
  /** Runs whose place in the arcade is their room's. */
  readonly #placed = new Set<string>();

  constructor(services: GameServices, stored: StoredRuns) {
    const { capacity, players } = services;
    this.#services = services;
    this.#stored = stored;
    capacity.count({ taken: () => [...this.#live.keys()].filter(this.#needsPlace).length });
    players.events.on('deleted', () => this.#turnOutUnseated());
    players.events.on('merged', () => this.#turnOutUnseated());
    players.events.on('expelled', (playerId) => {
      for (const id of this.#live.keys()) void this.stopPlaying({ playerId, id });
    });
  }

  get liveCount(): number {
    return this.#live.size;
  }

  requireOwner(key: RunKey): void {
    this.#stored.require(key);
  }

  /** For a run that is played in a room. Call the result when it no longer is. */
  holdPlace(id: string): () => void {
    this.#placed.add(id);
    return () => void this.#placed.delete(id);
  }

  async snapshot(key: RunKey): Promise<RunSnapshot> {
    const run = this.#stored.require(key);
    const { id, seat } = run;
    const terms = this.#stored.termsOf(run);
    const screen = await this.#reach(
      id,
      (arena) => arena.command('screen', { seat, practice: terms.practice }),
      (state) => screenOf(state, seat, terms.practice),
    );
    const wasInterrupted = this.#interrupted.has(id);
    return { run, ...terms, crew: this.#crewOf(run), screen, wasInterrupted };
  }

  /** Resolves once the outcome is stored, or is waiting in the backlog. */
  async apply(key: RunKey, command: Command): Promise<void> {
    const { id, seat } = this.#stored.require(key);
    await this.#reach(
      id,
      (arena) => arena.command('apply', { seat, command }),
      (state) => {
        if (state.phase === 'over') return;
        const refusal = applyCommand(state, seat, command);
        if (refusal) throw new Refusal('conflict', refusal);
        this.#stored.save(id, state);
      },
    );
    // A hidden tab pauses by itself, which is no sign that its player has read of the fault.
    if (command.kind !== 'pause') this.#interrupted.delete(id);
  }

  /** Nobody can end a run for their mates. Whoever has any leaves it to them. */
  async giveUp(key: RunKey): Promise<'left' | 'ended'> {
    if (this.#stored.hasMates(key)) await this.stopPlaying(key);
    // Asked again, since the last of them may have left meanwhile.
    if (this.#stored.hasMates(key)) {
      this.leave(key);
      return 'left';
    }
    await this.apply(key, { kind: 'giveUp' });
    return 'ended';
  }

  /** For a player who has mates. Await `stopPlaying` first, so that their score is up to date. */
  leave(key: RunKey): void {
    const { id, seat } = this.#stored.require(key);
    this.#stored.leave(key);
    void this.#turnOut(id, seat);
  }

  /** A finished run's socket gets its last frame, and is closed. */
  async connect(key: RunKey, upgrade: Upgrade): Promise<void> {
    const { id, seat } = this.#stored.require(key);
    // A page that reloads comes back just as its old socket's going is closing the arena.
    for (let live = this.#live.get(id); live; live = this.#live.get(id)) {
      live.arriving.set(upgrade, seat);
      const isOpen = await unlessClosed(live.arena.command('expectSocket'));
      // Its player may have been signed out meanwhile, so the page must ask again.
      if (!live.arriving.delete(upgrade)) return upgrade.closed();
      if (isOpen) return live.arena.connect(seat, upgrade);
    }
    if (this.#needsPlace(id) && !this.#services.capacity.findPlace()) closeSocket(upgrade, 'full');
    else {
      const state = this.#load(id);
      if (state) this.#open(id, state).connect(seat, upgrade);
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
    return {
      floor: row.floor,
      score: live?.status.score ?? row.score,
      isOver,
      duties: live?.status.duties ?? [],
    };
  }

  /** Pauses the whole crew. A run that is not live opens paused in any case. */
  async halt(id: string): Promise<void> {
    await unlessClosed(this.#live.get(id)?.arena.command('halt'));
  }

  /** Resolves once the player has no socket to the run, and it is stored as they left it. */
  async stopPlaying(key: RunKey): Promise<void> {
    const seat = this.#stored.seatOf(key);
    if (seat === undefined) return;
    await (this.#stored.hasMates(key) ? this.#turnOut(key.id, seat) : this.close(key.id));
  }

  /** Resolves once the run is not live, and its last checkpoint is stored. */
  async close(id: string): Promise<void> {
    const live = this.#live.get(id);
    live?.arriving.clear();
    await live?.arena.close('over');
  }

  async #turnOut(id: string, seat: Seat): Promise<void> {
    const live = this.#live.get(id);
    if (!live) return;
    for (const [upgrade, wanted] of live.arriving)
      if (wanted === seat) live.arriving.delete(upgrade);
    await unlessClosed(live.arena.command('turnOut', seat));
  }

  /** A seat goes with a deleted player, or with a guest who signs in as one of their own mates. */
  #turnOutUnseated(): void {
    for (const id of this.#live.keys()) {
      const row = this.#stored.find(id);
      if (!row) void this.close(id);
      else
        for (const { seat, player } of this.#crewOf(row)) if (!player) void this.#turnOut(id, seat);
    }
  }

  #crewOf({ id, crew }: PhackRunRow): CrewMember[] {
    const seats = this.#stored.seatsOf(id);
    const duties = this.#live.get(id)?.status.duties;
    return Array.from({ length: crew }, (_, seat) => {
      const player = seats.find((one) => one.seat === seat);
      return { seat, player, duty: player ? (duties?.[seat] ?? 'away') : 'left' };
    });
  }

  /** A race holds the places of its runs. */
  readonly #needsPlace = (id: string): boolean => !isRaceRun(id) && !this.#placed.has(id);

  #open(id: string, state: State): ArenaHandle<RunContract> {
    const arena = this.#services.arenas.open<RunContract>({ game: 'phack-man', id }, state, {
      status: (status) => {
        live.status = status;
      },
      checkpoint: (checkpoint, durability) => this.#stored.save(id, checkpoint, durability),
      result: (last) => this.#stored.save(id, last),
      closed: (end) => {
        this.#live.delete(id);
        if (end === 'lost' || end === 'failed') this.#interrupted.add(id);
      },
    });
    const live: LiveRun = {
      arena,
      status: { ...progressOf(state), duties: [] },
      arriving: new Map(),
    };
    this.#live.set(id, live);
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
}

/** False if the arena closed before it could answer. */
async function unlessClosed(reply: Promise<void> | undefined): Promise<boolean> {
  try {
    await reply;
    return true;
  } catch (error) {
    if (error instanceof ArenaClosed) return false;
    throw error;
  }
}
