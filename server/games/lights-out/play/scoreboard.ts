import { scoreOf } from '../listing.ts';
import { MODES, type Team, teamOf } from '../rules/modes.ts';
import type { PlayerResult, Result } from '../rules/result.ts';
import type { Ending } from './match.ts';
import type { SeatedCamper } from './view.ts';

type Row = PlayerResult & SeatedCamper & { score: number; team: Team | undefined };

export interface Scoreboard {
  /** One camper or one team, and nobody in a draw. */
  winners: Row[];
  /** What decided it, such as "Last one standing". */
  verdict: string;
  seconds: number;
  rows: Row[];
  /** Where hearts come back, pages decide. */
  countsPages: boolean;
  /** Why the rest are in this order, where the columns alone would not say. */
  footnote: string | undefined;
  /** A match that was given up in its countdown counts for nothing, and has no replay. */
  began: boolean;
  /** What is shown again with the lights on, if anybody was hit. */
  lastBlow: 'knockout' | 'hit' | undefined;
}

export function scoreboardOf({ result }: Ending, seats: SeatedCamper[]): Scoreboard {
  const { hasTeams, respawns } = MODES[result.mode];
  const hasWon = ({ seat }: PlayerResult): boolean => result.began && result.winners.includes(seat);
  const rows = result.players.flatMap((row) =>
    seats
      .filter(({ seat }) => seat === row.seat)
      .map((camper) => ({
        ...row,
        ...camper,
        score: scoreOf(row, hasWon(row)),
        team: hasTeams ? teamOf(row.seat) : undefined,
      })),
  );
  const isPlacedByMerit = result.began && rows.length > 2 && !hasTeams && !respawns;
  return {
    winners: rows.filter(hasWon),
    verdict: verdictOf(result, rows),
    seconds: result.seconds,
    rows,
    countsPages: respawns,
    footnote: isPlacedByMerit
      ? 'Below first, a hit counts as much as a rival outlasted.'
      : undefined,
    began: result.began,
    lastBlow: lastBlowOf(rows),
  };
}

function verdictOf({ mode, ending, winners }: Result, rows: readonly Row[]): string {
  const { hasTeams, measure, target } = MODES[mode];
  switch (ending) {
    case 'knockout':
      return hasTeams ? 'Last team standing' : 'Last one standing';
    case 'target':
      return `First to ${target} ${measure}`;
    case 'timeout':
      return `Most ${measure}`;
    case 'suddenDeath':
      return winners.length > 0 ? 'Won in sudden death' : 'Still level in sudden death';
    case 'forfeit':
      // Bots forfeit only when a person skips to the scores.
      return rows.some(({ skill, forfeited }) => skill && forfeited)
        ? 'The bots were sent to bed'
        : 'The last rival left';
  }
}

function lastBlowOf(rows: readonly Row[]): Scoreboard['lastBlow'] {
  if (rows.some(({ deaths }) => deaths > 0)) return 'knockout';
  return rows.some(({ heartsLost }) => heartsLost > 0) ? 'hit' : undefined;
}
