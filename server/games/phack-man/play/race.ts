import { ArenaUnreachable } from '../../../arena/handle.ts';
import { RaceClock, type SavedClock } from '../../../party/race-clock.ts';
import type { Member } from '../../../party/roster.ts';
import {
  LOBBY,
  type Place,
  type Placing,
  type Progress,
  placingAmong,
  type Resumption,
  type RoundContext,
  type Session,
} from '../../../party/session.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Log } from '../../../platform/log.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { runPath } from '../listing.ts';
import { FLOORS } from '../rules/tables/floors.ts';
import type { Interruption } from './live-runs.ts';
import { AT_THE_START, type RunStanding, type Runs } from './runs.ts';
import type { StoredRuns } from './stored-runs.ts';

export const RESULTS_MS = 8000;
/** How far along its floor the bar of the best score there reaches. */
const LEAD_ON_A_FLOOR = 0.8;

/** With no minutes, the race lasts until every run is over or the host ends it. */
export type RaceSettings = { minutes: number };

export interface SavedRace extends SavedClock {
  /** By member id. */
  extraMs: [number, number][];
  /** The members whose runs had no screen over them. */
  inPlay: number[];
}

interface Entrant {
  member: Member;
  runId: string;
}

interface Runner extends Entrant {
  standing: RunStanding;
  /** As of the clock's last moment of running. Only such a run goes on by itself after a countdown. */
  isInPlay: boolean;
  hasLeft: boolean;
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
  readonly #clock: RaceClock;
  #isEnding = false;
  #isClosed = false;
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
      standing: AT_THE_START,
      isInPlay: saved?.inPlay.includes(one.member.id) ?? false,
      hasLeft: room.roster.statusOf(one.member) !== 'present',
    }));
    this.#limitMs = settings.minutes * 60_000 || Infinity;
    this.#extraMs = new Map(saved?.extraMs);
    this.#readStandings();
    this.#clock = new RaceClock(services.clock, room, saved ?? { elapsedMs: 0, isPaused: false }, {
      beat: () => {
        this.#beat().catch((error) => services.log.error(error, 'A race missed a beat'));
      },
      racers: () =>
        this.#racing.map((one) => ({ member: one.member, isReady: one.standing.isAttended })),
      resumed: () => {
        for (const runner of this.#racing) {
          if (runner.isInPlay && runner.standing.isAttended) void this.#order(runner, 'resume');
        }
      },
    });
    if (saved) this.#clock.interrupt();
  }

  get isPaused(): boolean {
    return this.#clock.isPaused;
  }

  get resumption(): Resumption | undefined {
    return this.#clock.resumption;
  }

  placeOf(member: Member): Place {
    const runner = this.#runners.find((one) => one.member === member);
    return runner ? { at: 'page', path: runPath(runner.runId) } : LOBBY;
  }

  progress(): Progress[] {
    return this.#runners.toSorted(byStanding).map((runner) => {
      const { floor, score, isOver } = runner.standing;
      return {
        memberId: runner.member.id,
        text: `Floor ${floor} · ${score.toLocaleString('en')}`,
        share: this.#shareOf(runner),
        isDone: isOver,
        placing: placingAmong(runner, this.#runners, byStanding),
      };
    });
  }

  /** Without a member, until the deadline that everyone began with. */
  msLeft(member?: Member): number | undefined {
    if (this.#limitMs === Infinity) return undefined;
    const extraMs = (member && this.#extraMs.get(member.id)) ?? 0;
    return this.#isEnding ? 0 : Math.max(this.#limitMs + extraMs - this.#clock.elapsedMs, 0);
  }

  /** A run has lost its arena. Everyone waits for it, and its runner has back the time that it lost. */
  interrupt({ id, end, status, unsavedMs }: Interruption): void {
    const runner = this.#racing.find(({ runId }) => runId === id);
    if (!runner || end === 'failed' || status.attended.length === 0) return;
    const lostSeconds = Math.floor((unsavedMs - this.#clock.stillForMs) / 1000);
    if (status.isUnderWay && lostSeconds > 0) this.#addTime(runner.member, lostSeconds);
    this.#readStandings();
    if (this.#clock.isRunning) this.#notePlay();
    runner.isInPlay ||= status.isUnderWay;
    this.#clock.interrupt();
    this.#pauseThoseInPlay();
    this.#room.checkpoint();
  }

  /** Runs stay paused afterwards, so that nobody is dropped into the horde unawares. */
  async setPaused(isPaused: boolean): Promise<void> {
    if (this.#isEnding) return;
    this.#clock.setPaused(isPaused);
    if (!isPaused) return;
    await Promise.all(this.#runners.map((runner) => this.#order(runner, 'pause')));
  }

  giveTime(member: Member, seconds: number): void {
    if (this.#limitMs === Infinity) throw new Refusal('conflict', 'This race is not timed.');
    if (this.#runners.some((one) => one.member === member && one.standing.isOver)) {
      throw new Refusal('conflict', 'Their run is over.');
    }
    this.#addTime(member, seconds);
  }

  async endNow(): Promise<void> {
    if (this.#isEnding) return;
    this.#isEnding = true;
    this.#clock.stop();
    await Promise.all(this.#runners.map((runner) => this.#order(runner, 'giveUp')));
    if (this.#isClosed) return;
    this.#readStandings();
    this.#room.finished(this.#runners.map((runner) => this.#placingOf(runner)));
    this.#cancelTimer = this.#services.clock.after(RESULTS_MS, this.#room.ended);
  }

  save(): SavedRace {
    const inPlay = this.#runners.filter(({ isInPlay }) => isInPlay).map(({ member }) => member.id);
    return { ...this.#clock.save(), extraMs: [...this.#extraMs], inPlay };
  }

  leave(member: Member): void {
    for (const runner of this.#runners) {
      if (runner.member !== member) continue;
      runner.hasLeft = true;
      void this.#order(runner, 'giveUp');
    }
  }

  close(why: 'over' | 'stopping'): void {
    this.#isClosed = true;
    this.#clock.stop();
    this.#cancelTimer();
    this.#services.closed(why);
  }

  get #racing(): Runner[] {
    return this.#runners.filter(({ standing }) => !standing.isOver);
  }

  /** Nothing says how much of a floor is left, so those on one floor are spread along it by score. */
  #shareOf({ standing: { floor, score } }: Runner): number {
    const level = this.#runners.filter(({ standing }) => standing.floor === floor);
    const best = Math.max(1, ...level.map(({ standing }) => standing.score));
    return (floor - 1 + (LEAD_ON_A_FLOOR * score) / best) / FLOORS.length;
  }

  #addTime({ id }: Member, seconds: number): void {
    this.#extraMs.set(id, (this.#extraMs.get(id) ?? 0) + seconds * 1000);
  }

  /** Scores change on most ticks, so rivals hear of them once a beat. A lost order is given again. */
  async #beat(): Promise<void> {
    this.#readStandings();
    if (!this.#clock.isRunning) return this.#pauseThoseInPlay();
    this.#notePlay();
    const racing = this.#racing;
    const inTime = racing.filter(({ member, hasLeft }) => !hasLeft && this.msLeft(member) !== 0);
    // If everyone is missing it is the room's network that has failed, and it may come back.
    const isAnyoneDone = inTime.length < this.#runners.length;
    if (isAnyoneDone && inTime.every(({ member }) => this.#room.isMissing(member))) {
      return this.endNow();
    }
    for (const runner of racing) if (!inTime.includes(runner)) void this.#order(runner, 'giveUp');
    this.#room.changed();
  }

  #notePlay(): void {
    for (const runner of this.#runners) runner.isInPlay = runner.standing.isUnderWay;
  }

  #pauseThoseInPlay(): void {
    for (const runner of this.#runners) {
      if (runner.standing.isUnderWay) void this.#order(runner, 'pause');
    }
  }

  /** A run that has gone with its player stays as it was last seen. */
  #readStandings(): void {
    for (const runner of this.#runners) {
      const standing = this.#services.runs.standingOf(runner.runId);
      runner.standing = standing ?? { ...runner.standing, isOver: true };
    }
  }

  /** Never rejects: one damaged run must not hold up the others. */
  async #order({ runId, standing }: Runner, kind: 'pause' | 'resume' | 'giveUp'): Promise<void> {
    const { runs, stored, log } = this.#services;
    try {
      const [runner] = stored.seatsOf(runId);
      if (runner && !standing.isOver) await runs.apply({ ...runner, id: runId }, { kind });
    } catch (error) {
      if (!(error instanceof ArenaUnreachable))
        log.error(error, 'A run of a Phack Man race took no order');
    }
  }

  #placingOf(runner: Runner): Placing {
    const { stored } = this.#services;
    const { member, runId, standing } = runner;
    const ledgers = (stored.find(runId) && stored.load(runId)?.ledgers) ?? [];
    return {
      memberId: member.id,
      placing: placingAmong(runner, this.#runners, byStanding),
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
