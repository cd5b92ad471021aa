import { Arena } from '../../arena/arena.ts';
import type { ArenaContext, Durability, HostedArena } from '../../arena/module.ts';
import { type Seat, ticksIn, type Viewer } from '../../arena/protocol/arena-game.ts';
import type { CloseReason } from '../../arena/protocol/messages.ts';
import { longestSilenceMs, SERVER_PATIENCE, SOLO_PATIENCE } from '../../arena/protocol/silence.ts';
import type { Socket } from '../../arena/socket.ts';
import { Refusal } from '../../platform/refusal.ts';
import { checkpointOf, type RunCheckpoint } from './checkpoint.ts';
import { applyCommand, type Command } from './rules/commands.ts';
import { phackMan } from './rules/game.ts';
import { isSolo, janitorAt } from './rules/model/crew.ts';
import { emit } from './rules/model/events.ts';
import type { Input } from './rules/model/input.ts';
import { type Progress, progressOf, type Result } from './rules/model/score.ts';
import type { State } from './rules/model/state.ts';
import type { View } from './rules/model/view.ts';
import { type Duty, dutyOf } from './rules/screens/roll-call.ts';
import { type Screen, screenOf } from './rules/screens/screen.ts';
import { comeBack, stepAway } from './rules/systems/attendance.ts';
import { pauseUnattended } from './rules/systems/phases.ts';
import { phackManWire } from './rules/wire/codec.ts';

/** A crash may lose 2 s of play, which leaves a checkpoint half a second to reach the database. */
export const CHECKPOINT_TICKS = ticksIn(1.5);
/** A score can change on every tick, and nothing shows it more than once a second. */
const SCORE_TICKS = ticksIn(0.5);

const UNDER_WAY: readonly State['phase'][] = ['countdown', 'playing', 'building'];

export interface RunStatus extends Progress {
  /** By seat. */
  duties: readonly Duty[];
  /** The seats whose socket is open and answering. */
  attended: readonly Seat[];
  /** No screen covers it. */
  isUnderWay: boolean;
  /** It has no socket, and expects none. */
  isUnused: boolean;
}

/** What passes between `Runs` in the portal and one run's arena. */
export type RunContract = {
  setup: State;
  commands: {
    /** Its checkpoint comes before its reply. */
    apply(order: { seat: Seat; command: Command }): void;
    screen(viewer: { seat: Seat; practice: boolean }): Screen;
    /** Pauses every seat. */
    halt(): void;
    /** Closes one seat's socket, and the rest play on. */
    disconnectSeat(seat: Seat): void;
    /** Keeps the arena open for a socket that is on its way. */
    expectSocket(): void;
    /** The portal's answer to `isUnused`. An arena that did not wait for it could close unheard. */
    closeIfUnused(): void;
  };
  status: RunStatus;
  checkpoint: RunCheckpoint;
  /** The last state, so that it and its score are stored together or not at all. */
  result: RunCheckpoint;
};

export function openArena(
  state: State,
  context: ArenaContext<RunContract>,
): HostedArena<RunContract> {
  return new RunArena(state, context);
}

/** One run in play, for a crew of any size. It closes itself after its last frame. */
class RunArena implements HostedArena<RunContract> {
  readonly #state: State;
  readonly #context: ArenaContext<RunContract>;
  readonly #arena: Arena<State, Input, View, Result>;
  /** The seats whose socket is open and answering. */
  readonly #attended = new Set<Seat>();
  #stopWaitingForSocket = (): void => {};
  #sockets = 0;
  #expectedSockets = 0;
  #ticks = 0;
  #saved: Marks;
  #sent = { standing: '', score: 0, atTick: -SCORE_TICKS };
  /** The portal has the last state: it was sent, or the run was over when it opened. */
  #isReported: boolean;

