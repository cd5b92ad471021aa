import type { Seat } from '../../../arena/protocol/arena-game.ts';
import type { Member } from '../../../party/roster.ts';
import type { RoundContext } from '../../../party/session.ts';
import type { RatingChange } from '../../../portal/boards/ratings.ts';
import { scoreOf } from '../listing.ts';
import type { PlayerResult, Result } from '../rules/result.ts';
import type { Camper, Ending, Match } from './match.ts';

interface Menu {
  /** Missing while play goes on behind the menu. */
  pausedBy: Camper | undefined;
  mayClose: boolean;
  /** Missing for anyone who is not still in the fight. */
  pausesLeft: number | undefined;
}

interface Scoreboard {
  winner: Camper | undefined;
  ending: Result['ending'];
  seconds: number;
  rows: (PlayerResult & Camper & { score: number })[];
  /** A match that was given up in its countdown counts for nothing, and has no replay. */
  began: boolean;
  secondsToLobby: number;
}

/** Where a match stands in a round of heats. */
export interface HeatView {
  title: string;
  /** Who goes through. */
  rule: string;
  /** For its scoreboard. */
  next: string;
}

/** What surrounds the arena for one member. It holds nothing that the dark hides. */
export interface MatchView {
  matchId: string;
  seats: Camper[];
  /** Missing for an onlooker. */
  mySeat: Seat | undefined;
  /** Whether the member has a bunk for the next match. */
  isSeated: boolean;
  /** Only bots are left, so this player may go straight to the scores. */
  maySkip: boolean;
  /** Nobody else is in the room, so Play again needs no lobby. */
  isAloneWithBots: boolean;
  /** What follows is the night's next round, which may be another game. */
  isNight: boolean;
  rating: RatingChange | undefined;
  isWaitingToBeStored: boolean;
  isHeld: boolean;
  heat: HeatView | undefined;
  menu: Menu | undefined;
  scoreboard: Scoreboard | undefined;
}

export function matchView(
  { roster, isNight }: RoundContext,
  match: Match,
  member: Member,
  heat?: HeatView,
): MatchView {
  const viewer = match.viewerOf(member);
  const mySeat = viewer === 'onlooker' ? undefined : viewer;
  const seats = match.campers;
  const showsMenu = !match.result && match.isInMenu(member);
  return {
    matchId: match.id,
    seats,
    mySeat,
    isSeated: member.seat !== undefined,
    maySkip: !heat && mySeat !== undefined && match.isLeftToBots,
    isAloneWithBots: roster.size === 1 && roster.bots.length > 0,
    isNight: isNight(),
    rating: mySeat === undefined ? undefined : match.record.ratingOf(mySeat),
    isWaitingToBeStored: match.record.isWaiting,
    isHeld: match.isHeld,
    heat,
    menu: showsMenu ? menuOf(match, seats, mySeat) : undefined,
    scoreboard: match.ending && scoreboardOf(match.ending, seats),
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

function scoreboardOf({ result, msLeft }: Ending, seats: Camper[]): Scoreboard {
  const winners = result.began ? result.winners : [];
  const rows = result.players.flatMap((row) =>
    seats
      .filter(({ seat }) => seat === row.seat)
      .map((camper) => ({ ...row, ...camper, score: scoreOf(row, winners.includes(row.seat)) })),
  );
  return {
    winner: rows.find(({ seat }) => winners.includes(seat)),
    ending: result.ending,
    seconds: result.seconds,
    rows,
    began: result.began,
    secondsToLobby: Math.ceil(msLeft() / 1000),
  };
}
