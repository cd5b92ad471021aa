import type { Templates } from '../../../http/templates.ts';
import type { Panel } from '../../../party/regions.ts';
import type { Member } from '../../../party/roster.ts';
import {
  type LineUp,
  LOBBY,
  type Place,
  type Placing,
  type Progress,
  type RoundContext,
  type Session,
} from '../../../party/session.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { BotSkill } from '../rules/bots/bot.ts';
import { MODES } from '../rules/modes.ts';
import { type Result, resultOf } from '../rules/result.ts';
import type { Setup } from '../rules/state.ts';
import { MATCH } from '../rules/tuning.ts';
import {
  Match,
  type MatchLineUp,
  type MatchServices,
  matchPlayerIn,
  type SavedMatch,
} from './match.ts';
import { replayPath } from './replays.ts';
import { FAILURES, planOf } from './saved.ts';
import { bigScreenOf, screenOf } from './screens.ts';
import { effortsIn } from './series.ts';
import { seatFor, type TeamSettings, teamNameIn, withFullTeams } from './teams.ts';
import { matchView } from './view.ts';

export type MatchSettings = Omit<Setup, 'seats'> & Pick<TeamSettings, 'partner'>;

export interface SessionServices extends MatchServices {
  templates: Templates;
}

/** A match, as its room sees it. */
export class MatchSession implements Session {
  readonly match: Match;
  readonly #room: RoundContext;
  readonly #templates: Templates;
  readonly #rule: string;

  /** With `saved`, it carries on. Otherwise it refuses while no arena process is running. */
  constructor(
    lineUp: LineUp<BotSkill>,
    settings: MatchSettings,
    room: RoundContext,
    services: SessionServices,
    saved?: SavedMatch,
  ) {
    this.#room = room;
    this.#templates = services.templates;
    this.#rule = MODES[settings.mode].blurb;
    const plan = saved ? planOf(saved, lineUp.players, room) : matchLineUpOf(lineUp, settings);
    this.match = new Match({ ...plan, settings }, services, {
      changed: room.changed,
      store: room.store,
      decided: (result) => this.#decided(result),
      expired: room.ended,
      overdue: (player) => room.announce('was away too long, and is out of the match.', player),
      abandoned: () => this.#callOff('Everyone lost the connection'),
      failed: (why) => this.#callOff(FAILURES[why]),
    });
    if (saved) this.match.arena.resume();
    else this.match.arena.open();
  }

  get isWaitingForPlayer(): boolean {
    return this.match.isWaitingForPlayer;
  }

  matchOf(): Match {
    return this.match;
  }

  placeOf(member: Member): Place {
    if (this.match.hasQuit(member)) return LOBBY;
    const room = this.#room;
    return {
      at: 'room',
      screen: () => screenOf(this.#templates, matchView(room, this.match, member), room.code),
    };
  }

  progress(): Progress[] {
    return this.match.players
      .map(({ id, seat }) =>
        this.match.isStanding(seat)
          ? { memberId: id, text: 'Standing', share: 1, isDone: false }
          : { memberId: id, text: 'Out', share: 0, isDone: true },
      )
      .sort((a, b) => b.share - a.share);
  }

  bigScreen(): Panel {
    const { match } = this;
    const heats = [{ match, title: 'In the cabin' }];
    const show = { featured: match, heats, rule: this.#rule, series: this.#room.series() };
    return bigScreenOf(this.#templates, show, this.#room.code);
  }

  endNow(): Promise<void> {
    return this.match.cutShort();
  }

  setPaused(isPaused: boolean): Promise<void> {
    return this.match.hold(isPaused);
  }

  save(): SavedMatch {
    return this.match.save();
  }

  leave(member: Member, why: 'left' | 'dropped'): void {
    void this.match.quit(member, why === 'dropped' ? 'overdue' : 'quit');
  }

  connect(member: Member, upgrade: Upgrade): void {
    this.match.connect(member, upgrade);
  }

  watch(upgrade: Upgrade): void {
    this.match.watch(upgrade);
  }

  close(why: 'over' | 'stopping'): void {
    this.match.close(why);
  }

  #decided(result: Result): void {
    const { match } = this;
    this.#room.finished(result.began ? placingsOf(match, result) : []);
    if (match.hasReplay) this.#room.recorded(replayPath(match.id));
    if (match.ending?.counts) this.#room.tally(effortsIn(match, result));
  }

  #callOff(reason: string): void {
    this.#room.announce(`${reason}, so that match does not count.`);
    this.#room.ended();
  }
}

/** Everyone keeps their seat, and so their colour, if the cabin has it and the teams allow. */
function matchLineUpOf({ players, bots }: LineUp<BotSkill>, settings: MatchSettings): MatchLineUp {
  const { max } = MATCH.players;
  const taken = [...players, ...bots].map(({ seat }) => seat);
  const spare = Array.from({ length: max }, (_, seat) => seat).filter((s) => !taken.includes(s));
  const seatOf = ({ seat = max }: Pick<Member, 'seat'>): number =>
    seatFor(seat < max ? seat : (spare.shift() ?? seat), settings);
  return withFullTeams(settings.mode, {
    players: players.map((member) => matchPlayerIn(seatOf(member), member)),
    bots: bots.map((bot) => ({ ...bot, seat: seatOf(bot) })),
  });
}

function placingsOf({ players, bots }: MatchLineUp, result: Result): Placing[] {
  return [...players, ...bots].map(({ id, seat }) => {
    const { placing, knockouts, throws, hits } = resultOf(result, seat);
    return {
      memberId: id,
      placing,
      team: teamNameIn(result, seat),
      facts: { knockouts, throws, hits },
    };
  });
}
