import type { Panel } from '../../../party/regions.ts';
import type { Member } from '../../../party/roster.ts';
import type { Place, Progress, RoundContext, Session } from '../../../party/session.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import { MODES } from '../rules/modes.ts';
import type { Result } from '../rules/result.ts';
import type { Failure } from './arena-supervisor.ts';
import { Bracket, type Entrant, type SavedBracket, WALKED_OUT } from './bracket.ts';
import { Match, type MatchPlan, matchPlayerIn, type SavedMatch } from './match.ts';
import { replayPath } from './replays.ts';
import { FAILURES, planOf } from './saved.ts';
import { bigScreenOf, screenOf } from './screens.ts';
import type { MatchSettings, SessionServices } from './session.ts';
import { nextStageName, placesAfter, ruleFor } from './stages.ts';
import { withFullTeams, withStandIns } from './teams.ts';
import { type HeatView, matchView } from './view.ts';

/** After each stage, for its scoreboards and the big screen's replay. */
export const BREAK_MS = 12_000;

/** What a room stores of a round of heats. */
export interface SavedHeats extends SavedBracket {
  heats: (SavedMatch & { isCounted: boolean })[];
  isBreak: boolean;
  isEndingNow: boolean;
  hasBeenPlayed: boolean;
}

/** Lights Out for more than a cabin holds: stages of heats that run at once, down to a final. */
export class HeatsSession implements Session {
  readonly #settings: MatchSettings;
  readonly #room: RoundContext;
  readonly #services: SessionServices;
  readonly #closed: () => void;
  #bracket = new Bracket([]);
  #matches: Match[] = [];
  /** The heats of this stage that have ended, and that the entrants' ranks and facts include. */
  readonly #counted = new Set<Match>();
  /** The heat that the big screen and those who are out are watching. */
  #featured: Match | undefined;
  #phase: 'playing' | 'break' | 'finished' = 'playing';
  #isPaused = false;
  #isEndingNow = false;
  #hasBeenPlayed = false;
  #cancelBreak = (): void => {};

  /** Call `start` or `resume` next. */
  constructor(
    settings: MatchSettings,
    room: RoundContext,
    services: SessionServices,
    closed: () => void,
  ) {
    this.#settings = settings;
    this.#room = room;
    this.#services = services;
    this.#closed = closed;
  }

  /** Refuses while no arena process is running. */
  start(players: readonly Member[]): void {
    this.#bracket = new Bracket(players);
    this.#dealStage(this.#bracket.entrants);
    for (const { arena } of this.#matches) arena.open();
  }

  resume(players: readonly Member[], saved: SavedHeats): void {
    this.#bracket = Bracket.restore(saved, players);
    this.#phase = saved.isBreak ? 'break' : 'playing';
    this.#isPaused = this.#room.beganPaused;
    this.#isEndingNow = saved.isEndingNow;
    this.#hasBeenPlayed = saved.hasBeenPlayed;
    this.#matches = saved.heats.map((heat) => {
      const match = this.#newHeat(planOf(heat, players, this.#room));
      if (heat.isCounted) this.#counted.add(match);
      return match;
    });
    this.#featured = this.#inPlay ?? this.#matches.at(-1);
    if (saved.isBreak) this.#timeBreak();
    for (const { arena } of this.#matches) arena.resume();
  }

  get cabinCount(): number {
    return this.#matches.length;
  }

  /** The member's own heat, or else the one that they watch. */
  matchOf({ id }: Member): Match {
    const own = this.#matches.find(({ players }) => players.some((one) => one.id === id));
    const match = own ?? this.#featured;
    if (!match) throw new RangeError('A stage has at least one heat');
    return match;
  }

  placeOf(member: Member): Place {
    return {
      at: 'room',
      screen: () => {
        const match = this.matchOf(member);
        const view = matchView(this.#room, match, member, this.#heatView(match, member));
        return screenOf(this.#services.templates, view, this.#room.code);
      },
    };
  }

  progress(): Progress[] {
    return this.#bracket.ranked.map((entrant) => {
      const text = this.#standingOf(entrant);
      return {
        memberId: entrant.member.id,
        text: text ?? 'Out',
        share: text ? 1 : 0,
        isDone: !text,
      };
    });
  }

