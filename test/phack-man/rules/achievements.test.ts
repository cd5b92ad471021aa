import { expect, test } from 'vitest';
import { ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import {
  ACHIEVEMENTS,
  achievementsSoFar,
} from '../../../server/games/phack-man/rules/achievements.ts';
import { hurt } from '../../../server/games/phack-man/rules/systems/alien-state.ts';
import { lift } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { infect } from '../../../server/games/phack-man/rules/systems/ground.ts';
import { hitJanitor } from '../../../server/games/phack-man/rules/systems/lives.ts';
import { nextFloor } from '../../../server/games/phack-man/rules/systems/phases.ts';
import { addAlien } from '../../../server/games/phack-man/rules/systems/spawning.ts';
import { emptyFloor, MIDDLE } from './support.ts';

function deliver(run, secondsLeft = 10) {
  const { state, floor } = run;
  Object.assign(state, { phase: 'playing', countdownTicks: 0 });
  lift(state, state.crew[0]);
  floor.crucible.energyTicks = ticksIn(secondsLeft);
  return run.place(floor.gate.x, floor.gate.y).ticks(1);
}

function deliverThrice(run) {
  for (let floors = 0; floors < 3; floors++) nextFloor(deliver(run).state);
}

function slay({ state }, kind, count = 1) {
  for (let slain = 0; slain < count; slain++)
    hurt(state, addAlien(state, kind, MIDDLE), 9999, 'kinetic');
}

function slimed(run) {
  for (let tile = 0; tile < 500; tile++) infect(run.state, tile);
  return run;
}

function struck(run) {
  hitJanitor(run.state, run.janitor);
  return run;
}

/** For each: the floor to begin on, play that earns it, and play that falls just short. */
const FEATS = {
  'clocking-in': [1, deliver, (run) => lift(run.state, run.janitor)],
  'safety-first': [1, deliverThrice, (run) => deliverThrice(struck(run))],
  spotless: [1, deliver, (run) => deliver(slimed(run))],
  delegation: [1, deliver, (run) => deliver(run.ticks(1, { shoot: true }))],
  'running-on-fumes': [1, (run) => deliver(run, 1.9), (run) => deliver(run, 2)],
  'blockage-cleared': [4, (run) => slay(run, 'bloat'), (run) => slay(run, 'walker')],
  'pest-control': [1, (run) => slay(run, 'walker', 250), (run) => slay(run, 'walker', 249)],
  'employee-of-the-month': [8, deliver, (run) => slay(run, 'queen')],
};

function earnedBy(floor, play, practice = false) {
  const run = emptyFloor({ floor });
  play(run);
  return achievementsSoFar(run.state, practice);
}

test.each(ACHIEVEMENTS)('$title: $description', ({ id }) => {
  const [floor, feat, nearMiss] = FEATS[id];
  expect(earnedBy(floor, feat)).toContain(id);
  expect(earnedBy(floor, nearMiss)).not.toContain(id);
});

test('practice earns only the milestones', () => {
  expect(earnedBy(8, deliver, true)).toEqual(['clocking-in']);
});
