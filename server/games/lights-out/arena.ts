import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Arena } from '../../arena/arena.ts';
import type { ArenaContext, Durability, HostedArena } from '../../arena/module.ts';
import { type Seat, ticksIn, type Viewer } from '../../arena/protocol/arena-game.ts';
import type { CloseReason } from '../../arena/protocol/messages.ts';
import { RIVAL_PATIENCE, SOLO_PATIENCE } from '../../arena/protocol/silence.ts';
import type { Socket } from '../../arena/socket.ts';
import { freshSeed } from '../../platform/random.ts';
import { Refusal } from '../../platform/refusal.ts';
import { MAX_SEED } from '../kit/random.ts';
import { Attendance, type Departure } from './play/attendance.ts';
import type { Checkpoint, MatchContract, MatchStatus, Orders, Verdict } from './play/contract.ts';
import { Resumption } from './play/resumption.ts';
import { checkpointOf, snapshotIn } from './play/snapshot.ts';
import { createBot } from './rules/bots/bot.ts';
import { lightsOut } from './rules/game.ts';
import { endAsItStands, mayResume, pause, resume, setHeld } from './rules/match.ts';
import type { Input } from './rules/movement.ts';
import { Recorder } from './rules/replay/recorder.ts';
import type { Result } from './rules/result.ts';
import { isStanding, type State } from './rules/state.ts';
import type { View } from './rules/view.ts';
import { lightsOutWire } from './rules/wire.ts';

/** With the portal's wait to store it, this keeps a crash from costing two seconds of play. */
const CHECKPOINT_TICKS = ticksIn(1.5);

export function openArena(
  setup: MatchContract['setup'],
  context: ArenaContext<MatchContract>,
): HostedArena<MatchContract> {
  return new MatchArena(setup, context);
}

/** One match in play, with its bots, its attendance, its menus, its recorder and its checkpoints. */
class MatchArena implements HostedArena<MatchContract> {
  readonly #context: ArenaContext<MatchContract>;
  readonly #state: State;
  readonly #arena: Arena<State, Input, View, Result>;
  readonly #attendance: Attendance;
  readonly #isHeat: boolean;
  readonly #menusOverPlay: Set<number>;
  /** Missing once the result has been sent. */
  #recorder: Recorder | undefined;
  #sentStatus: MatchStatus | undefined;
  #isPauseHeld: boolean | undefined;
  #standing: number | undefined;
  #isHeld = false;
  #checkpointDueAt: number;
  /** Where the tape stood at the last two checkpoints. Each repeats the last's, in case it was lost. */
  #tapeMarks: [older: number, newer: number];

