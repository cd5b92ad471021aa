import { expect, test } from 'vitest';
import { writeState } from '../../../server/games/phack-man/rules/format.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { award, endRun, result } from '../../../server/games/phack-man/rules/model/score.ts';
import { resultFor } from '../../../server/games/phack-man/rules/model/share.ts';
import { readState } from '../../../server/games/phack-man/rules/stored.ts';
import { comeBack, stepAway } from '../../../server/games/phack-man/rules/systems/attendance.ts';
import { nextFloor } from '../../../server/games/phack-man/rules/systems/phases.ts';

/** Wins floors worth 1, 10 and 100. Each string is a floor, and says on which ticks the mate is in. */
function mateOf(floors) {
  let state = phackMan.start({ floor: 6, crew: 2 }, 7);
  for (const [index, ticks] of floors.entries()) {
    if (index > 0) nextFloor(state);
    Object.assign(state, { phase: 'playing', countdownTicks: 0 });
    for (const tick of ticks) {
      (tick === '+' ? comeBack : stepAway)(state, state.crew[1]);
      phackMan.step(state, []);
      state = readState(writeState(state));
    }
    award(state, 'gate', 10 ** index);
    state.phase = 'between';
  }
  endRun(state, 'victory');
  expect(resultFor(result(state), 0)).toEqual(result(state));
  const { score, floor, ending } = resultFor(result(state), 1);
  return [score, floor, ending];
}

test.each([
  ['only takes breaks', ['+-', '-+', '+-'], [111, 8, 'victory']],
  ['goes for good', ['++', '+-', '--'], [11, 7, 'abandoned']],
  ['misses a floor and comes back', ['++', '--', '-+'], [101, 8, 'victory']],
  ['never comes', ['--', '--', '--'], [0, 6, 'abandoned']],
])('a mate who %s has the floors that they played', (_, floors, share) => {
  expect(mateOf(floors)).toEqual(share);
});
