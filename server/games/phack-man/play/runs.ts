import type { PhackRunRow } from '../../../../db/phack-man/runs.ts';
import { ArenaClosed, ArenaUnreachable } from '../../../arena/handle.ts';
import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { closeSocket } from '../../../arena/socket.ts';
import { outage } from '../../../http/errors.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { GameServices } from '../../module.ts';
import { checkpointOf } from '../checkpoint.ts';
import { applyCommand, type Command } from '../rules/commands.ts';
import { type Progress, progressOf } from '../rules/model/score.ts';
import type { State } from '../rules/model/state.ts';
import type { Duty } from '../rules/screens/roll-call.ts';
import { type Screen, screenOf } from '../rules/screens/screen.ts';
import { pauseUnattended, stopTime } from '../rules/systems/phases.ts';
import type { LiveRuns, RunArena } from './live-runs.ts';
import {
  isRaceRun,
  type RunKey,
  type SeatedRun,
  type StoredRuns,
  type Terms,
} from './stored-runs.ts';

interface CrewMember {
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
  /** It is live, and no screen covers it. */
  isUnderWay: boolean;
  /** It is live, and somebody's socket is answering. */
  isAttended: boolean;
}

export const AT_THE_START: RunStanding = {
  floor: 1,
  score: 0,
  isOver: false,
  duties: [],
  isUnderWay: false,
  isAttended: false,
};

export class DamagedRun extends Refusal {
  constructor() {
    super('conflict', 'This run cannot be opened: it is damaged, or a newer arcade stored it.');
  }
}

/**
 * Playing a run. While it has a socket it is live: its state is its arena's, and is reached only by
 * messages. At any other time the stored state is the run.
 */
export class Runs {
  readonly #services: GameServices;
  readonly #stored: StoredRuns;
  readonly #live: LiveRuns;
  /** Runs whose arena was lost or failed, until their player carries on. */
  readonly #interrupted = new Set<string>();
  /** Runs whose place in the arcade is their room's. */
  readonly #placed = new Set<string>();
  #isStopping = false;

  constructor(services: GameServices, stored: StoredRuns, live: LiveRuns) {
    const { capacity, players, log } = services;
    this.#services = services;
    this.#stored = stored;
    this.#live = live;
    capacity.count({ taken: () => live.ids.filter(this.#needsPlace).length });
    live.events.on('interrupted', ({ id, end }) => {
      if (end === 'lost' || end === 'failed') this.#interrupted.add(id);
    });
    players.events.on('expelled', (playerId) => {
      for (const id of live.ids) {
        this.#stopPlaying({ playerId, id }).catch((error) =>
          log.error(error, 'A run of Phack Man could not be rid of a player'),
        );
      }
    });
  }

  /** From now on, a run that is not live here may be live on a node. */
  stop(): void {
    this.#isStopping = true;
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
        this.#stored.save(id, checkpointOf(state));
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
    void this.#live.disconnectSeat(id, seat);
  }

  /** A finished run's socket gets its last frame, and is closed. */
  async connect(key: RunKey, upgrade: Upgrade): Promise<void> {
    const { id, seat } = this.#stored.require(key);
    while (this.#live.arenaOf(id)) if (await this.#live.connect(id, seat, upgrade)) return;
    if (this.#needsPlace(id) && !this.#services.capacity.findPlace()) closeSocket(upgrade, 'full');
    else {
      const state = this.#load(id);
      if (state) this.#live.open(id, state).connect(seat, upgrade);
      else closeSocket(upgrade, 'failed');
    }
  }

  /** Undefined if the run is damaged. */
  progressOf(id: string): Progress | undefined {
    const status = this.#live.statusOf(id);
    if (status) return status;
    const state = this.#stored.load(id);
    return state && progressOf(state);
  }

  /** Reads no state, so it is cheap enough to ask of a whole party. */
  standingOf(id: string): RunStanding | undefined {
    const row = this.#stored.find(id);
    if (!row) return undefined;
    const isOver = Boolean(row.finished);
    const status = isOver ? undefined : this.#live.statusOf(id);
    return {
      floor: row.floor,
      score: status?.score ?? row.score,
      isOver,
      duties: status?.duties ?? [],
      isUnderWay: status?.isUnderWay ?? false,
      isAttended: Boolean(status?.attended.length),
    };
  }

  /** Pauses the whole crew. The order can be lost, which `isUnderWay` shows. */
  halt(id: string): Promise<void> {
    return this.#live.halt(id);
  }

  /** Resolves once the player has no socket to the run, and it is stored as they left it. */
  async stopPlaying(key: RunKey): Promise<void> {
    if (!(await this.#stopPlaying(key))) throw new ArenaUnreachable();
  }

  /** Resolves once the run is not live, and its last checkpoint is stored. */
  close(id: string): Promise<void> {
    return this.#live.close(id);
  }

  /** False if their crew's arena could not be reached. */
  async #stopPlaying(key: RunKey): Promise<boolean> {
    const seat = this.#stored.seatOf(key);
    if (seat === undefined) return true;
    if (this.#stored.hasMates(key)) return this.#live.disconnectSeat(key.id, seat);
    await this.close(key.id);
    return true;
  }

  #crewOf({ id, crew }: PhackRunRow): CrewMember[] {
    const seats = this.#stored.seatsOf(id);
    const duties = this.#live.statusOf(id)?.duties;
    return Array.from({ length: crew }, (_, seat) => {
      const player = seats.find((one) => one.seat === seat);
      return { seat, player, duty: player ? (duties?.[seat] ?? 'away') : 'left' };
    });
  }

  /** A race holds the places of its runs. */
  readonly #needsPlace = (id: string): boolean => !isRaceRun(id) && !this.#placed.has(id);

  /** Acts on the run wherever it is. Its arena can close while a message is on its way there. */
  async #reach<Value>(
    id: string,
    whenLive: (arena: RunArena) => Promise<Value>,
    whenStored: (state: State) => Value,
  ): Promise<Value> {
    for (let arena = this.#live.arenaOf(id); arena; arena = this.#live.arenaOf(id)) {
      try {
        return await whenLive(arena);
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
    if (this.#isStopping) throw outage('restarting');
    const state = this.#stored.load(id);
    if (!state) return undefined;
    pauseUnattended(state);
    // Only the pause screen tells of the fault, so even a countdown that has not begun waits.
    if (this.#interrupted.has(id) && state.phase === 'countdown') stopTime(state, 'paused');
    return state;
  }
}