  readonly commands: MatchContract['commands'] = {
    openMenu: ({ id, viewer }) => {
      if (this.#state.pause || this.#isHeld) return;
      if (viewer === 'onlooker' || !pause(this.#state, viewer)) this.#menusOverPlay.add(id);
      this.#sendStatus();
    },
    closeMenu: ({ id, viewer }) => {
      if (this.#isHeld) throw new Refusal('conflict', 'The host has paused everyone.');
      if (this.#state.pause && (viewer === 'onlooker' || !resume(this.#state, viewer))) {
        throw new Refusal('forbidden', 'For now, only the player who paused can resume.');
      }
      this.#menusOverPlay.delete(id);
      this.#sendStatus();
    },
    skip: (viewer) => {
      if (viewer === 'onlooker' || !this.#attendance.isLeftToBots) {
        throw new Refusal(
          'conflict',
          'Only its players can end a match, once all of them are out.',
        );
      }
      this.#attendance.endForBestBot();
      this.#sendStatus();
    },
    dropOverdue: () => {
      for (const seat of this.#attendance.overdueSeats) this.#quit(seat, 'overdue');
    },
    applyOrders: (orders) => this.#apply(orders),
  };

  constructor(setup: MatchContract['setup'], context: ArenaContext<MatchContract>) {
    const { humanSeats, bots, orders, resumed } = setup;
    const { isHeat = false, ...settings } = setup.settings;
    const { clock, ticker } = context;
    const seats = [...humanSeats, ...bots.map(({ seat }) => seat)].sort((a, b) => a - b);
    const saved = resumed?.checkpoint && snapshotIn(resumed.checkpoint);
    const tape = resumed?.checkpoint?.tape;
    this.#context = context;
    this.#state = saved?.state ?? lightsOut.start({ ...settings, seats }, freshSeed());
    this.#menusOverPlay = new Set(saved?.menusOverPlay);
    this.#recorder = new Recorder(saved?.recorder, tape);
    this.#tapeMarks = [tape?.length ?? 0, tape?.length ?? 0];
    // Matches that begin together must not all checkpoint in the same turn.
    this.#checkpointDueAt = this.#state.tick + 1 + randomInt(CHECKPOINT_TICKS);
    this.#isHeat = isHeat;
    if (isHeat) for (const player of this.#state.players) player.pausesLeft = 0;
    this.#attendance = new Attendance(this.#state, humanSeats, clock, {
      changed: () => this.#sendStatus(),
      abandoned: () => this.#endAsItStands('abandoned'),
    });
    if (resumed) this.#attendance.resume(saved?.attendance);
    this.#arena = new Arena({
      game: resumed ? new Resumption(this.#state, this.#attendance).game : lightsOut,
      wire: lightsOutWire,
      state: this.#state,
      // A bot draws often, and its draws give nothing away, so it gets the cheaper kind of seed.
      bots: new Map(bots.map(({ seat, skill }) => [seat, createBot(skill, randomInt(MAX_SEED))])),
      patience: this.#attendance.isSolo ? SOLO_PATIENCE : RIVAL_PATIENCE,
      ticker,
      clock,
      events: {
        arrived: (seat) => this.#attendance.arrived(seat),
        quiet: (seat) => this.#attendance.fellQuiet(seat),
        dropped: (seat) => this.#attendance.dropped(seat),
        ticked: () => this.#afterStep(),
        finished: (result) =>
          this.#end(result, this.#attendance.voids(result) ? 'abandoned' : 'played'),
        failed: context.fail,
      },
    });
    if (resumed && this.#attendance.isLeftToBots) this.#arena.begin();
    this.#apply(orders);
  }

  connect(viewer: Viewer, socket: Socket): void {
    // The portal may not have heard yet that this seat's time ran out.
    const isGone = viewer !== 'onlooker' && this.#attendance.isGone(viewer);
    this.#arena.connect(isGone ? 'onlooker' : viewer, socket);
  }

  report(): void {
    if (this.#recorder) this.#attendance.restartGrace();
    this.#tapeMarks = [0, 0];
    this.#sendCheckpoint('routine');
    this.#sentStatus = undefined;
    this.#sendStatus();
  }

  close(reason: CloseReason): Checkpoint | undefined {
    this.#arena.close(reason);
    this.#attendance.close();
    return reason === 'stopping' ? this.#takeCheckpoint() : undefined;
  }

  #apply({ departures, isHeld, isCutShort }: Orders): void {
    if (!this.#recorder) return;
    this.#isHeld = isHeld;
    setHeld(this.#state, isHeld);
    this.#attendance.setHeld(isHeld);
    for (const { seat, how } of departures) this.#quit(seat, how);
    // A departure may have decided the match, and that is then no longer the host's to cut short.
    if (isCutShort && this.#state.phase !== 'over') this.#endAsItStands('cutShort');
    this.#sendStatus();
  }

  #quit(seat: Seat, how: Departure): void {
    if (!this.#recorder || this.#attendance.isGone(seat)) return;
    this.#arena.disconnect(seat);
    this.#attendance.left(seat, how);
  }

  /** Play changes the status only when someone goes out, or a pause is opened to everyone. */
  #afterStep(): void {
    const { pause, players } = this.#state;
    if (this.#isHeat && this.#attendance.isLeftToBots) this.#attendance.endForBestBot();
    this.#recorder?.follow(this.#state);
    const isPauseHeld = pause && pause.holdTicks > 0;
    const standing = players.reduce((count, player) => count + Number(isStanding(player)), 0);
    if (isPauseHeld !== this.#isPauseHeld || standing !== this.#standing) this.#sendStatus();
    this.#isPauseHeld = isPauseHeld;
    this.#standing = standing;
    if (this.#state.tick >= this.#checkpointDueAt) this.#sendCheckpoint('routine');
  }

  #sendCheckpoint(durability: Durability): void {
    const checkpoint = this.#takeCheckpoint();
    if (checkpoint) this.#context.sendCheckpoint(checkpoint, durability);
  }

  /** A match that is over has none: its result is on the way. */
  #takeCheckpoint(): Checkpoint | undefined {
    const recorder = this.#recorder;
    if (!recorder || this.#state.phase === 'over') return undefined;
    const [older, newer] = this.#tapeMarks;
    this.#tapeMarks = [newer, recorder.tapeLength];
    this.#checkpointDueAt = this.#state.tick + CHECKPOINT_TICKS;
    const snapshot = {
      state: this.#state,
      attendance: this.#attendance.save(),
      recorder: recorder.position,
      menusOverPlay: [...this.#menusOverPlay],
    };
    return checkpointOf(snapshot, recorder, older);
  }

  /** A crash must not take back what a status says, such as a knockout, so a checkpoint leads. */
  #sendStatus(): void {
    const state = this.#state;
    const status: MatchStatus = {
      pausedBy: state.pause?.by,
      isHeld: this.#isHeld,
      players: state.players.map((player) => ({
        seat: player.seat,
        mayResume: mayResume(state, player.seat),
        pausesLeft: isStanding(player) ? player.pausesLeft : undefined,
      })),
      menusOverPlay: [...this.#menusOverPlay],
      goneSeats: this.#attendance.goneSeats,
      overdueSeats: this.#attendance.overdueSeats,
      awaitedSeats: this.#attendance.awaitedSeats,
      isLeftToBots: this.#attendance.isLeftToBots,
      isWaitingForPlayer: this.#attendance.isWaiting,
    };
    if (isDeepStrictEqual(status, this.#sentStatus)) return;
    if (this.#sentStatus) this.#sendCheckpoint('durable');
    this.#context.sendStatus(status);
    this.#sentStatus = status;
  }

  /** At once, since an arena that nobody has reached is not ticking. */
  #endAsItStands(verdict: Verdict): void {
    endAsItStands(this.#state);
    this.#recorder?.follow(this.#state);
    const result = lightsOut.result(this.#state);
    if (result) this.#end(result, verdict);
  }

  #end(result: Result, verdict: Verdict): void {
    const tape = this.#recorder?.tapeFrom(0);
    if (!tape) return;
    this.#recorder = undefined;
    this.close('over');
    this.#sendStatus();
    this.#context.sendResult({ result, tape, verdict });
  }
}
