import { Deadlines } from '../../../arena/deadlines.ts';
import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { DROP_GRACE_MS } from '../../../arena/protocol/silence.ts';
import type { Clock } from '../../../platform/clock.ts';
import { forfeit, releasePause, waitFor } from '../rules/match.ts';
import { sideOf } from '../rules/modes.ts';
import { leadersOf, type Result } from '../rules/result.ts';
import { isStanding, type Player, type State, seatsOf } from '../rules/state.ts';

export type Departure = 'quit' | 'overdue';

export type SavedAttendance = Record<'absent' | 'cutOff' | 'gone', Seat[]>;

interface AttendanceEvents {
  changed(): void;
  /** Everyone still standing dropped, and none came back in time. */
  abandoned(): void;
}

/** Which of a match's people are there, and what their going does to it. */
export class Attendance {
  readonly #state: State;
  readonly #humanSeats: readonly Seat[];
  readonly #events: AttendanceEvents;
  readonly #grace: Deadlines<Seat>;
  /** Without a socket just now, or with one that has gone quiet. */
  #absent: Set<Seat>;
  /** Absent, not by choice, since they were last in the fight. */
  #cutOff: Set<Seat>;
  /** Without a socket for too long, and not yet put out for it. */
  readonly #overdue = new Set<Seat>();
  /** Never coming back. */
  #gone = new Set<Seat>();
  /** Not seen since an outage. They count as they did before it, while the match waits for them. */
  #unseen = new Set<Seat>();
  #isAnyoneBack = false;
  /** While the host holds the match: those whose time to come back starts when it goes on. */
  #excused: Set<Seat> | undefined;

