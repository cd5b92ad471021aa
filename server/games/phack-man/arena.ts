import { Arena } from '../../arena/arena.ts';
import type { ArenaContext, Durability, HostedArena } from '../../arena/module.ts';
import { ticksIn, type Viewer } from '../../arena/protocol/arena-game.ts';
import type { CloseReason } from '../../arena/protocol/messages.ts';
import { longestSilenceMs, SERVER_PATIENCE, SOLO_PATIENCE } from '../../arena/protocol/silence.ts';
import type { Socket } from '../../arena/socket.ts';
import { Refusal } from '../../platform/refusal.ts';
import { applyCommand, type Command } from './rules/commands.ts';
import { phackMan } from './rules/game.ts';
import type { Input } from './rules/model/input.ts';
import { type Progress, progressOf, type Result } from './rules/model/score.ts';
import type { State } from './rules/model/state.ts';
import type { View } from './rules/model/view.ts';
import { type Screen, screenOf } from './rules/screens/screen.ts';
import { pauseUnattended } from './rules/systems/phases.ts';
import { phackManWire } from './rules/wire/codec.ts';

/** The most play that a crash can lose. */
export const CHECKPOINT_TICKS = ticksIn(5);

/** What passes between `Runs` in the portal and one run's arena. */
export type RunContract = {
  setup: State;
  commands: {
    /** Its checkpoint comes before its reply. */
    apply(command: Command): void;
    screen(terms: { practice: boolean }): Screen;
    /** Keeps the arena open for a socket that is on its way. */
    expectSocket(): void;
  };
  status: Progress;
  checkpoint: State;
  /** The last state, so that it and its score are stored together or not at all. */
  result: State;
};

export function openArena(
  state: State,
  context: ArenaContext<RunContract>,
): HostedArena<RunContract> {
  return new RunArena(state, context);
}

/** One run in play. It closes itself when its last socket goes, and after its last frame. */
class RunArena implements HostedArena<RunContract> {
  readonly #state: State;
  readonly #context: ArenaContext<RunContract>;
  readonly #arena: Arena<State, Input, View, Result>;
  #stopWaitingForSocket = (): void => {};
  #sockets = 0;
  #expectedSockets = 0;
  #ticks = 0;
  #saved: Marks;
  #sentStatus: Progress;
  /** The portal has the last state: it was sent, or the run was over when it opened. */
  #isReported: boolean;

  readonly commands: RunContract['commands'] = {
    apply: (command) => {
      const refusal = applyCommand(this.#state, 0, command);
      if (refusal) throw new Refusal('conflict', refusal);
      this.#save('durable');
    },
    screen: ({ practice }) => screenOf(this.#state, 0, practice),
    expectSocket: () => this.#expectSocket(),
  };

  constructor(state: State, context: ArenaContext<RunContract>) {
    const { clock, ticker } = context;
    this.#state = state;
    this.#context = context;
    this.#saved = marksOf(state);
    this.#sentStatus = progressOf(state);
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
        quiet: () => pauseUnattended(state),
        dropped: () => {
          pauseUnattended(state);
          this.#save('durable');
        },
        finished: () => context.close('over'),
        failed: context.fail,
      },
    });
  }

  /** A newer window takes the run over paused, and hears no event that the older one has had. */
  connect(viewer: Viewer, socket: Socket): void {
    this.#expectedSockets = Math.max(this.#expectedSockets - 1, 0);
    pauseUnattended(this.#state);
    this.#state.events = [];
    this.#arena.connect(viewer, socket);
    // When a network comes back, the old socket's closing can arrive just after the new socket.
    this.#sockets += 1;
    socket.on('close', () => {
      this.#sockets -= 1;
      this.#closeIfUnused();
    });
  }

  close(reason: CloseReason): State | undefined {
    this.#stopWaitingForSocket();
    this.#arena.close(reason);
    pauseUnattended(this.#state);
    return this.#isReported ? undefined : this.#state;
  }

  /** Its handshake may fail, so the wait has an end. */
  #expectSocket(): void {
    this.#expectedSockets += 1;
    this.#stopWaitingForSocket();
    this.#stopWaitingForSocket = this.#context.clock.after(
      longestSilenceMs(SERVER_PATIENCE),
      () => {
        this.#expectedSockets = 0;
        this.#closeIfUnused();
      },
    );
  }

  #closeIfUnused(): void {
    if (this.#sockets + this.#expectedSockets === 0) this.#context.close('over');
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
    if (this.#isReported) this.#context.sendResult(this.#state);
    else this.#context.sendCheckpoint(this.#state, durability);
  }

  #sendStatus(): void {
    const status = progressOf(this.#state);
    const { score, played } = this.#sentStatus;
    if (status.score !== score || status.played !== played) this.#context.sendStatus(status);
    this.#sentStatus = status;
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
