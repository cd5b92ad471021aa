import { announce } from './events.ts';
import { scoreOf, wholeSeconds } from './score.ts';
import type { Ledger, State } from './state.ts';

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

/** The first ending stands. */
export function endRun(state: State, ending: Ending): void {
  if (state.phase === 'over') return;
  state.phase = 'over';
  state.ending = ending;
  announce(state, { kind: ending === 'victory' ? 'victory' : 'defeat' });
}

export function result(state: State): Result | undefined {
  const { ending, floor, janitor, ledgers, upgrades, tick } = state;
  if (!ending) return undefined;
  return {
    ending,
    floor: floor.number,
    score: scoreOf(state),
    seconds: wholeSeconds(tick),
    lives: janitor.lives,
    ledgers,
    upgrades,
  };
}
