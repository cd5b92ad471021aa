import { ArenaUnreachable } from '../../../arena/handle.ts';
import type { Member } from '../../../party/roster.ts';
import {
  LOBBY,
  type Place,
  type Placing,
  type Progress,
  type RoundContext,
  type Session,
} from '../../../party/session.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Log } from '../../../platform/log.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { runPath } from '../listing.ts';
import { FLOORS } from '../rules/tables/floors.ts';
import type { RunStanding, Runs } from './runs.ts';
import type { StoredRuns } from './stored-runs.ts';

export const RESULTS_MS = 8000;
/** After a restart, the clock waits this long at most for a runner to come back. */
export const RETURN_MS = 30_000;
/** Scores change on most ticks, so rivals hear of them once a beat. */
const BEAT_MS = 1000;
const BEATS_PER_STORE = 5;

/** With no minutes, the race lasts until every run is over or the host ends it. */
export type RaceSettings = { minutes: number };

export interface SavedRace {
  elapsedMs: number;
  /** By member id. */
  extraMs: [number, number][];
  isPaused: boolean;
}

interface Entrant {
  member: Member;
  runId: string;
}

interface Runner extends Entrant {
  standing: RunStanding;
}

interface RaceSetup {
  entrants: readonly Entrant[];
  settings: RaceSettings;
  saved: SavedRace | undefined;
}

interface RaceServices {
  clock: Clock;
  log: Log;
  runs: Runs;
  stored: StoredRuns;
  closed(why: 'over' | 'stopping'): void;
}

/** One run each on one seed, against a clock that only the host can stop. */
export class Race implements Session {
  readonly ticksEachSecond = true;
  readonly #room: RoundContext;
  readonly #services: RaceServices;
  readonly #runners: Runner[];
  readonly #limitMs: number;
  readonly #extraMs: Map<number, number>;
  #bankedMs: number;
  /** Missing while the clock stands still. */
  #runningSinceMs: number | undefined;
  #isPaused: boolean;
  #isEnding = false;
  #isClosed = false;
  #beats = 0;
  #cancelTimer = (): void => {};

