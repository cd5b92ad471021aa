import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import { janitorAt, phaseOf } from '../model/crew.ts';
import { result, scoreOf } from '../model/score.ts';
import { resultFor } from '../model/share.ts';
import type { State } from '../model/state.ts';
import { laggardsOf } from '../systems/attendance.ts';
import { viewFor } from '../systems/fog.ts';
import { type GadgetMenu, gadgetMenuOf } from './gadget-menu.ts';
import { type PerkEntry, perkEntry } from './perks.ts';
import { type Results, resultsOf } from './results.ts';
import { type Workshop, workshopOf } from './workshop.ts';

/** What covers the arena in a run's present phase. It holds nothing that the player may not know. */
export type Screen = { floor: number; score: number; perks: PerkEntry[] } & (
  | { screen: undefined }
  | { screen: 'pause' }
  | { screen: 'menu'; menu: GadgetMenu }
  | { screen: 'between'; workshop: Workshop; ready: boolean; waitingFor: Seat[] }
  | { screen: 'results'; results: Results; crewScore: number }
);

export function screenOf(state: State, seat: Seat, practice: boolean): Screen {
  const janitor = janitorAt(state, seat);
  const progress = {
    floor: state.floor.number,
    score: scoreOf(state),
    perks: state.perks.map(perkEntry),
  };
  const outcome = result(state);
  if (outcome) {
    const own = resultFor(outcome, seat);
    const results = resultsOf(own, practice);
    return { ...progress, score: own.score, screen: 'results', results, crewScore: outcome.score };
  }
  switch (phaseOf(state, janitor)) {
    case 'paused':
      return { ...progress, screen: 'pause' };
    case 'menu':
      return {
        ...progress,
        screen: 'menu',
        menu: gadgetMenuOf(state, janitor, viewFor(state, seat)),
      };
    case 'between':
      return {
        ...progress,
        screen: 'between',
        workshop: workshopOf(state, janitor),
        ready: janitor.ready,
        waitingFor: laggardsOf(state).map((laggard) => laggard.seat),
      };
    default:
      return { ...progress, screen: undefined };
  }
}