  constructor(state: State, humanSeats: readonly Seat[], clock: Clock, events: AttendanceEvents) {
    this.#state = state;
    this.#humanSeats = humanSeats;
    this.#events = events;
    this.#absent = new Set(humanSeats);
    this.#cutOff = new Set(humanSeats);
    this.#grace = new Deadlines(clock, DROP_GRACE_MS, (seat) => {
      this.#overdue.add(seat);
      events.changed();
    });
    if (!this.isSolo) for (const seat of humanSeats) this.#grace.restart(seat);
  }

  /** Someone alone among bots keeps nobody waiting, so their match waits for them. */
  get isSolo(): boolean {
    return this.#humanSeats.length === 1;
  }

  /** The match has begun, and stands still for its only person. */
  get isWaiting(): boolean {
    if (!this.isSolo || this.#state.tick === 0) return false;
    return this.#state.pause !== undefined || this.awaitedSeats.length > 0;
  }

  /**
   * Whether lost connections, and no person, decided the match. One player's loss of theirs is only
   * their bad luck, unless they are the only one.
   */
  voids({ winners }: Result): boolean {
    if (winners.length > 0 && winners.every((seat) => this.isGone(seat))) return true;
    if (this.#cutOff.size < Math.min(2, this.#humanSeats.length)) return false;
    const standing = this.#standing;
    const isAllCutOff = standing.length > 0 && standing.every(({ seat }) => this.#cutOff.has(seat));
    return isAllCutOff || !this.#isAnyoneThere;
  }

  /** Every person is out, and the bots are fighting on. */
  get isLeftToBots(): boolean {
    if (this.#state.phase === 'over') return false;
    return !this.#state.players.some(
      (one) => isStanding(one) && this.#humanSeats.includes(one.seat),
    );
  }

  get goneSeats(): Seat[] {
    return [...this.#gone];
  }

  get overdueSeats(): Seat[] {
    return [...this.#overdue];
  }

  /** Those still in the fight who have not been seen since an outage. */
  get awaitedSeats(): Seat[] {
    return seatsOf(this.#standing).filter((seat) => this.#unseen.has(seat));
  }

  get isAnyoneBack(): boolean {
    return this.#isAnyoneBack;
  }

  save(): SavedAttendance {
    return { absent: [...this.#absent], cutOff: [...this.#cutOff], gone: [...this.#gone] };
  }

  /** After an outage, everyone's time to come back starts afresh. */
  resume(saved = this.save()): void {
    this.#absent = new Set(saved.absent);
    this.#cutOff = new Set(saved.cutOff);
    this.#gone = new Set(saved.gone);
    this.#unseen = new Set(this.#humanSeats.filter((seat) => !this.isGone(seat)));
    this.#grace.cancelAll();
    if (this.isSolo && !this.isLeftToBots) return;
    for (const seat of this.#unseen) this.#grace.restart(seat);
  }

  /** Nobody can come back while the portal is away, so that time counts against nobody. */
  restartGrace(): void {
    for (const seat of this.#stopGrace()) this.#grace.restart(seat);
  }

  /** Whoever is not back from the outage has now lost their connection, as anyone might. */
  stopAwaiting(): void {
    this.#markUnseenAbsent();
    for (const seat of this.#unseen) releasePause(this.#state, seat);
    this.#unseen.clear();
    this.#events.changed();
  }

  isGone(seat: Seat): boolean {
    return this.#gone.has(seat);
  }

  arrived(seat: Seat): void {
    this.#isAnyoneBack = true;
    this.#unseen.delete(seat);
    this.#absent.delete(seat);
    this.#cutOff.delete(seat);
    this.#excused?.delete(seat);
    this.#overdue.delete(seat);
    this.#grace.cancel(seat);
    this.#settle();
    this.#events.changed();
  }

  fellQuiet(seat: Seat): void {
    this.#absent.add(seat);
    if (this.#standing.some((player) => player.seat === seat)) this.#cutOff.add(seat);
    if (this.isSolo) waitFor(this.#state, seat);
    this.#events.changed();
  }

  dropped(seat: Seat): void {
    this.fellQuiet(seat);
    if (this.isSolo && this.#cutOff.has(seat)) return;
    if (this.#excused) this.#excused.add(seat);
    else this.#grace.restart(seat);
    releasePause(this.#state, seat);
    this.#events.changed();
  }

  /** Whoever quits loses at once. Whoever ran out of time loses only to someone who is there. */
  left(seat: Seat, how: Departure): void {
    if (how === 'overdue') this.#markUnseenAbsent();
    this.#unseen.delete(seat);
    this.#absent.add(seat);
    this.#gone.add(seat);
    this.#overdue.delete(seat);
    this.#grace.cancel(seat);
    if (how === 'quit') this.#countOut(seat);
    this.#settle();
    this.#events.changed();
  }

  /** A phone may sleep through the host's pause, and lose nothing by it. */
  setHeld(isHeld: boolean): void {
    if (isHeld) {
      this.#excused ??= new Set(this.#stopGrace());
      return;
    }
    for (const seat of this.#excused ?? []) if (!this.isGone(seat)) this.#grace.restart(seat);
    this.#excused = undefined;
  }

  /** Ends a match that is left to the bots, in favour of the side that leads. */
  endForBestBot(): void {
    const best = leadersOf(this.#state).findLast(isStanding);
    if (!best) return;
    const side = sideOf(this.#state.mode, best.seat);
    const weakestFirst = this.#standing.sort((a, b) => a.hearts - b.hearts);
    for (const { seat } of weakestFirst) if (!side.includes(seat)) forfeit(this.#state, seat);
  }

  close(): void {
    this.#grace.cancelAll();
  }

  get #standing(): Player[] {
    return this.#state.players.filter(isStanding);
  }

  get #isAnyoneThere(): boolean {
    return this.#absent.size < this.#humanSeats.length;
  }

  /** Gives those whose time was running, or had run out. */
  #stopGrace(): Seat[] {
    const seats = this.#humanSeats.filter(
      (seat) => this.#grace.isRunning(seat) || this.#overdue.has(seat),
    );
    this.#grace.cancelAll();
    this.#overdue.clear();
    return seats;
  }

  #markUnseenAbsent(): void {
    for (const seat of this.#unseen) this.#absent.add(seat);
    for (const seat of this.awaitedSeats) this.#cutOff.add(seat);
  }

  #countOut(seat: Seat): void {
    this.#cutOff.delete(seat);
    forfeit(this.#state, seat);
  }

  /** Takes out those who have gone, once someone is there to beat them. */
  #settle(): void {
    if (this.#state.phase === 'over') return;
    const standing = this.#standing.map(({ seat }) => seat);
    if (standing.some((seat) => !this.#absent.has(seat))) {
      for (const seat of this.#gone) {
        if (this.#isAnyoneThere) this.#countOut(seat);
        else forfeit(this.#state, seat);
      }
      if (this.#gone.size === this.#humanSeats.length) this.endForBestBot();
    } else if (standing.every((seat) => this.isGone(seat))) {
      this.#events.abandoned();
    }
  }
}
