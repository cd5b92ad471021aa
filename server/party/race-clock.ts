import { RETURN_MS } from '../arena/protocol/silence.ts';
import type { Clock } from '../platform/clock.ts';
import type { Member } from './roster.ts';
import type { Resumption, RoundContext } from './session.ts';

/** The clock is stored on every beat, so this is also the most race time that a crash can undo. */
const BEAT_MS = 1000;
export const COUNTDOWN_MS = 3000;

export interface SavedClock {
  elapsedMs: number;
  isPaused: boolean;
}

/** What a race's clock asks of the race. */
interface Timed {
  /** Once a second, running or not. While it runs, beats fall on its own seconds, and so on every deadline. */
  beat(): void;
  /** Those who are still racing, and whether the game has all that it needs of each. */
  racers(): { member: Member; isReady: boolean }[];
  /** The countdown after an interruption is over. */
  resumed?(): void;
}

/**
 * The one clock of a race. It stands still while the host has paused, and after an interruption until
 * the racers are back and have been counted down.
 */
export class RaceClock {
  readonly #clock: Clock;
  readonly #room: RoundContext;
  readonly #race: Timed;
  #countedMs: number;
  /** When it last started or stopped. */
  #sinceMs: number;
  #state: 'running' | 'paused' | 'waiting' | 'counting' | 'stopped';
  /** Of the wait or the countdown. It goes by beats, so that a stalled server uses up only one. */
  #leftMs = 0;
  #cancelBeat = (): void => {};

  constructor(clock: Clock, room: RoundContext, { elapsedMs, isPaused }: SavedClock, race: Timed) {
    this.#clock = clock;
    this.#room = room;
    this.#race = race;
    this.#countedMs = elapsedMs;
    this.#sinceMs = clock.monotonic();
    this.#state = isPaused ? 'paused' : 'running';
    this.#awaitBeat();
  }

  get elapsedMs(): number {
    return this.#countedMs + (this.isRunning ? this.#msInState : 0);
  }

  get isRunning(): boolean {
    return this.#state === 'running';
  }

  /** By the host. */
  get isPaused(): boolean {
    return this.#state === 'paused';
  }

  get stillForMs(): number {
    return this.isRunning ? 0 : this.#msInState;
  }

  get resumption(): Resumption | undefined {
    if (this.#state === 'waiting') return 'waiting';
    return this.#state === 'counting' ? this.#leftMs / 1000 : undefined;
  }

  /** The host's pause or resume cancels any countdown. */
  setPaused(isPaused: boolean): void {
    if (this.#state !== 'stopped') this.#become(isPaused ? 'paused' : 'running');
  }

  /** The server has cut the racers off, or some of them. */
  interrupt(): void {
    if (this.#state === 'paused' || this.#state === 'stopped') return;
    this.#leftMs = RETURN_MS;
    this.#become('waiting');
    this.#room.changed();
  }

  /** For good. */
  stop(): void {
    this.#become('stopped');
  }

  save(): SavedClock {
    return { elapsedMs: this.elapsedMs, isPaused: this.isPaused };
  }

  get #msInState(): number {
    return Math.round(this.#clock.monotonic() - this.#sinceMs);
  }

  #become(state: 'running' | 'paused' | 'waiting' | 'stopped'): void {
    this.#countedMs = this.elapsedMs;
    if (this.isRunning || state === 'running') this.#sinceMs = this.#clock.monotonic();
    this.#state = state;
    this.#cancelBeat();
    if (state !== 'stopped') this.#awaitBeat();
  }

  #awaitBeat(): void {
    const delayMs = BEAT_MS - (this.isRunning ? this.elapsedMs % BEAT_MS : 0);
    this.#cancelBeat = this.#clock.after(delayMs, () => {
      this.#awaitBeat();
      this.#race.beat();
      if (this.isRunning) this.#room.checkpoint();
      else if (this.resumption !== undefined) this.#countDown();
    });
  }

  #countDown(): void {
    this.#leftMs -= BEAT_MS;
    if (this.#state === 'waiting' && (this.#leftMs === 0 || this.#isEveryoneBack)) {
      this.#state = 'counting';
      this.#leftMs = COUNTDOWN_MS;
    } else if (this.#leftMs === 0) {
      this.#become('running');
      this.#race.resumed?.();
    }
    this.#room.changed();
  }

  /** A racer sees the countdown only through the room's own socket. */
  get #isEveryoneBack(): boolean {
    const { isMissing, isConnected } = this.#room;
    return this.#race
      .racers()
      .every(({ member, isReady }) => isMissing(member) || (isReady && isConnected(member)));
  }
}
