import type { Seed } from '../../kit/random.ts';
import { arriveAt } from './floor/arrival.ts';
import { openFloor } from './phases.ts';
import type { Setup, State } from './state.ts';
import { COUNTDOWN_TICKS, JANITOR, NODES } from './tuning.ts';

export function start({ floor = 1 }: Setup, seed: Seed): State {
  const state: State = {
    phase: 'countdown',
    tick: 0,
    countdownTicks: COUNTDOWN_TICKS,
    missedTicks: 0,
    seed,
    ...arriveAt(floor, { seed, tick: 0, lastId: 0, lives: JANITOR.lives.start }),
    industry: NODES.startingIndustry,
    science: 0,
    cells: 0,
    activeGadget: 'fixedTurret',
    drones: [],
    upgrades: {},
    purchases: [],
    gun: 'stock',
    formerGuns: [],
    ledgers: [],
    ending: undefined,
    events: [],
  };
  openFloor(state);
  return state;
}
