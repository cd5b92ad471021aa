import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Arena } from '../../arena/arena.ts';
import type { ArenaContext, HostedArena } from '../../arena/module.ts';
import type { Seat, Viewer } from '../../arena/protocol/arena-game.ts';
import type { CloseReason } from '../../arena/protocol/messages.ts';
import { RIVAL_PATIENCE, SOLO_PATIENCE } from '../../arena/protocol/silence.ts';
import type { Socket } from '../../arena/socket.ts';
import { freshSeed } from '../../platform/chance.ts';
import { Refusal } from '../../platform/refusal.ts';
import { MAX_SEED } from '../kit/random.ts';
import { Attendance, type Departure } from './play/attendance.ts';
import { type BotSkill, createBot } from './rules/bots/bot.ts';
import { lightsOut } from './rules/game.ts';
import { endAsItStands, mayResume, pause, resume, setHeld } from './rules/match.ts';
import type { Input } from './rules/movement.ts';
import { Recorder } from './rules/replay/recorder.ts';
import type { Result } from './rules/result.ts';
import { isStanding, type Setup, type State } from './rules/state.ts';
import type { View } from './rules/view.ts';
import { lightsOutWire } from './rules/wire.ts';

/** What passes between a `Match` in the portal and its arena. */
export type MatchContract = {
  setup: {
    /** Other cabins wait for a heat, so its players cannot pause it and its bots do not play on. */
    settings: Omit<Setup, 'seats'> & { isHeat?: boolean };
    humanSeats: Seat[];
    bots: { seat: Seat; skill: BotSkill }[];
  };
  commands: {
    /** Pauses if the viewer may, and otherwise opens their menu over the play. */
    openMenu(who: MenuUser): void;
    closeMenu(who: MenuUser): void;
    /** A player still standing loses. The match goes on without them. */
    quit(who: { seat: Seat; how: Departure }): void;
    /** Goes straight to the scores of a match that is left to the bots. */
    skip(viewer: Viewer): void;
    /** The host's pause, which no player can end. */
    hold(isHeld: boolean): void;
    /** Its result comes before its reply. */
    cutShort(): void;
  };
  status: MatchStatus;
  checkpoint: never;
  result: { result: Result; tape: Uint8Array[]; verdict: Verdict };
};

/** A match is `abandoned` when lost connections, and no person, decided it. */
export type Verdict = 'played' | 'cutShort' | 'abandoned';

/** Onlookers have menus too, and share one viewer, so each person also has an id. */
interface MenuUser {
  id: number;
  viewer: Viewer;
}

/** What the pages around the arena need. It holds nothing that the dark hides. */
export interface MatchStatus {
  pausedBy: Seat | undefined;
  isHeld: boolean;
  /** `pausesLeft` is missing for a player who is out. */
  players: { seat: Seat; mayResume: boolean; pausesLeft: number | undefined }[];
  /** The ids of those whose menu is open while play goes on. */
  menusOverPlay: number[];
  goneSeats: Seat[];
  isLeftToBots: boolean;
  isWaitingForPlayer: boolean;
}

export function openArena(
  setup: MatchContract['setup'],
  context: ArenaContext<MatchContract>,
): HostedArena<MatchContract> {
  return new MatchArena(setup, context);
}

/** One match in play, with its bots, its attendance, its menus and its recorder. */
class MatchArena implements HostedArena<MatchContract> {
  readonly #context: ArenaContext<MatchContract>;
  readonly #state: State;
  readonly #arena: Arena<State, Input, View, Result>;
  readonly #attendance: Attendance;
  readonly #isHeat: boolean;
  readonly #menusOverPlay = new Set<number>();
  /** Missing once the result has been sent. */
  #recorder: Recorder | undefined = new Recorder();
  #sentStatus: MatchStatus | undefined;
  #stage = '';
  #isHeld = false;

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
    quit: ({ seat, how }) => this.#quit(seat, how),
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
    hold: (isHeld) => {
      if (!this.#recorder) return;
      this.#isHeld = isHeld;
      setHeld(this.#state, isHeld);
      this.#attendance.setHeld(isHeld);
      this.#sendStatus();
    },
    cutShort: () => this.#endAsItStands('cutShort'),
  };

  constructor(
    { settings: { isHeat = false, ...settings }, humanSeats, bots }: MatchContract['setup'],
    context: ArenaContext<MatchContract>,
  ) {
    const { clock, ticker } = context;
    const seats = [...humanSeats, ...bots.map(({ seat }) => seat)].sort((a, b) => a - b);
    this.#context = context;
    this.#state = lightsOut.start({ ...settings, seats }, freshSeed());
    this.#isHeat = isHeat;
    if (isHeat) for (const player of this.#state.players) player.pausesLeft = 0;
    this.#attendance = new Attendance(this.#state, humanSeats, clock, {
      changed: () => this.#sendStatus(),
      overdue: (seat) => this.#quit(seat, 'overdue'),
      abandoned: () => this.#endAsItStands('abandoned'),
    });
    this.#arena = new Arena({
      game: lightsOut,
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
    this.#sendStatus();
  }

  connect(viewer: Viewer, socket: Socket): void {
    // The portal may not have heard yet that this seat's time ran out.
    const isGone = viewer !== 'onlooker' && this.#attendance.isGone(viewer);
    this.#arena.connect(isGone ? 'onlooker' : viewer, socket);
  }

  report(): void {
    this.#sentStatus = undefined;
    this.#sendStatus();
  }

  close(reason: CloseReason): undefined {
    this.#arena.close(reason);
    this.#attendance.close();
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
    const stage = `${pause && pause.holdTicks > 0} ${players.filter(isStanding).length}`;
    if (stage !== this.#stage) this.#sendStatus();
    this.#stage = stage;
  }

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
      isLeftToBots: this.#attendance.isLeftToBots,
      isWaitingForPlayer: this.#attendance.isWaiting,
    };
    if (!isDeepStrictEqual(status, this.#sentStatus)) this.#context.sendStatus(status);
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
    const tape = this.#recorder?.tape;
    if (!tape) return;
    this.#recorder = undefined;
    this.close('over');
    this.#sendStatus();
    this.#context.sendResult({ result, tape, verdict });
  }
}
