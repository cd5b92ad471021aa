import { type Templates, template } from '../../../http/templates.ts';
import { fragment, type Screen } from '../../../party/regions.ts';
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
import { type Result, resultOf } from '../rules/result.ts';
import type { Setup } from '../rules/state.ts';
import { MATCH } from '../rules/tuning.ts';
import { type Cabin, fighterIn, Match, type MatchServices } from './match.ts';
import { type MatchView, matchView } from './view.ts';

export type MatchSettings = Omit<Setup, 'seats'>;

export interface SessionServices extends MatchServices {
  templates: Templates;
}

const matchScreen = template<MatchView & { code: string }>('lights-out/match/screen');
const overlay = template<MatchView & { code: string }>('lights-out/match/overlay');

/** A match, as its room sees it. */
export class MatchSession implements Session {
  readonly match: Match;
  readonly #room: RoundContext;
  readonly #templates: Templates;

  constructor(
    lineUp: LineUp<BotSkill>,
    settings: MatchSettings,
    room: RoundContext,
    services: SessionServices,
  ) {
    this.#room = room;
    this.#templates = services.templates;
    this.match = new Match(cabinOf(lineUp), settings, services, {
      changed: room.changed,
      decided: (result) => room.finished(result.began ? placingsOf(this.match, result) : []),
      expired: room.ended,
      overdue: (player) => room.announce('was away too long, and is out of the match.', player),
      abandoned: () => this.#callOff('Everyone lost the connection'),
      failed: () => this.#callOff('Something broke on our side'),
    });
  }

  get isWaitingForPlayer(): boolean {
    return this.match.isWaitingForPlayer;
  }

  placeOf(member: Member): Place {
    if (this.match.hasQuit(member)) return LOBBY;
    return { at: 'room', screen: () => this.#screenFor(member) };
  }

  progress(): Progress[] {
    const { players, status } = this.match;
    const isOut = (seat: number): boolean =>
      status?.players.some((one) => one.seat === seat && one.pausesLeft === undefined) ?? false;
    return players
      .map(({ id, seat }) =>
        isOut(seat)
          ? { memberId: id, text: 'Out', share: 0, isDone: true }
          : { memberId: id, text: 'Standing', share: 1, isDone: false },
      )
      .sort((a, b) => b.share - a.share);
  }

  endNow(): void {
    this.#callOff('The host called it off');
  }

  leave(member: Member, why: 'left' | 'dropped'): void {
    void this.match.quit(member, why === 'dropped' ? 'overdue' : 'quit');
  }

  connect(member: Member, upgrade: Upgrade): void {
    this.match.connect(member, upgrade);
  }

  close(why: 'over' | 'stopping'): void {
    this.match.close(why);
  }

  #screenFor(member: Member): Screen {
    const { code } = this.#room;
    const view = matchView(this.#room, this.match, member);
    return {
      id: view.matchId,
      className: 'match',
      render: () => this.#templates.render(matchScreen, { ...view, code }),
      regions: { 'room-overlay': fragment(this.#templates, overlay, view, { code }) },
    };
  }

  #callOff(reason: string): void {
    this.#room.announce(`${reason}, so that match does not count.`);
    this.#room.ended();
  }
}

/** Everyone keeps their seat, and so their colour, if the cabin has it. */
function cabinOf({ players, bots }: LineUp<BotSkill>): Cabin {
  const { max } = MATCH.players;
  const taken = [...players, ...bots].map(({ seat }) => seat);
  const spare = Array.from({ length: max }, (_, seat) => seat).filter((s) => !taken.includes(s));
  const seatOf = ({ seat = max }: Pick<Member, 'seat'>): number =>
    seat < max ? seat : (spare.shift() ?? seat);
  return {
    players: players.map((member) => fighterIn(seatOf(member), member)),
    bots: bots.map((bot) => ({ ...bot, seat: seatOf(bot) })),
  };
}

function placingsOf({ players, bots }: Cabin, result: Result): Placing[] {
  return [...players, ...bots].map(({ id, seat }) => {
    const { placing, knockouts, throws, hits } = resultOf(result, seat);
    return { memberId: id, placing, facts: { knockouts, throws, hits } };
  });
}
