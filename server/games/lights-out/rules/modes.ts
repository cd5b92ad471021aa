import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { layComic, passComic } from './comic.ts';
import type { State } from './state.ts';
import { COMIC } from './tuning.ts';
import type { View } from './view.ts';

export const MODE_IDS = ['free-for-all', 'teams', 'bookworm'] as const;
export type ModeId = (typeof MODE_IDS)[number];

export const DEFAULT_MODE: ModeId = 'free-for-all';

/** What everyone knows of how a player is doing. */
export interface Standing {
  seat: Seat;
  hearts: number;
  pages: number;
}

/** A way to win. Whatever it leaves unsaid is played as in the free-for-all. */
export interface Mode {
  name: string;
  /** The whole idea, in one sentence. */
  blurb: string;
  /** Who wins before time runs out. Comes before "wins". */
  goal: string;
  /** What decides it when time runs out. Follows "the most". */
  measure: string;
  isRated: boolean;
  /** Two pairs, made up with bots. Each pair stands or falls together. */
  hasTeams: boolean;
  /** Until sudden death, losing your last heart only sends you back to your spawn. */
  respawns: boolean;
  /** Places players ahead of everything else. */
  scoreOf(player: Standing, everyone: readonly Standing[]): number;
  /** Reaching this score wins at once. */
  target?: number;
  begin?(state: State): void;
  /** Runs in each tick of play, after the hits. */
  step?(state: State): void;
}

export const MODES: Readonly<Record<ModeId, Mode>> = {
  'free-for-all': {
    name: 'Free-for-all',
    blurb: 'Be the last one standing.',
    goal: 'The last one standing',
    measure: 'hearts',
    isRated: true,
    hasTeams: false,
    respawns: false,
    scoreOf: () => 0,
  },
  teams: {
    name: 'Teams',
    blurb: 'Two against two. You always see your team-mate, and cannot hit them.',
    goal: 'The last pair standing',
    measure: 'hearts between them',
    isRated: false,
    hasTeams: true,
    respawns: false,
    scoreOf: ({ seat }, everyone) =>
      everyone.reduce((sum, one) => sum + (teamOf(one.seat) === teamOf(seat) ? one.hearts : 0), 0),
  },
  bookworm: {
    name: 'Bookworm',
    blurb: `Grab the comic and read it by flashlight: first to ${COMIC.pagesToWin} pages wins.`,
    goal: `The first to read ${COMIC.pagesToWin} pages`,
    measure: 'pages',
    isRated: false,
    hasTeams: false,
    respawns: true,
    scoreOf: ({ pages }) => pages,
    target: COMIC.pagesToWin,
    begin: layComic,
    step: passComic,
  },
};

export type Team = 'Foxes' | 'Herons';

/** The two warm colours start on the left, and the two cool ones on the right. */
export function teamOf(seat: Seat): Team {
  return seat % 2 === 0 ? 'Foxes' : 'Herons';
}

export function mateOf(mode: ModeId, seat: Seat): Seat | undefined {
  return MODES[mode].hasTeams ? (seat + 2) % 4 : undefined;
}

/** A seat and its team-mate's, in order. */
export function sideOf(mode: ModeId, seat: Seat): Seat[] {
  const mate = mateOf(mode, seat);
  return mate === undefined ? [seat] : [Math.min(seat, mate), Math.max(seat, mate)];
}

/** Whether these seats are one player's or one team's, and so not a tie. */
export function isOneSide(mode: ModeId, seats: readonly Seat[]): boolean {
  const [first] = seats;
  return first !== undefined && seats.every((seat) => sideOf(mode, first).includes(seat));
}

/** As a viewer can work it out. Nobody until the match is over, or in a draw. */
export function winnersIn(view: Pick<View, 'phase' | 'mode' | 'roster' | 'comic'>): Seat[] {
  if (view.phase !== 'over') return [];
  const { scoreOf, hasTeams } = MODES[view.mode];
  const everyone = view.roster.map((row) => ({ ...row, pages: view.comic?.pages[row.seat] ?? 0 }));
  const lead = (a: Standing, b: Standing): number =>
    scoreOf(a, everyone) - scoreOf(b, everyone) || (hasTeams ? 0 : a.hearts - b.hearts);
  const standing = everyone.filter(({ hearts }) => hearts > 0);
  const seats = standing
    .filter((one) => standing.every((rival) => lead(one, rival) >= 0))
    .map(({ seat }) => seat);
  return seats[0] !== undefined && isOneSide(view.mode, seats) ? sideOf(view.mode, seats[0]) : [];
}
