import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { inSeatOrder, type Member } from '../../../party/roster.ts';
import { type Tally, tallyOf } from '../../../party/series.ts';
import type { RoundContext } from '../../../party/session.ts';
import type { RatingChange } from '../../../portal/boards/ratings.ts';
import type { Camper, Ending, Match } from './match.ts';
import { type Scoreboard, scoreboardOf } from './scoreboard.ts';
import { type SeriesView, seriesView } from './series.ts';

interface Menu {
  /** Missing while play goes on behind the menu. */
  pausedBy: Camper | undefined;
  mayClose: boolean;
  /** Missing for anyone who is not still in the fight. */
  pausesLeft: number | undefined;
}

export type SeatedCamper = Camper & { tally: Tally | undefined };

/** Where a match stands in a round of heats. */
export interface HeatView {
  title: string;
  /** Who goes through. */
  rule: string;
  /** For its scoreboard. */
  next: string;
}

/** The foot of a scoreboard. */
export interface ClockView {
  /** The others who want another match. */
  ready: Camper[];
  secondsToLobby: number;
}

/** What surrounds the arena for one member. It holds nothing that the dark hides. */
export interface MatchView {
  matchId: string;
  seats: SeatedCamper[];
  /** Missing for an onlooker. */
  mySeat: Seat | undefined;
  /** Whether the member has a bunk for the next match. */
  isSeated: boolean;
  /** Only bots are left, so this player may go straight to the scores. */
  maySkip: boolean;
  /** Nobody else is in the room, so Play again needs no lobby. */
  isAloneWithBots: boolean;
  /** The member is the host and everyone is ready, so Play again needs none either. */
  mayStartAtOnce: boolean;
  /** Missing in a games night. */
  series: SeriesView | undefined;
  /** What follows is the night's next round, which may be another game. */
  isNight: boolean;
  rating: RatingChange | undefined;
  isWaitingToBeStored: boolean;
  isHeld: boolean;
  /** It is waiting after an outage, so a page that saw it end must join it again. */
  isInterrupted: boolean;
  /** After an outage, the others whom the match is waiting for. */
  awaited: Camper[];
  heat: HeatView | undefined;
  menu: Menu | undefined;
  scoreboard: Scoreboard | undefined;
  /** A heat has none. */
  clock: ClockView | undefined;
}

export function matchView(
  room: RoundContext,
  match: Match,
  member: Member,
  heat?: HeatView,
): MatchView {
  const { roster } = room;
  const series = room.series();
  const viewer = match.viewerOf(member);
  const mySeat = viewer === 'onlooker' ? undefined : viewer;
  const seats = match.campers.map((camper) => ({
    ...camper,
    tally: series && tallyOf(series, match.idOf(camper.seat)),
  }));
  const showsMenu = !match.result && match.isInMenu(member);
  return {
    matchId: match.id,
    seats,
    mySeat,
    isSeated: member.seat !== undefined,
    maySkip: !heat && mySeat !== undefined && match.isLeftToBots,
    isAloneWithBots: roster.size === 1 && roster.bots.length > 0,
    mayStartAtOnce: room.mayStartAtOnce(member),
    series: series && seriesView(series, match),
    isNight: room.isNight(),
    rating: mySeat === undefined ? undefined : match.record.ratingOf(mySeat),
    isWaitingToBeStored: match.record.isWaiting,
    isHeld: match.isHeld,
    isInterrupted: !match.result && Boolean(match.status?.awaitedSeats.length),
    awaited: seats.filter(
      ({ seat }) => seat !== mySeat && match.status?.awaitedSeats.includes(seat),
    ),
    heat,
    menu: showsMenu ? menuOf(match, seats, mySeat) : undefined,
    scoreboard: match.ending && scoreboardOf(match.ending, seats),
    clock: match.ending && !heat ? clockOf(match.ending, room, member) : undefined,
  };
}

function clockOf(ending: Ending, room: RoundContext, member: Member): ClockView {
  const ready = room.roster.seated.filter((one) => one.ready && one !== member);
  return {
    ready: room.isNight() ? [] : inSeatOrder(ready, []),
    secondsToLobby: Math.ceil(ending.msLeft() / 1000),
  };
}

function menuOf({ status }: Match, seats: Camper[], mySeat: Seat | undefined): Menu {
  const me = status?.players.find(({ seat }) => seat === mySeat);
  return {
    pausedBy: seats.find(({ seat }) => seat === status?.pausedBy),
    mayClose: status?.pausedBy === undefined || me?.mayResume === true,
    pausesLeft: me?.pausesLeft,
  };
}
