import { EventEmitter } from 'node:events';
import {
  ArenaClosed,
  type ArenaEnd,
  type ArenaHandle,
  type ArenaListener,
  ArenaUnreachable,
} from '../../../arena/handle.ts';
import type { Seat } from '../../../arena/protocol/arena-game.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { GameServices } from '../../module.ts';
import type { RunContract, RunStatus } from '../arena.ts';
import { type Progress, progressOf } from '../rules/model/score.ts';
import type { State } from '../rules/model/state.ts';
import type { StoredRuns } from './stored-runs.ts';

const game = 'phack-man';

export type RunArena = ArenaHandle<RunContract>;

interface LiveRun {
  arena: RunArena;
  status: RunStatus;
  /** When play that would outlast its arena was last heard of. */
  savedAtMs: number;
  /** Sockets that wait for the arena's reply, and their seats. */
  arriving: Map<Upgrade, Seat>;
  isClosing: boolean;
}

export interface Interruption {
  id: string;
  end: ArenaEnd;
  /** As its arena last reported. */
  status: RunStatus;
  /** How long ago its last checkpoint came. */
  unsavedMs: number;
}

/**
 * The runs that have an arena, including those that the last portal left on nodes. An order to a
 * node can be lost, but a status follows every such gap, and what it shows to be amiss is put right.
 */
export class LiveRuns {
  /** A run is `interrupted` when its arena goes unasked. Its pages reconnect, which opens another. */
  readonly events = new EventEmitter<{ interrupted: [Interruption] }>();
  readonly #services: GameServices;
  readonly #stored: StoredRuns;
  readonly #runs = new Map<string, LiveRun>();

  constructor(services: GameServices, stored: StoredRuns) {
    const { arenas, players } = services;
    this.#services = services;
    this.#stored = stored;
    for (const id of arenas.orphansOf(game)) {
      const row = stored.find(id);
      const arena = row && arenas.adopt({ game, id }, this.#listenerFor(id));
      if (arena) this.#add(id, arena, { score: row.score, played: true });
    }
    for (const event of ['deleted', 'merged'] as const) {
      players.events.on(event, () => {
        for (const id of this.ids) this.#disconnectUnseated(id);
      });
    }
  }

  get ids(): string[] {
    return [...this.#runs.keys()];
  }

  get size(): number {
    return this.#runs.size;
  }

  arenaOf(id: string): RunArena | undefined {
    return this.#runs.get(id)?.arena;
  }

  statusOf(id: string): RunStatus | undefined {
    return this.#runs.get(id)?.status;
  }

  open(id: string, state: State): RunArena {
    const arena = this.#services.arenas.open({ game, id }, state, this.#listenerFor(id));
    this.#add(id, arena, progressOf(state));
    return arena;
  }

  /** False if the arena closed first, as it can when a page reloads, and the socket is still the caller's. */
  async connect(id: string, seat: Seat, upgrade: Upgrade): Promise<boolean> {
    const run = this.#runs.get(id);
    if (!run) return false;
    run.arriving.set(upgrade, seat);
    const answer = await answerTo(run.arena.command('expectSocket'));
    // Its player may have been signed out meanwhile. Either way the page must ask again.
    if (!run.arriving.delete(upgrade) || answer === 'unreachable') upgrade.closed();
    else if (answer === 'done') run.arena.connect(seat, upgrade);
    else return false;
    return true;
  }

  /** Pauses the whole crew, unless the order is lost. A run that is not live opens paused. */
  async halt(id: string): Promise<void> {
    await answerTo(this.arenaOf(id)?.command('halt'));
  }

  /** Closes one seat's socket. False if the arena could not be reached. */
  async disconnectSeat(id: string, seat: Seat): Promise<boolean> {
    const run = this.#runs.get(id);
    if (!run) return true;
    for (const [upgrade, wanted] of run.arriving) if (wanted === seat) run.arriving.delete(upgrade);
    return (await answerTo(run.arena.command('disconnectSeat', seat))) !== 'unreachable';
  }

  /** Resolves once the run is not live, and the last checkpoint that will count is stored. */
  async close(id: string): Promise<void> {
    const run = this.#runs.get(id);
    if (!run) return;
    run.isClosing = true;
    run.arriving.clear();
    await run.arena.close('over');
  }

  #add(id: string, arena: RunArena, progress: Progress): void {
    this.#runs.set(id, {
      arena,
      status: { ...progress, duties: [], attended: [], isUnderWay: false, isUnused: false },
      savedAtMs: this.#services.clock.monotonic(),
      arriving: new Map(),
      isClosing: false,
    });
  }

  #listenerFor(id: string): ArenaListener<RunContract> {
    const { clock } = this.#services;
    return {
      status: (status) => {
        const run = this.#runs.get(id);
        if (!run) return;
        if (!run.status.isUnderWay) run.savedAtMs = clock.monotonic();
        run.status = status;
        if (status.isUnused) void answerTo(run.arena.command('closeIfUnused'));
        this.#disconnectUnseated(id, status.attended);
      },
      checkpoint: (checkpoint, durability) => {
        const run = this.#runs.get(id);
        if (run) run.savedAtMs = clock.monotonic();
        this.#stored.save(id, checkpoint, durability);
      },
      result: (last) => this.#stored.save(id, last),
      closed: (end) => {
        const run = this.#runs.get(id);
        this.#runs.delete(id);
        if (!run || run.isClosing || end === 'over') return;
        const unsavedMs = clock.monotonic() - run.savedAtMs;
        this.events.emit('interrupted', { id, end, status: run.status, unsavedMs });
      },
    };
  }

  /**
   * A seat goes with a player who leaves or is deleted, or with a guest who signs in as one of their
   * own mates. One who is banned keeps theirs, but may not play.
   */
  #disconnectUnseated(id: string, among?: readonly Seat[]): void {
    const row = this.#stored.find(id);
    if (!row) {
      void this.close(id);
      return;
    }
    const { players } = this.#services.storage;
    const allowed = this.#stored.seatsOf(id).filter((one) => !players.find(one.playerId)?.bannedAt);
    for (const seat of among ?? Array(row.crew).keys()) {
      if (!allowed.some((one) => one.seat === seat)) void this.disconnectSeat(id, seat);
    }
  }
}

/** For a command that is never refused. */
async function answerTo(
  reply: Promise<void> | undefined,
): Promise<'done' | 'closed' | 'unreachable'> {
  try {
    await reply;
    return 'done';
  } catch (error) {
    if (error instanceof ArenaClosed) return 'closed';
    if (error instanceof ArenaUnreachable) return 'unreachable';
    throw error;
  }
}