  constructor(
    { entrants, settings, saved }: RaceSetup,
    room: RoundContext,
    services: RaceServices,
  ) {
    this.#room = room;
    this.#services = services;
    this.#runners = entrants.map((one) => ({
      ...one,
      standing: { floor: 1, score: 0, isOver: false, duties: [], isUnderWay: false },
    }));
    this.#limitMs = settings.minutes * 60_000 || Infinity;
    this.#extraMs = new Map(saved?.extraMs);
    this.#bankedMs = saved?.elapsedMs ?? 0;
    this.#isPaused = saved?.isPaused ?? false;
    this.#readStandings();
    if (saved) this.#after(RETURN_MS, () => this.startClock());
    else this.startClock();
  }

  get size(): number {
    return this.#runners.length;
  }

  get isPaused(): boolean {
    return this.#isPaused && !this.#isEnding;
  }

  has(runId: string): boolean {
    return this.#runners.some((runner) => runner.runId === runId);
  }

  placeOf(member: Member): Place {
    const runner = this.#runners.find((one) => one.member === member);
    return runner ? { at: 'page', path: runPath(runner.runId) } : LOBBY;
  }

  progress(): Progress[] {
    return this.#runners.toSorted(byStanding).map(({ member, standing }) => ({
      memberId: member.id,
      text: `Floor ${standing.floor} · ${standing.score.toLocaleString('en')}`,
      share: standing.floor / FLOORS.length,
      isDone: standing.isOver,
    }));
  }

  /** Without a member, until the deadline that everyone began with. */
  msLeft(member?: Member): number | undefined {
    if (this.#limitMs === Infinity) return undefined;
    const extraMs = (member && this.#extraMs.get(member.id)) ?? 0;
    return this.#isEnding ? 0 : Math.max(this.#limitMs + extraMs - this.#elapsedMs, 0);
  }

  /** Does nothing while the clock runs, or the host holds it. */
  startClock(): void {
    if (this.#runningSinceMs !== undefined || this.#isPaused || this.#isEnding) return;
    this.#runningSinceMs = this.#services.clock.monotonic();
    this.#awaitBeat();
  }

  /** Runs stay paused afterwards, so that nobody is dropped into the horde unawares. */
  async setPaused(isPaused: boolean): Promise<void> {
    if (this.#isEnding) return;
    this.#isPaused = isPaused;
    if (!isPaused) return this.startClock();
    this.#stopClock();
    await Promise.all(this.#runners.map((runner) => this.#order(runner, 'pause')));
  }

  giveTime(member: Member, seconds: number): void {
    if (this.#limitMs === Infinity) throw new Refusal('conflict', 'This race is not timed.');
    if (this.#runners.some((one) => one.member === member && one.standing.isOver)) {
      throw new Refusal('conflict', 'Their run is over.');
    }
    this.#extraMs.set(member.id, (this.#extraMs.get(member.id) ?? 0) + seconds * 1000);
  }

  async endNow(): Promise<void> {
    if (this.#isEnding) return;
    this.#isEnding = true;
    this.#stopClock();
    await Promise.all(this.#runners.map((runner) => this.#order(runner, 'giveUp')));
    if (this.#isClosed) return;
    this.#readStandings();
    this.#room.finished(this.#runners.map((runner) => this.#placingOf(runner)));
    this.#after(RESULTS_MS, this.#room.ended);
  }

  save(): SavedRace {
    return { elapsedMs: this.#elapsedMs, extraMs: [...this.#extraMs], isPaused: this.#isPaused };
  }

  leave(member: Member): void {
    for (const runner of this.#runners) {
      if (runner.member === member) void this.#order(runner, 'giveUp');
    }
  }

  close(why: 'over' | 'stopping'): void {
    this.#isClosed = true;
    this.#stopClock();
    this.#services.closed(why);
  }

  get #elapsedMs(): number {
    const nowMs = this.#services.clock.monotonic();
    return this.#bankedMs + nowMs - (this.#runningSinceMs ?? nowMs);
  }

  #stopClock(): void {
    this.#bankedMs = this.#elapsedMs;
    this.#runningSinceMs = undefined;
    this.#cancelTimer();
  }

  #after(delayMs: number, act: () => void): void {
    this.#cancelTimer();
    this.#cancelTimer = this.#services.clock.after(delayMs, act);
  }

  /** Beats fall on the race's own seconds, and so on every deadline. */
  #awaitBeat(): void {
    this.#after(Math.ceil(BEAT_MS - (this.#elapsedMs % BEAT_MS)), () => {
      this.#awaitBeat();
      this.#beat().catch((error) => this.#services.log.error(error, 'A race missed a beat'));
    });
  }

  async #beat(): Promise<void> {
    this.#readStandings();
    const running = this.#runners.filter(({ standing }) => !standing.isOver);
    const inTime = running.filter(({ member }) => this.msLeft(member) !== 0);
    // If everyone is missing it is the room's network that has failed, and it may come back.
    const isAnyoneDone = inTime.length < this.size;
    if (isAnyoneDone && inTime.every(({ member }) => this.#room.isMissing(member))) {
      return this.endNow();
    }
    for (const runner of running) if (!inTime.includes(runner)) void this.#order(runner, 'giveUp');
    this.#beats += 1;
    if (this.#beats % BEATS_PER_STORE === 0) this.#room.store();
    else this.#room.changed();
  }

  /** A run that has gone with its player stays as it was last seen. */
  #readStandings(): void {
    for (const runner of this.#runners) {
      const standing = this.#services.runs.standingOf(runner.runId);
      runner.standing = standing ?? { ...runner.standing, isOver: true };
    }
  }

  /** Never rejects: one damaged run must not hold up the others. */
  async #order({ runId, standing }: Runner, kind: 'pause' | 'giveUp'): Promise<void> {
    const { runs, stored, log } = this.#services;
    try {
      const [runner] = stored.seatsOf(runId);
      if (runner && !standing.isOver) await runs.apply({ ...runner, id: runId }, { kind });
    } catch (error) {
      if (!(error instanceof ArenaUnreachable))
        log.error(error, 'A run of a Phack Man race could not be stopped');
    }
  }

  #placingOf(runner: Runner): Placing {
    const { stored } = this.#services;
    const { member, runId, standing } = runner;
    const ledgers = (stored.find(runId) && stored.load(runId)?.ledgers) ?? [];
    return {
      memberId: member.id,
      placing: 1 + this.#runners.filter((rival) => byStanding(rival, runner) < 0).length,
      facts: {
        floor: standing.floor,
        score: standing.score,
        aliens: ledgers.reduce((sum, { kills }) => sum + kills, 0),
        gadgets: ledgers.reduce((sum, { gadgetsPlaced }) => sum + gadgetsPlaced, 0),
      },
    };
  }
}

function byStanding({ standing: a }: Runner, { standing: b }: Runner): number {
  return b.floor - a.floor || b.score - a.score;
}
