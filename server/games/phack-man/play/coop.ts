import { ArenaUnreachable } from '../../../arena/handle.ts';
import { type Templates, template } from '../../../http/templates.ts';
import { fragment, type Panel } from '../../../party/regions.ts';
import type { Member } from '../../../party/roster.ts';
import {
  LOBBY,
  type Place,
  type Placing,
  type Progress,
  placingAmong,
  type RoundContext,
  type Session,
} from '../../../party/session.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Log } from '../../../platform/log.ts';
import { runPath } from '../listing.ts';
import { DUTIES, type Duty } from '../rules/screens/roll-call.ts';
import { FLOORS } from '../rules/tables/floors.ts';
import { AT_THE_START, type RunStanding, type Runs } from './runs.ts';
import type { Credit, RunKey, StoredRuns } from './stored-runs.ts';

/** Long enough to read the floors' scores. Anyone may go back to the lobby sooner. */
export const RESULTS_MS = 45_000;
/** The score changes on most ticks, so the room hears of it once a beat. */
const BEAT_MS = 1000;

export interface SavedCoop {
  runId: string;
  isPaused: boolean;
}

interface CoopServices {
  clock: Clock;
  log: Log;
  templates: Templates;
  runs: Runs;
  stored: StoredRuns;
  closed(why: 'over' | 'stopping'): void;
}

interface CrewCard extends Pick<Member, 'name' | 'avatar'> {
  memberId: number;
  duty: Duty;
  text: string;
}

const shipView = template<{ floors: number; floor: number; score: number; cards: CrewCard[] }>(
  'phack-man/big-screen',
);

/** A party's round of co-op. It lasts until the run ends, or the host stops it for another day. */
export class Coop implements Session {
  readonly runId: string;
  readonly #players: readonly Member[];
  readonly #room: RoundContext;
  readonly #services: CoopServices;
  #standing: RunStanding = AT_THE_START;
  /** Those who were sent out of the party, while they are being taken out of the crew. */
  readonly #leaving = new Set<Member>();
  /** Once the round has finished. */
  #credits: ReadonlyMap<Member, Credit | undefined> | undefined;
  #isPaused: boolean;
  #isFinished = false;
  #cancelTimer = (): void => {};

  constructor(
    { runId, isPaused }: SavedCoop,
    players: readonly Member[],
    room: RoundContext,
    services: CoopServices,
  ) {
    this.runId = runId;
    this.#isPaused = isPaused;
    this.#players = players;
    this.#room = room;
    this.#services = services;
    this.#readStanding();
    this.#awaitBeat();
  }

  get roomCode(): string {
    return this.#room.code;
  }

  get isPaused(): boolean {
    return this.#isPaused && !this.#isFinished;
  }

  /** What the party calls them, which may not be their own name. */
  nameOf(playerId: number): string | undefined {
    return this.#players.find((member) => member.playerId === playerId)?.name;
  }

  placeOf(member: Member): Place {
    return this.#isInCrew(member) ? { at: 'page', path: runPath(this.runId) } : LOBBY;
  }