  readonly commands: RunContract['commands'] = {
    apply: ({ seat, command }) => {
      const refusal = applyCommand(this.#state, seat, command);
      if (refusal) throw new Refusal('conflict', refusal);
      // Their mates keep time running, and a janitor with nobody at the controls would be eaten.
      if (!isSolo(this.#state) && !this.#attended.has(seat)) this.#stepAway(seat);
      this.#tellCrew();
      this.#save('durable');
    },
    screen: ({ seat, practice }) => screenOf(this.#state, seat, practice),
    halt: () => {
      // Time is not running, and a crew that was sent away there could be left behind.
      if (this.#state.phase === 'between') return;
      pauseUnattended(this.#state);
      this.#tellCrew();
      this.#save('durable');
    },
    disconnectSeat: (seat) => {
      this.#arena.disconnect(seat);
      this.#drop(seat);
    },
    expectSocket: () => this.#expectSocket(),
    closeIfUnused: () => {
      if (this.#isUnused) this.#context.close('over');
    },
  };

  constructor(state: State, context: ArenaContext<RunContract>) {
    const { clock, ticker } = context;
    this.#state = state;
    this.#context = context;
    this.#saved = marksOf(state);
    this.#isReported = state.phase === 'over';
    this.#expectSocket();
    this.#arena = new Arena({
      game: phackMan,
      wire: phackManWire,
      state,
      patience: SOLO_PATIENCE,
      ticker,
      clock,
      events: {
        ticked: () => this.#afterStep(),
        arrived: (seat) => this.#welcome(seat),
        quiet: (seat) => this.#miss(seat),
        dropped: (seat) => this.#drop(seat),
        finished: () => context.close('over'),
        failed: context.fail,
      },
    });
  }

  /** A newer window takes the seat over paused. Alone, it hears no event that the older one has had. */
  connect(viewer: Viewer, socket: Socket): void {
    this.#expectedSockets = Math.max(this.#expectedSockets - 1, 0);
    if (viewer !== 'onlooker') this.#stepAway(viewer);
    if (isSolo(this.#state)) this.#state.events = [];
    this.#arena.connect(viewer, socket);
    // When a network comes back, the old socket's closing can arrive just after the new socket.
    this.#sockets += 1;
    socket.on('close', () => {
      this.#sockets -= 1;
      this.#sendStatus();
    });
  }

  report(): void {
    this.#save('durable');
    this.#sent.standing = '';
    this.#sendStatus();
  }

  close(reason: CloseReason): RunCheckpoint | undefined {
    this.#stopWaitingForSocket();
    this.#arena.close(reason);
    pauseUnattended(this.#state);
    return this.#isReported ? undefined : checkpointOf(this.#state);
  }

  #stepAway(seat: Seat): void {
    stepAway(this.#state, janitorAt(this.#state, seat));
  }

  #welcome(seat: Seat): void {
    this.#attended.add(seat);
    // Between floors there is no pause screen to come back from, and the crew should wait for them.
    if (this.#state.phase === 'between') comeBack(this.#state, janitorAt(this.#state, seat));
    this.#tellCrew();
  }

  #miss(seat: Seat): void {
    this.#stepAway(seat);
    if (this.#attended.delete(seat)) this.#tellCrew();
  }

  #drop(seat: Seat): void {
    this.#miss(seat);
    this.#save('durable');
  }

  /** A crew's screens show what mates have done, so each page must fetch its own again. */
  #tellCrew(): void {
    if (!isSolo(this.#state)) emit(this.#state, { kind: 'rollCall' });
    this.#sendStatus();
  }

  /** Its handshake may fail, so the wait has an end. */
  #expectSocket(): void {
    this.#expectedSockets += 1;
    this.#sent.standing = '';
    this.#stopWaitingForSocket();
    this.#stopWaitingForSocket = this.#context.clock.after(
      longestSilenceMs(SERVER_PATIENCE),
      () => {
        this.#expectedSockets = 0;
        this.#sendStatus();
      },
    );
  }

  get #isUnused(): boolean {
    return this.#sockets + this.#expectedSockets === 0;
  }

  #afterStep(): void {
    const { milestone, changes } = marksOf(this.#state);
    this.#ticks += 1;
    const isDue = this.#ticks % CHECKPOINT_TICKS === 0 && changes !== this.#saved.changes;
    if (milestone !== this.#saved.milestone) this.#save('durable');
    else if (isDue) this.#save('routine');
    this.#sendStatus();
  }

  #save(durability: Durability): void {
    if (this.#isReported) return;
    this.#saved = marksOf(this.#state);
    this.#isReported = this.#state.phase === 'over';
    const checkpoint = checkpointOf(this.#state);
    if (this.#isReported) this.#context.sendResult(checkpoint);
    else this.#context.sendCheckpoint(checkpoint, durability);
  }

  #sendStatus(): void {
    const duties = this.#state.crew.map((janitor) =>
      this.#attended.has(janitor.seat) ? dutyOf(this.#state, janitor) : 'away',
    );
    const { score, played } = progressOf(this.#state);
    const attended = [...this.#attended];
    const isUnderWay = UNDER_WAY.includes(this.#state.phase);
    const isUnused = this.#isUnused;
    const standing = `${played} ${duties} ${attended} ${isUnderWay} ${isUnused}`;
    const sent = this.#sent;
    const isScoreDue = score !== sent.score && this.#ticks >= sent.atTick + SCORE_TICKS;
    if (standing === sent.standing && !isScoreDue) return;
    this.#sent = { standing, score, atTick: this.#ticks };
    this.#context.sendStatus({ score, played, duties, attended, isUnderWay, isUnused });
  }
}

/** Cheap signs that a state differs from the last one saved. */
interface Marks {
  /** Changes with what a crash must never take back: a gate, the end, a lost life or drone. */
  milestone: string;
  /** Changes with anything at all. */
  changes: number;
}

function marksOf({ phase, lives, crew, tick, lastId }: State): Marks {
  const stage = phase === 'between' || phase === 'over' ? phase : '';
  const drones = crew.map((janitor) => janitor.drones.length);
  return { milestone: `${stage} ${lives} ${drones}`, changes: tick + lastId };
}
