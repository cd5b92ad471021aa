import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import { emit } from './events.ts';
import type { Ledger, PointSource, State } from './state.ts';

export function blankLedger(): Ledger {
  return { points: {}, ticks: 0, kills: 0, livesLost: 0, gadgetsPlaced: 0, shotsFired: 0 };
}

/** The current floor's ledger. */
export function ledgerOf({ ledgers }: State): Ledger {
  const ledger = ledgers.at(-1);
  if (!ledger) throw new RangeError('A run has a ledger for every floor that it has reached');
  return ledger;
}

export function award(state: State, source: PointSource, points: number): void {
  const earned = ledgerOf(state).points;
  earned[source] = (earned[source] ?? 0) + points;
}

/** Time as it is both scored and shown. */
export function wholeSeconds(ticks: number): number {
  return Math.floor(ticks / TICKS_PER_SECOND);
}

export function totalOf({ points }: Ledger): number {
  return Object.values(points).reduce((total, earned) => total + earned, 0);
}

export function scoreOf({ ledgers }: { ledgers: readonly Ledger[] }): number {
  return ledgers.reduce((score, ledger) => score + totalOf(ledger), 0);
}

/** What giving a run up would cost and keep. */
export interface Progress {
  score: number;
  played: boolean;
}

export function progressOf(state: State): Progress {
  const score = scoreOf(state);
  return { score, played: state.tick > 0 || score > 0 };
}

export type Ending = NonNullable<State['ending']>;

export interface Result {
  ending: Ending;
  /** The highest reached. */
  floor: number;
  score: number;
  /** Of play, without countdowns and stopped time. */
  seconds: number;
  lives: number;
  /** One for each floor reached. */
  ledgers: readonly Ledger[];
  upgrades: Readonly<Record<string, number>>;
}

/** Does nothing to a run that is already over. */
export function endRun(state: State, ending: Ending): void {
  if (state.phase === 'over') return;
  state.phase = 'over';
  state.ending = ending;
  emit(state, { kind: ending === 'victory' ? 'victory' : 'defeat' });
}

export function result(state: State): Result | undefined {
  const { ending, floor, lives, ledgers, upgrades, tick } = state;
  if (!ending) return undefined;
  return {
    ending,
    floor: floor.number,
    score: scoreOf(state),
    seconds: wholeSeconds(tick),
    lives,
    ledgers,
    upgrades,
  };
}
