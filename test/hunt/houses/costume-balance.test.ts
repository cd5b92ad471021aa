import { expect, test } from 'vitest';
import { builtInHouses, RADLEY } from '../../../server/games/hunt/houses/built-in.ts';
import {
  COSTUME_IDS,
  compileHouse,
  DIFFICULTIES,
  generateHouse,
} from '../../../server/games/hunt/rules/index.ts';
import { sweep } from '../../support/sweep.ts';
import { hintPresser, inCharacter, lastWordsOf, solver } from './players.ts';
import { library } from './showroom.ts';

const LONG = { timeout: 600_000 };
const houseFor = (setup) => compileHouse(generateHouse(library, setup));
const WRITTEN = Object.entries(builtInHouses().written).filter(([id]) => id !== RADLEY);

function scoreOfWin(player, content, setup) {
  const view = player(content, { ...setup, costumeActs: true });
  const where = `${player.name}, ${view.title}, ${JSON.stringify(setup)}`;
  expect.soft(view.ending?.won, `${where}\n${lastWordsOf(view)}`).toBe(true);
  return view.score;
}

test.each(COSTUME_IDS.slice(1))('the solver and the hints win as the %s', LONG, (costume) => {
  const turn = COSTUME_IDS.indexOf(costume);
  for (const index of sweep(WRITTEN.length, 1)) {
    const [, { content }] = WRITTEN[(turn + index) % WRITTEN.length];
    scoreOfWin(solver, content, { costume, seed: turn, difficulty: DIFFICULTIES[index % 4] });
  }
  for (const index of sweep(4, 1)) {
    const setup = { costume, seed: turn, difficulty: DIFFICULTIES[index], hasTwist: index === 1 };
    for (const player of [solver, hintPresser]) scoreOfWin(player, houseFor(setup), setup);
  }
});

const PLAYERS = Object.entries({ solver, inCharacter });

test.each(PLAYERS)('no costume leads another by 15 per cent: %s', LONG, (_, player) => {
  const setups = sweep(12, 2).map((seed) => ({ seed, difficulty: 'normal' }));
  const houses = setups.map(houseFor);
  const meanIn = (costume) =>
    setups.reduce(
      (sum, setup, index) => sum + scoreOfWin(player, houses[index], { ...setup, costume }),
      0,
    ) / setups.length;
  const means = Object.fromEntries(COSTUME_IDS.map((costume) => [costume, meanIn(costume)]));
  const scores = Object.values(means);
  expect(Math.max(...scores) / Math.min(...scores), JSON.stringify(means)).toBeLessThan(1.15);
});
