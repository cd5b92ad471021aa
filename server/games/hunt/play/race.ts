import { z } from 'zod';
import { faultOf } from '../../../../db/faults.ts';
import { RaceClock } from '../../../party/race-clock.ts';
import type { Member } from '../../../party/roster.ts';
import {
  LOBBY,
  type Note,
  type Place,
  type Progress,
  type Resumption,
  type RoundContext,
  type Session,
} from '../../../party/session.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Portal } from '../../../portal/portal.ts';
import { extendRace, pauseRun, raceTo, stopRacing, type Tally, tallyOf } from '../rules/index.ts';
import { type RaceRuns, raceRunId } from './race-runs.ts';
import { type Entry, noteOn, placingsOf, progressOf } from './race-table.ts';
import { type LoadedRun, runPath } from './run.ts';

/** Without JavaScript, someone who is only thinking looks the same as someone who has gone. */
export const THINKING_MS = 60_000;
/** For whoever finished last to read their closing scene. */
export const CLOSING_SCENE_MS = 15_000;

export const savedRaceSchema = z.object({
  elapsedMs: z.number(),
  /** Missing in an untimed race. */
  deadlineMs: z.number().optional(),
  isPaused: z.boolean(),
  winnerId: z.number().optional(),
});

export type SavedRace = z.infer<typeof savedRaceSchema>;

export interface RaceServices extends Pick<Portal, 'clock' | 'backlog' | 'log'> {
  runs: RaceRuns;
  closed(race: Race): void;
}

interface Racer {
  member: Member;
  runId: string;
  /** As their run was last stored. */
  tally: Tally;
  /** Until then, on the race's clock, they are waited for even if they seem to be missing. */
  expectedUntilMs: number;
  hasLeft: boolean;
}

/** One round of the hunt. It keeps the one clock, and each run is played up to it when it is loaded. */
export class Race implements Session {
  readonly #services: RaceServices;
  readonly #room: RoundContext;
  /** By run. */
  readonly #racers = new Map<string, Racer>();
  readonly #deadlineMs: number | undefined;
  #winnerId: number | undefined;
  readonly #clock: RaceClock;
  #isOver = false;
  #cancelTimer = (): void => {};