  bigScreen(): Panel | undefined {
    const featured = this.#featured;
    if (!featured) return undefined;
    const heats = this.#matches.map((match) => ({ match, title: this.#titleOf(match) }));
    const show = { featured, heats, rule: this.#rule };
    return bigScreenOf(this.#services.templates, show, this.#room.code);
  }

  async endNow(): Promise<void> {
    this.#isEndingNow = true;
    if (this.#phase === 'break') this.#finish();
    else await Promise.all(this.#matches.map((match) => match.cutShort()));
  }

  async setPaused(isPaused: boolean): Promise<void> {
    this.#isPaused = isPaused;
    if (this.#phase === 'break') this.#timeBreak();
    await Promise.all(this.#matches.map((match) => match.hold(isPaused)));
  }

  save(): SavedHeats {
    return {
      ...this.#bracket.save(),
      heats: this.#matches.map((one) => ({ ...one.save(), isCounted: this.#counted.has(one) })),
      isBreak: this.#phase === 'break',
      isEndingNow: this.#isEndingNow,
      hasBeenPlayed: this.#hasBeenPlayed,
    };
  }

  leave(member: Member, why: 'left' | 'dropped'): void {
    this.#bracket.leave(member);
    void this.matchOf(member).quit(member, why === 'dropped' ? 'overdue' : 'quit');
  }

  connect(member: Member, upgrade: Upgrade): void {
    this.matchOf(member).connect(member, upgrade);
  }

  watch(upgrade: Upgrade): void {
    this.#featured?.watch(upgrade);
  }

  close(why: 'over' | 'stopping'): void {
    this.#cancelBreak();
    for (const match of this.#matches) match.close(why);
    this.#closed();
  }

  get #isFinal(): boolean {
    return this.#matches.length === 1;
  }

  get #inPlay(): Match | undefined {
    return this.#matches.find((match) => !this.#counted.has(match));
  }

  get #rule(): string {
    return this.#isFinal
      ? `${MODES[this.#settings.mode].goal} wins the round.`
      : ruleFor(this.cabinCount);
  }

  #titleOf(match: Match): string {
    if (this.#isFinal) return 'The final';
    return `${this.#bracket.stage === 0 ? 'Heat' : 'Semi-final'} ${this.#matches.indexOf(match) + 1}`;
  }

  /** Undefined for someone who is out of the round. */
  #standingOf({ member, stage, rank }: Entrant): string | undefined {
    if (stage !== this.#bracket.stage) return stage > this.#bracket.stage ? 'Through' : undefined;
    if (this.#phase === 'break' || rank === WALKED_OUT) return undefined;
    if (this.#phase === 'finished') return rank === 1 ? 'First' : undefined;
    const match = this.matchOf(member);
    if (!match.result && match.isStanding(match.viewerOf(member))) return this.#titleOf(match);
    // Being knocked out of a heat may still be enough for a runner-up's place.
    return this.#isFinal ? undefined : 'Waiting';
  }

  #heatView(match: Match, member: Member): HeatView {
    return { title: this.#titleOf(match), rule: this.#rule, next: this.#whatNext(member) };
  }

  #whatNext(member: Member): string {
    if (this.#phase === 'finished') return 'That is the round. Back to the lobby in a moment.';
    if (this.#phase === 'playing') {
      const count = this.#matches.filter(({ result }) => !result).length;
      return `${count} ${count === 1 ? 'cabin is' : 'cabins are'} still fighting. ${this.#rule}`;
    }
    const next = nextStageName(this.cabinCount);
    const isThrough = this.#bracket.through.some((one) => one.member === member);
    return isThrough ? `You are through to ${next}. Get ready!` : `Stay to watch ${next}.`;
  }

  #dealStage(entrants: readonly Entrant[]): void {
    const heats = this.#bracket.draw(entrants);
    for (const match of this.#matches) match.close();
    this.#counted.clear();
    this.#matches = heats.map((heat) => {
      const people = {
        players: heat.map((member, seat) => matchPlayerIn(seat, member)),
        bots: [],
      };
      const lineUp = withFullTeams(this.#settings.mode, people);
      // The gentlest bots make up the numbers, since they are not there to decide it.
      return this.#newHeat(heats.length === 1 ? lineUp : withStandIns(lineUp, 'sleepy'));
    });
    this.#featured = this.#matches[0];
    this.#phase = 'playing';
  }

  #newHeat(plan: Omit<MatchPlan, 'settings'>): Match {
    const ended = (result: Result): void => this.#heatEnded(match, result);
    const settings = { ...this.#settings, isHeat: true };
    const match = new Match({ ...plan, settings }, this.#services, {
      changed: this.#room.changed,
      store: this.#room.store,
      decided: ended,
      abandoned: ended,
      failed: (why) => this.#breakOff(why),
    });
    return match;
  }

  #heatEnded(match: Match, result: Result): void {
    if (this.#phase !== 'playing' || this.#counted.has(match)) return;
    this.#counted.add(match);
    const showings = this.#bracket.record(match, result, this.#isFinal);
    this.#hasBeenPlayed ||= result.began && showings.some(({ forfeited }) => !forfeited);
    if (match.hasReplay) this.#room.recorded(replayPath(match.id));
    const inPlay = this.#inPlay;
    if (!inPlay) this.#stageEnded();
    else if (match === this.#featured) this.#featured = inPlay;
    this.#room.store();
  }

  #stageEnded(): void {
    if (!this.#isFinal && !this.#isEndingNow) {
      this.#bracket.promote(placesAfter(this.cabinCount), this.#room.isMissing);
    }
    if (this.#bracket.through.length < 2) {
      this.#finish();
      return;
    }
    this.#phase = 'break';
    this.#timeBreak();
  }

  #timeBreak(): void {
    this.#cancelBreak();
    if (this.#isPaused) return;
    this.#cancelBreak = this.#services.clock.after(BREAK_MS, () => this.#nextStage());
  }

  #nextStage(): void {
    const { through } = this.#bracket;
    if (through.length < 2) {
      this.#finish();
      return;
    }
    this.#dealStage(through);
    for (const { arena } of this.#matches) arena.openWhenAvailable();
    this.#bracket.advance();
    this.#room.store();
  }

  /** Earlier stages still count. Nobody is ranked by a stage that only some could finish. */
  #breakOff(why: Failure): void {
    if (this.#phase === 'finished') return;
    this.#room.announce(`${FAILURES[why]}, so that round ends early.`);
    if (this.#phase === 'playing') {
      this.#bracket.voidStage();
      this.#hasBeenPlayed &&= this.#bracket.stage > 0;
    }
    this.#finish();
    this.#room.ended();
  }

  #finish(): void {
    this.#phase = 'finished';
    this.#cancelBreak();
    this.#cancelBreak = this.#services.clock.after(BREAK_MS, this.#room.ended);
    this.#room.finished(this.#hasBeenPlayed ? this.#bracket.placings : []);
  }
}
