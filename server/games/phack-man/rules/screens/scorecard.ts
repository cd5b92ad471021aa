import { totalOf, wholeSeconds } from '../score.ts';
import type { Ledger, PointSource } from '../state.ts';

const SOURCES: Readonly<Record<PointSource, string>> = {
  industry: 'Industry nodes',
  science: 'Science nodes',
  power: 'Power nodes',
  horde: 'Horde kills',
  nests: 'Alien buildings',
  boss: 'The boss',
  gate: 'The gate',
  energy: 'Energy to spare',
  cleanliness: 'Cleanliness',
  pace: 'Pace',
  victory: 'Victory',
};

/** How one floor was scored. */
export interface Scorecard extends Pick<Ledger, 'kills' | 'livesLost'> {
  floor: number;
  seconds: number;
  lines: { label: string; points: number }[];
  total: number;
}

function scorecardOf(ledger: Ledger, floor: number): Scorecard {
  const lines = Object.entries(SOURCES).flatMap(([source, label]) => {
    const points = ledger.points[source as PointSource];
    return points ? { label, points } : [];
  });
  return {
    floor,
    seconds: wholeSeconds(ledger.ticks),
    kills: ledger.kills,
    livesLost: ledger.livesLost,
    lines,
    total: totalOf(ledger),
  };
}

/** One for each floor played, the last being `reached`. */
export function scorecardsOf(ledgers: readonly Ledger[], reached: number): Scorecard[] {
  return ledgers.map((ledger, index) => scorecardOf(ledger, reached - ledgers.length + index + 1));
}