  /** The runs must be stored already. Anyone whose run is not takes no part. */
  constructor(
    services: RaceServices,
    room: RoundContext,
    players: readonly Member[],
    saved: SavedRace,
  ) {
    this.#services = services;
    this.#room = room;
    this.#deadlineMs = saved.deadlineMs;
    this.#winnerId = saved.winnerId;
    let { elapsedMs } = saved;
    for (const member of players) {
      const runId = raceRunId(room.code, room.roundId, member.id);
      const [loaded] = services.runs.loadAll([runId]);
      if (!loaded) continue;
      const tally = tallyOf(loaded.house.content, loaded.run);
      this.#racers.set(runId, { member, runId, tally, expectedUntilMs: 0, hasLeft: false });
      // After a crash, a run may be ahead of the last checkpoint.
      elapsedMs = Math.max(elapsedMs, loaded.run.race?.playedMs ?? 0);
    }
    this.#clock = new RaceClock(
      services.clock,
      room,
      { elapsedMs, isPaused: saved.isPaused },
      {
        beat: () => this.#beat(),
        racers: () => this.#hunting.map(({ member }) => ({ member, isReady: true })),
      },
    );
  }

  get resumption(): Resumption | undefined {
    return this.#clock.resumption;
  }

  get runIds(): string[] {
    return [...this.#racers.keys()];
  }

  /** After a restart, everyone is missing until their browser finds its way back. */
  awaitRacers(): void {
    this.#clock.interrupt();
    for (const racer of this.#all) racer.expectedUntilMs = this.#elapsedMs + THINKING_MS;
    // The store withholds the replies of a run that an earlier process wrote last.
    this.#update(this.#all);
  }

  /** Brings a run up to the race's clock. That may end it. */
  advance({ house, run }: LoadedRun): void {
    raceTo(house.content, run, this.#elapsedMs);
    run.paused = false;
    if (!this.#clock.isRunning) pauseRun(run);
  }

  /** Stores a run that was loaded for its player. */
  keep(loaded: LoadedRun, { isMove }: { isMove: boolean }): void {
    this.#store([loaded]);
    const racer = this.#racers.get(loaded.id);
    if (racer && isMove) racer.expectedUntilMs = this.#elapsedMs + THINKING_MS;
    this.attendanceChanged();
  }

  placeOf(member: Member): Place {
    const racer = this.#racerFor(member);
    return racer && !racer.hasLeft ? { at: 'page', path: runPath(racer.runId) } : LOBBY;
  }

  progress(): Progress[] {
    return progressOf(this.#entries);
  }

  notes(): Note[] {
    return this.#entries.map((entry) => noteOn(entry, this.#elapsedMs));
  }

  /** Without a member, once the common deadline has passed, it counts down for whoever has longer. */
  msLeft(member?: Member): number | undefined {
    if (this.#deadlineMs === undefined) return undefined;
    const now = this.#elapsedMs;
    const own = this.#hunting.find((racer) => racer.member.id === member?.id);
    if (own) return Math.max(0, own.tally.deadlineMs - now);
    if (now < this.#deadlineMs) return this.#deadlineMs - now;
    return Math.max(0, ...this.#hunting.map(({ tally }) => tally.deadlineMs - now));
  }

  endNow(): void {
    if (this.#isOver) return;
    this.#update(this.#hunting, ({ house, run }) => stopRacing(house.content, run));
    this.#isOver = true;
    this.#clock.stop();
    this.#cancelTimer = this.#services.clock.after(CLOSING_SCENE_MS, () => this.#room.ended());
    this.#room.finished(placingsOf(this.#entries));
  }

  setPaused(isPaused: boolean): void {
    this.#update(this.#hunting, ({ run }) => {
      run.paused = isPaused;
    });
    this.#clock.setPaused(isPaused);
    this.#room.store();
  }

  giveTime(member: Member, seconds: number): void {
    if (this.#deadlineMs === undefined) throw new Refusal('conflict', 'This race has no clock.');
    const racer = this.#racerFor(member);
    if (!racer || racer.tally.isOver) throw new Refusal('conflict', 'They are not hunting now.');
    this.#update([racer], ({ house, run }) => extendRace(house.content, run, seconds));
  }

  save(): SavedRace {
    return { ...this.#clock.save(), deadlineMs: this.#deadlineMs, winnerId: this.#winnerId };
  }

  /** The race ends early once somebody has finished, and nobody else is there to wait for. */
  attendanceChanged(): void {
    if (!this.#clock.isRunning) return;
    const isAwaited = ({ member, hasLeft, expectedUntilMs }: Racer): boolean =>
      !hasLeft && (!this.#room.isMissing(member) || this.#elapsedMs < expectedUntilMs);
    const staying = this.#all.filter(({ hasLeft }) => !hasLeft);
    const isKeepingAnyone = staying.length === 0 || staying.some(({ tally }) => tally.isOver);
    if (isKeepingAnyone && !this.#hunting.some(isAwaited)) this.#attempt(() => this.endNow());
  }

  /** They are placed by what they had found. */
  leave(member: Member): void {
    const racer = this.#racerFor(member);
    if (!racer) return;
    racer.hasLeft = true;
    this.#attempt(() => this.#update([racer], ({ house, run }) => stopRacing(house.content, run)));
    this.attendanceChanged();
  }

  close(why: 'over' | 'stopping'): void {
    this.#cancelTimer();
    this.#clock.stop();
    // Its runs must stay as they are, for the next process.
    if (why === 'stopping' && !this.#isOver) return;
    this.#services.closed(this);
    this.#attempt(() => this.#services.runs.retire(this.runIds));
  }

  get #elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get #all(): Racer[] {
    return [...this.#racers.values()];
  }

  get #hunting(): Racer[] {
    return this.#all.filter(({ tally }) => !tally.isOver);
  }

  get #entries(): Entry[] {
    return this.#all.map(({ member: { id }, tally }) => ({
      memberId: id,
      tally,
      isWinner: id === this.#winnerId,
    }));
  }

  #racerFor({ id }: Member): Racer | undefined {
    return this.#racers.get(raceRunId(this.#room.code, this.#room.roundId, id));
  }

  /** Ends the runs whose time is up, since a phone that is asleep will not ask. */
  #beat(): void {
    const now = this.#elapsedMs;
    const due = this.#hunting.filter(({ tally }) => tally.deadlineMs <= now);
    this.#attempt(() => this.#update(due));
    this.attendanceChanged();
  }

  /** One write for all. `change` is skipped for a run that turns out to be over. */
  #update(racers: readonly Racer[], change?: (loaded: LoadedRun) => void): void {
    if (racers.length === 0) return;
    const runs = this.#services.runs.loadAll(racers.map(({ runId }) => runId));
    for (const loaded of runs) {
      this.advance(loaded);
      if (!loaded.run.ended) change?.(loaded);
    }
    this.#store(runs);
    // Nobody can finish a run that is gone or damaged.
    for (const racer of racers) {
      if (!runs.some(({ id }) => id === racer.runId)) racer.tally.isOver = true;
    }
  }

  #store(runs: readonly LoadedRun[]): void {
    this.#services.runs.store(runs);
    for (const { id, house, run } of runs) {
      const racer = this.#racers.get(id);
      if (!racer) continue;
      racer.tally = tallyOf(house.content, run);
      if (this.#winnerId !== undefined || racer.tally.homeAtMs === undefined) continue;
      this.#winnerId = racer.member.id;
      this.#room.store();
    }
    this.#room.changed();
  }

  /** For a write that no request is waiting on. The next beat tries again. */
  #attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (faultOf(error)) this.#services.backlog.notice(error);
      else this.#services.log.error(error, 'A race could not be stored');
    }
  }
}
