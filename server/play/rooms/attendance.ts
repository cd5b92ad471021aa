import type { Clock } from '../../clock.ts';
import type { Seat } from '../../games/kit/arena-game.ts';
import { Deadlines } from './deadlines.ts';
import { DROP_GRACE_MS } from './limits.ts';

/** Which of a match's people have no socket, and whose time to come back has run out. */
export class Attendance {
  readonly #absent: Set<Seat>;
  readonly #overdue = new Set<Seat>();
  readonly #grace: Deadlines<Seat>;

  constructor(seats: readonly Seat[], clock: Clock, expired: (seat: Seat) => void) {
    this.#absent = new Set(seats);
    this.#grace = new Deadlines(clock, DROP_GRACE_MS, expired);
    // Someone alone among bots keeps nobody waiting, however slowly their page loads.
    if (seats.length > 1) for (const seat of seats) this.#grace.restart(seat);
  }

  arrived(seat: Seat): void {
    this.#absent.delete(seat);
    this.#grace.cancel(seat);
  }

  dropped(seat: Seat): void {
    this.#absent.add(seat);
    this.#grace.restart(seat);
  }

  /** The seat's player is not coming back. */
  gone(seat: Seat): void {
    this.#absent.add(seat);
    this.#grace.cancel(seat);
  }

  markOverdue(seat: Seat): void {
    this.#overdue.add(seat);
  }

  isOverdue(seat: Seat): boolean {
    return this.#overdue.has(seat);
  }

  /**
   * The seats that should lose now. While everyone standing is absent there are none, or the last
   * to run out of time would win a match that they were not at.
   */
  losersAmong(standing: readonly Seat[]): Seat[] {
    if (standing.every((seat) => this.#absent.has(seat))) return [];
    return standing.filter((seat) => this.isOverdue(seat));
  }

  close(): void {
    this.#grace.cancelAll();
  }
}
