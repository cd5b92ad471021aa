import {
  longestSilenceMs,
  POLLING_PATIENCE,
  SILENCE_WITHOUT_SCRIPT_MS,
} from '../../../arena/protocol/silence.ts';
import type { Clock } from '../../../platform/clock.ts';

const PAGE_SILENCE_MS = longestSilenceMs(POLLING_PATIENCE);
const TICK_MS = 250;
/** A longer gap between two ticks is a stall of the server, and the rest of it is not counted. */
const LONGEST_TICK_MS = 2 * TICK_MS;
/** A run that is only being watched is stored this often: the most time that a crash can lose. */
const CHECKPOINT_MS = 5000;
/** Tabs that show one run. Past this, the one heard longest ago is forgotten. */
const MAX_WATCHERS = 8;

/** A request from a run's player. */
export interface Contact {
  /** It comes from a page that polls, so its silence is noticed sooner. */
  isWatching: boolean;
  /** An id that the page makes up each time it becomes visible. */
  watcher?: string;
}

interface Timer {
  /** Play that is not yet in the stored run, up to `countedTo`. */
  owedMs: number;
  countedTo: number;
  storedAt: number;
  heardAt: number;
  isWatched: boolean;
  /** When each page was last heard, the latest last. */
  watchers: Map<string, number>;
  /** The run cannot be stored, so its time stands still. */
  isHeld: boolean;
}

/**
 * Times the hunts that are running. It counts monotonic time in which the server was listening,
 * and charges a silent player only up to the arcade's limit for silence.
 */
export class RunTimers {
  readonly #clock: Clock;
  readonly #onTick: () => void;
  /** By run. The one stored longest ago comes first. */
  readonly #timers = new Map<string, Timer>();
  #listenedMs = 0;
  #tickedAt = 0;
  #cancelTick: (() => void) | undefined;

  /** `onTick` is called a few times a second for as long as any hunt is running. */
  constructor(clock: Clock, onTick: () => void) {
    this.#clock = clock;
    this.#onTick = onTick;
  }

  get runningIds(): string[] {
    return [...this.#timers.keys()];
  }

  /** The runs that have fallen silent, and those that are played but have not been stored lately. */
  get dueIds(): string[] {
    const now = this.#now();
    const isDue = (timer: Timer): boolean =>
      now > deadlineOf(timer) ||
      (timer.heardAt > timer.storedAt && now - timer.storedAt >= CHECKPOINT_MS);
    return [...this.#timers].filter(([, timer]) => isDue(timer)).map(([id]) => id);
  }

  /** Call when a running hunt has been stored with all that it owed. Starts its timer if need be. */
  reset(id: string): void {
    if (!this.#cancelTick) this.#scheduleTick();
    const now = this.#now();
    const timer = this.#timers.get(id) ?? { heardAt: now, isWatched: false, watchers: new Map() };
    this.#timers.delete(id);
    this.#timers.set(id, { ...timer, owedMs: 0, countedTo: now, storedAt: now, isHeld: false });
  }

  stop(id: string): void {
    this.#timers.delete(id);
    if (this.#timers.size > 0) return;
    this.#cancelTick?.();
    this.#cancelTick = undefined;
  }

  /** Stops a run's time until it is next stored. */
  hold(id: string): void {
    const timer = this.#counted(id);
    if (timer) timer.isHeld = true;
  }

  /** Whether the timer is stopped or held, so that only storing the run will set it going. */
  isIdle(id: string): boolean {
    return this.#timers.get(id)?.isHeld ?? true;
  }

  /** The time played since the run was stored. */
  owedMs(id: string): number {
    return this.#counted(id)?.owedMs ?? 0;
  }

  /** Who has stopped speaking, if anyone: a page that polls, or a player who posts plain forms. */
  silenceOf(id: string): 'page' | 'player' | undefined {
    const timer = this.#timers.get(id);
    if (!timer || this.#now() <= deadlineOf(timer)) return undefined;
    return timer.isWatched ? 'page' : 'player';
  }

  hear(id: string, { isWatching, watcher }: Contact): void {
    const timer = this.#counted(id);
    if (!timer) return;
    timer.heardAt = timer.countedTo;
    timer.isWatched ||= isWatching;
    // A request that does not name its page is taken to be from the latest.
    const known = [...timer.watchers.keys()];
    const name = watcher ?? known.at(-1);
    if (name === undefined) return;
    for (const stale of [name, ...known.slice(0, -MAX_WATCHERS)]) timer.watchers.delete(stale);
    timer.watchers.set(name, timer.heardAt);
  }

  /** Forgets a page that has gone out of sight. Returns whether another still shows the run. */
  leave(id: string, watcher: string): boolean {
    const watchers = this.#timers.get(id)?.watchers;
    watchers?.delete(watcher);
    const now = this.#now();
    return [...(watchers?.values() ?? [])].some((heardAt) => now - heardAt <= PAGE_SILENCE_MS);
  }

  #counted(id: string): Timer | undefined {
    const timer = this.#timers.get(id);
    if (!timer) return undefined;
    const now = this.#now();
    const until = Math.min(now, deadlineOf(timer));
    if (!timer.isHeld) timer.owedMs += Math.max(0, until - timer.countedTo);
    timer.countedTo = now;
    return timer;
  }

  #now(): number {
    const sinceTickMs = this.#clock.monotonic() - this.#tickedAt;
    return this.#listenedMs + Math.min(sinceTickMs, LONGEST_TICK_MS);
  }

  #scheduleTick(): void {
    this.#listenedMs = this.#now();
    this.#tickedAt = this.#clock.monotonic();
    this.#cancelTick = this.#clock.after(TICK_MS, () => {
      this.#scheduleTick();
      this.#onTick();
    });
  }
}

function deadlineOf({ heardAt, isWatched }: Timer): number {
  return heardAt + (isWatched ? PAGE_SILENCE_MS : SILENCE_WITHOUT_SCRIPT_MS);
}
