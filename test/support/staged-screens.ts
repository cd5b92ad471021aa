import { endRun } from '../../server/games/phack-man/rules/model/score.ts';
import { perksOffered } from '../../server/games/phack-man/rules/systems/perks.ts';

/** Changes for a run's `stage`, each of which leaves it at one of its screens. */

export const inGadgetMenu =
  (industry = 100) =>
  (state) => {
    Object.assign(state, { phase: 'menu', countdownTicks: 0, industry });
  };

export const betweenFloors =
  (science = 20) =>
  (state) => {
    Object.assign(state, { phase: 'between', countdownTicks: 0, science });
    state.floor.payout = { lives: 1, industry: 35 };
    Object.assign(state.ledgers.at(-1), {
      points: { industry: 1280, science: 450, gate: 1000, energy: 300 },
      ticks: 125 * 60,
      kills: 21,
      shotsFired: 200,
    });
  };

/** A gate that has this perk among its three. */
export const offering = (perk) => (state) => {
  betweenFloors()(state);
  state.seed = 0;
  while (!perksOffered(state).includes(perk)) state.seed += 1;
};

export const endedBy = (ending) => (state) => {
  betweenFloors()(state);
  endRun(state, ending);
};
