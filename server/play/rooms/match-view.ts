import type { Seat } from '../../games/kit/arena-game.ts';
import { mayResume } from '../../games/lights-out/match.ts';
import type { PlayerResult, Result } from '../../games/lights-out/result.ts';
import { isStanding, playerIn } from '../../games/lights-out/state.ts';
import type { Match } from './match.ts';
import type { Member } from './members.ts';

interface Named {
  seat: Seat;
  name: string;
}

interface Menu {
  /** Missing while play goes on behind the menu. */
  pausedBy: Named | undefined;
  mayClose: boolean;
  /** Missing for anyone who is not still in the fight. */
  pausesLeft: number | undefined;
}

interface Scoreboard {
  winner: Named | undefined;
  ending: Result['ending'];
  seconds: number;
  rows: (PlayerResult & Named)[];
  secondsToLobby: number;
}

/** What surrounds the arena for one member. It holds nothing that the dark hides. */
export interface MatchView {
  screen: 'match';
  matchId: string;
  seats: Named[];
  /** Missing for an onlooker. */
  mySeat: Seat | undefined;
  /** Whether the member has a bunk for the next match. */
  isSeated: boolean;
  menu: Menu | undefined;
  scoreboard: Scoreboard | undefined;
}

export function matchView(match: Match, member: Member): MatchView {
  const viewer = match.viewerOf(member);
  const mySeat = viewer === 'onlooker' ? undefined : viewer;
  const seats = match.players.map(({ seat, name }) => ({ seat, name }));
  const showsMenu = !match.result && (match.state.pause !== undefined || match.isInMenu(member));
  return {
    screen: 'match',
    matchId: match.id,
    seats: seats.sort((a, b) => a.seat - b.seat),
    mySeat,
    isSeated: member.seat !== undefined,
    menu: showsMenu ? menuOf(match, seats, mySeat) : undefined,
    scoreboard: match.result && scoreboardOf(match.result, seats, match.scoreboardMsLeft),
  };
}

function menuOf({ state }: Match, seats: Named[], mySeat: Seat | undefined): Menu {
  const me = mySeat === undefined ? undefined : playerIn(state, mySeat);
  return {
    pausedBy: seats.find(({ seat }) => seat === state.pause?.by),
    mayClose: !state.pause || (me !== undefined && mayResume(state, me.seat)),
    pausesLeft: me && isStanding(me) ? me.pausesLeft : undefined,
  };
}

function scoreboardOf(result: Result, seats: Named[], msLeft: number): Scoreboard {
  const rows = result.players.flatMap((row) =>
    seats.filter(({ seat }) => seat === row.seat).map(({ name }) => ({ ...row, name })),
  );
  return {
    winner: rows.find(({ seat }) => seat === result.winner),
    ending: result.ending,
    seconds: result.seconds,
    rows,
    secondsToLobby: Math.ceil(msLeft / 1000),
  };
}
