import { TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import { planOf } from './floors.ts';
import type { Ledger, PointSource, State } from './state.ts';
import { POINTS } from './tuning.ts';

export function blankLedger(): Ledger {
  return { points: {}, ticks: 0, kills: 0, livesLost: 0, gadgetsPlaced: 0, shotsFired: 0 };
}

/** This floor's. */
export function ledgerOf({ ledgers }: State): Ledger {
  const ledger = ledgers.at(-1);
  if (!ledger) throw new RangeError('A run has a ledger for every floor that it has reached');
  return ledger;
}

export function award(state: State, source: PointSource, points: number): void {
  const earned = ledgerOf(state).points;
  earned[source] = Math.min((earned[source] ?? 0) + points, capOn(source, state.floor.number));
}

/** Only the horde keeps coming. Every other source runs out, or pays once. */
function capOn(source: PointSource, floor: number): number {
  if (source !== 'horde') return Infinity;
  return planOf(floor).spawners * POINTS.hordeKillsPerSpawner * POINTS.hordeKill;
}

/** Time as it is both scored and shown. */
export function wholeSeconds(ticks: number): number {
  return Math.floor(ticks / TICKS_PER_SECOND);
}

export function totalOf({ points }: Ledger): number {
  return Object.values(points).reduce((total, earned) => total + earned, 0);
}

export function scoreOf({ ledgers }: Pick<State, 'ledgers'>): number {
  return ledgers.reduce((score, ledger) => score + totalOf(ledger), 0);
}
