import { Arena } from '../../../arena/arena.ts';
import { ticksIn } from '../../../arena/protocol/arena-game.ts';
import type { CloseReason } from '../../../arena/protocol/messages.ts';
import { SOLO_PATIENCE } from '../../../arena/protocol/silence.ts';
import type { Socket } from '../../../arena/socket.ts';
import type { Ticker } from '../../../arena/ticker.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Log } from '../../../platform/log.ts';
import { phackMan } from '../rules/game.ts';
import type { Input } from '../rules/model/input.ts';
import type { Result } from '../rules/model/score.ts';
import type { State } from '../rules/model/state.ts';
import type { View } from '../rules/model/view.ts';
import { stopTime } from '../rules/systems/phases.ts';
import { COUNTDOWN_TICKS } from '../rules/tables/tuning.ts';
import { phackManWire } from '../rules/wire/codec.ts';

/** The most that killing the server gives back. */
export const CHECKPOINT_TICKS = ticksIn(5);

const SEAT = 0;

export interface LiveNeeds {
  clock: Clock;
  ticker: Ticker;
  log: Log;
}

interface Owner {
  store(state: State): void;
  /** Nobody waits for a routine checkpoint, so it does not wait for the disk. */
  withoutSync(write: () => void): void;
  /** The arena has closed, and the stored state is the run once more. */
  unloaded(): void;
}

/** Nobody is at the controls, so time must wait for them. The build cursor went with their page. */
export function leaveUnattended(state: State): void {
  const { phase, countdownTicks } = state;
  const isCounting = phase === 'countdown' && countdownTicks < COUNTDOWN_TICKS;
  if (isCounting || phase === 'playing' || phase === 'building') stopTime(state, 'paused');
}

/** A run in memory and on the ticker, for as long as it has a socket. */
export class LiveRun {
  readonly state: State;
  readonly #arena: Arena<State, Input, View, Result>;
  readonly #owner: Owner;
  readonly #log: Log;
  #ticks = 0;
  #stored: Marks;

  constructor(state: State, socket: Socket, { clock, ticker, log }: LiveNeeds, owner: Owner) {
    this.state = state;
    this.#owner = owner;
    this.#log = log;
    this.#stored = marksOf(state);
    this.#arena = new Arena({
      game: phackMan,
      wire: phackManWire,
      state,
      patience: SOLO_PATIENCE,
      ticker,
      clock,
      events: {
        ticked: () => this.#storeIfDue(),
        quiet: () => leaveUnattended(state),
        dropped: () => this.close('over'),
        finished: () => owner.unloaded(),
        failed: (error) => {
          log.error(error, 'A run of Phack Man has stopped at a fault');
          owner.unloaded();
        },
      },
    });
    this.#arena.connect(SEAT, socket);
  }

  /** The newer window takes over, and hears nothing that the older one has had. */
  handOver(socket: Socket): void {
    leaveUnattended(this.state);
    this.state.events = [];
    this.#arena.connect(SEAT, socket);
  }

  store(): void {
    this.#owner.store(this.state);
    this.#stored = marksOf(this.state);
  }

  close(reason: CloseReason): void {
    this.#arena.close(reason);
    this.#owner.unloaded();
    leaveUnattended(this.state);
    try {
      this.store();
    } catch (error) {
      // A socket's closing has no request to fail, and must not take the server down.
      this.#log.error(error, 'A run of Phack Man could not be stored');
    }
  }

  #storeIfDue(): void {
    const { milestone, progress } = marksOf(this.state);
    this.#ticks += 1;
    const isRoutine = this.#ticks % CHECKPOINT_TICKS === 0 && progress !== this.#stored.progress;
    if (milestone !== this.#stored.milestone) this.store();
    else if (isRoutine) this.#owner.withoutSync(() => this.store());
  }
}

/** `milestone` changes with what must never be taken back, and `progress` with anything at all. */
function marksOf({ phase, janitor, drones, tick, lastId }: State): Marks {
  const stage = phase === 'between' || phase === 'over' ? phase : '';
  return { milestone: `${stage} ${janitor.lives} ${drones.length}`, progress: tick + lastId };
}

interface Marks {
  milestone: string;
  progress: number;
}
