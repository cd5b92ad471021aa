import { randomUUID } from 'node:crypto';
import { Refusal } from '../platform/refusal.ts';
import type { Activity, SettingValues } from './activity.ts';
import { type PlayedRound, scoresFor } from './night.ts';
import type { Member, Roster } from './roster.ts';
import {
  type LineUp,
  LOBBY,
  type Place,
  type Placing,
  type RoundContext,
  type Session,
} from './session.ts';

export interface RoundSetup {
  activity: Activity;
  settings: SettingValues;
  lineUp: LineUp;
  /** A round that is being resumed has these. */
  id?: string;
  isPaused?: boolean;
}

interface RoundRoom extends Omit<RoundContext, 'roundId' | 'beganPaused' | 'finished'> {
  readonly roster: Roster;
  counted(round: PlayedRound): void;
}

/** The room's side of one round: who plays it, how far it has got, and the game's session. */
export class Round {
  readonly id: string;
  readonly activity: Activity;
  readonly settings: SettingValues;
  readonly lineUp: LineUp;
  readonly #room: RoundRoom;
  /** Names that were changed during play, and show once it is over. */
  readonly #heldNames = new Map<Member, string>();
  /** What happened while the session was starting, for it to hear when it has. */
  readonly #missed: ((session: Session) => void)[] = [];
  readonly #leavers = new Set<Member>();
  /** Those who have seen enough of the results, and gone ahead to the lobby. */
  readonly #dismissed = new Set<Member>();
  #session: Session | undefined;
  #resumedFrom: unknown;
  #result: PlayedRound | undefined;
  #phase: 'playing' | 'finished' | 'closed' = 'playing';
  #isPaused: boolean;

  constructor(setup: RoundSetup, room: RoundRoom) {
    this.id = setup.id ?? randomUUID();
    this.activity = setup.activity;
    this.settings = setup.settings;
    this.lineUp = setup.lineUp;
    this.#isPaused = setup.isPaused ?? false;
    this.#room = room;
  }

  /** Missing until `start` has resolved. */
  get session(): Session | undefined {
    return this.#session;
  }

  /** It is starting or under way, and has no result yet. */
  get isPlaying(): boolean {
    return this.#phase === 'playing';
  }

  /** Once it has finished, unless it was void. */
  get result(): PlayedRound | undefined {
    return this.#result;
  }

  /** By the host, for everyone. */
  get isPaused(): boolean {
    return this.isPlaying && this.#isPaused;
  }

  /** What the session could be resumed from, if anything. */
  get saved(): unknown {
    if (!this.isPlaying) return undefined;
    return this.#session ? this.#session.save?.() : this.#resumedFrom;
  }

  /** With `saved`, the round carries on from before a restart. */
  async start(saved?: unknown): Promise<void> {
    const { activity, lineUp, settings } = this;
    const { counted: _, ...room } = this.#room;
    const context: RoundContext = {
      ...room,
      roundId: this.id,
      beganPaused: this.#isPaused,
      changed: this.#untilClosed(room.changed),
      store: this.#untilClosed(room.store),
      checkpoint: this.#untilClosed(room.checkpoint),
      announce: this.#untilClosed(room.announce),
      finished: (placings, verdict) => this.#finish(placings, verdict),
      tally: this.#untilClosed(room.tally),
      recorded: this.#untilClosed(room.recorded),
      ended: this.#untilClosed(room.ended),
    };
    this.#resumedFrom = saved;
    const session = await (saved !== undefined && activity.resume
      ? activity.resume(lineUp, settings, context, saved)
      : activity.start(lineUp, settings, context));
    this.#session = session;
    for (const tell of this.#missed.splice(0)) tell(session);
  }

  placeOf(member: Member): Place {
    if (this.#dismissed.has(member)) return LOBBY;
    return this.#session?.placeOf(member) ?? LOBBY;
  }

  /** Lets one member leave the results. Returns whether any who played are still at them. */
  dismiss(member: Member): boolean {
    this.#dismissed.add(member);
    return this.lineUp.players.some(
      (one) => !this.#room.isMissing(one) && this.placeOf(one).at !== 'lobby',
    );
  }

  /** Whether the member began the round, which is still being played, and is still in it. */
  isPlayedBy(member: Member): boolean {
    if (!this.holdsNameOf(member) || this.#leavers.has(member)) return false;
    return !this.#session || this.placeOf(member).at !== 'lobby';
  }

  /** A kick is a forfeit, which in a shared match would let the host remove a rival. */
  protectsFromKick(member: Member): boolean {
    return this.isPlayedBy(member) && this.placeOf(member).at !== 'page';
  }

  /** Renames wait for the round's end, or a name could pass secrets while chat is off. */
  holdsNameOf(member: Member): boolean {
    return this.isPlaying && this.lineUp.players.includes(member);
  }

  holdName(member: Member, name: string): void {
    this.#heldNames.set(member, name);
  }

  async setPaused(isPaused: boolean): Promise<void> {
    if (!this.#session?.setPaused) throw new Refusal('conflict', 'This round cannot be paused.');
    if (isPaused === this.#isPaused) return;
    await this.#session.setPaused(isPaused);
    this.#isPaused = isPaused;
  }

  attendanceChanged(): void {
    if (this.isPlaying) this.#session?.attendanceChanged?.();
  }

  leave(member: Member, why: 'left' | 'dropped'): void {
    this.#leavers.add(member);
    this.#tell((session) => session.leave(member, why));
  }

  close(why: 'over' | 'stopping'): void {
    if (this.#phase === 'closed') return;
    this.#phase = 'closed';
    this.#releaseNames();
    this.#tell((session) => session.close(why));
  }

  #finish(placings: readonly Placing[], verdict: string | undefined): void {
    if (!this.isPlaying) return;
    this.#phase = 'finished';
    this.#releaseNames();
    const { look, briefing } = this.activity;
    const { players, bots } = this.lineUp;
    const people = placings.filter(({ memberId }) => players.some(({ id }) => id === memberId));
    if (people.length > 0) {
      const { title } = briefing(this.settings, players.length);
      this.#result = { game: look.game.id, title, scores: scoresFor(people) };
      this.#room.counted(this.#result);
    }
    const best = Math.min(...placings.map(({ placing }) => placing));
    const firsts = placings.filter(({ placing }) => placing === best);
    const [first, tied] = firsts;
    const team = firsts.every((one) => one.team === first?.team) && first?.team;
    const winner = [...players, ...bots].find(({ id }) => !tied && id === first?.memberId);
    const { round } = look.words;
    if (verdict) this.#room.announce(verdict);
    else if (team) this.#room.announce(`${team} won the ${round}.`);
    else if (winner) this.#room.announce(`won the ${round}.`, winner);
    else this.#room.announce(`The ${round} ${first ? 'was a draw' : 'does not count'}.`);
    this.#room.store();
  }

  #releaseNames(): void {
    for (const [member, name] of this.#heldNames) this.#room.roster.name(member, name);
    this.#heldNames.clear();
  }

  #tell(tell: (session: Session) => void): void {
    if (this.#session) tell(this.#session);
    else this.#missed.push(tell);
  }

  #untilClosed<Args extends unknown[]>(listener: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      if (this.#phase !== 'closed') listener(...args);
    };
  }
}