  progress(): Progress[] {
    return this.#shown.toSorted(this.#byScore).map((member) => {
      const { floor, score } = this.#creditOf(member) ?? { floor: 1, score: 0 };
      const isIn = this.#isInCrew(member);
      return {
        memberId: member.id,
        text: isIn ? `Floor ${floor} · ${score.toLocaleString('en')}` : DUTIES.left,
        share: isIn ? floor / FLOORS.length : 0,
        isDone: this.#standing.isOver || !isIn,
        placing: placingAmong(member, this.#players, this.#byScore),
      };
    });
  }

  /** It has no map, since the crew can see it. */
  bigScreen(): Panel | undefined {
    if (this.#isFinished) return undefined;
    const { stored, templates } = this.#services;
    const { floor, score, duties } = this.#standing;
    const cards = this.#shown.map((member): CrewCard => {
      const seat = stored.seatOf(this.#keyOf(member));
      const duty = seat === undefined ? 'left' : (duties[seat] ?? 'away');
      const { id: memberId, name, avatar } = member;
      return { memberId, name, avatar, duty, text: DUTIES[duty] };
    });
    const ship = fragment(templates, shipView, { floors: FLOORS.length, floor, score, cards }, {});
    return {
      render: () => `<div id="tv-ship" class="ship">${ship.render()}</div>`,
      regions: { 'tv-ship': ship },
    };
  }

  /** The run stays paused afterwards, so that nobody is dropped into the horde unawares. */
  async setPaused(isPaused: boolean): Promise<void> {
    this.#isPaused = isPaused;
    if (isPaused) await this.#services.runs.halt(this.runId);
  }

  /** The run is not the host's to end, so it is stored for its crew to continue. */
  async endNow(): Promise<void> {
    await this.#services.runs.close(this.runId);
    this.catchUp();
    if (this.#isFinished) return;
    this.#finish(`The crew stopped on floor ${this.#standing.floor}. Its run is saved.`);
    this.#room.ended();
  }

  save(): SavedCoop {
    return { runId: this.runId, isPaused: this.#isPaused };
  }

  /** Leaving the party is not leaving the crew, but whoever is sent out must not come back. */
  leave(member: Member): void {
    const isKicked = this.#room.roster.statusOf(member) === 'kicked';
    if (!isKicked || this.#leaving.has(member) || !this.#isInCrew(member)) return;
    const { runs, log } = this.#services;
    this.#leaving.add(member);
    runs.giveUp(this.#keyOf(member)).catch((error) => {
      if (error instanceof ArenaUnreachable) this.#leaving.delete(member);
      else log.error(error, 'A crew could not be rid of a member');
    });
  }

  close(why: 'over' | 'stopping'): void {
    this.#isFinished = true;
    this.#cancelTimer();
    this.#services.closed(why);
  }

  /** Tells the room where the run stands, and finishes the round if it is over. */
  catchUp(): void {
    if (this.#isFinished) return;
    this.#readStanding();
    const { floor, score, isOver } = this.#standing;
    if (!isOver) {
      this.#room.changed();
      return;
    }
    this.#finish(
      `The crew’s run ended on floor ${floor}, with ${score.toLocaleString('en')} points.`,
    );
    this.#cancelTimer = this.#services.clock.after(RESULTS_MS, this.#room.ended);
  }

  #finish(verdict: string): void {
    this.#isFinished = true;
    this.#cancelTimer();
    const credits = this.#services.stored.creditsOf(this.runId);
    this.#credits = new Map(
      this.#players.map((one) => [one, credits.find(({ playerId }) => playerId === one.playerId)]),
    );
    const placings = this.#players.map((member): Placing => {
      const credit = this.#creditOf(member);
      return {
        memberId: member.id,
        placing: placingAmong(member, this.#players, this.#byScore),
        facts: credit ? { floor: credit.floor, score: credit.score } : {},
      };
    });
    // A round in which nothing was played would give points for nothing.
    if (this.#standing.score === 0) this.#room.finished([]);
    else this.#room.finished(placings, verdict);
  }

  /** During play it is the crew's, since a player's own part needs the run's whole state. */
  #creditOf(member: Member): Pick<Credit, 'floor' | 'score'> | undefined {
    if (this.#credits) return this.#credits.get(member);
    return this.#isInCrew(member) ? this.#standing : undefined;
  }

  /** Those who played every floor tie. Anyone who left the crew or never came is last. */
  readonly #byScore = (a: Member, b: Member): number =>
    (this.#creditOf(b)?.score ?? -1) - (this.#creditOf(a)?.score ?? -1);

  #awaitBeat(): void {
    this.#cancelTimer = this.#services.clock.after(BEAT_MS, () => {
      this.#awaitBeat();
      try {
        this.catchUp();
        this.#repeatLostOrders();
      } catch (error) {
        this.#services.log.error(error, 'A round of co-op missed a beat');
      }
    });
  }

  /** A node may have missed a pause or a kick, and a restart may have cut one short. */
  #repeatLostOrders(): void {
    if (this.#isFinished) return;
    if (this.#isPaused && this.#standing.isUnderWay) void this.#services.runs.halt(this.runId);
    for (const member of this.#players) this.leave(member);
  }

  /** A run that has gone with its last player stays as it was last seen. */
  #readStanding(): void {
    const standing = this.#services.runs.standingOf(this.runId);
    this.#standing = standing ?? { ...this.#standing, isOver: true };
  }

  /** Someone who is in neither the crew nor the room may have deleted themselves, name and all. */
  get #shown(): Member[] {
    const { roster } = this.#room;
    return this.#players.filter((one) => this.#isInCrew(one) || roster.statusOf(one) === 'present');
  }

  #keyOf({ playerId }: Member): RunKey {
    return { playerId, id: this.runId };
  }

  #isInCrew(member: Member): boolean {
    return this.#services.stored.seatOf(this.#keyOf(member)) !== undefined;
  }
}
