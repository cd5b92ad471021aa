import { expect, test } from 'vitest';
import { applyCommand } from '../../../../server/games/phack-man/rules/commands.ts';
import { writeState } from '../../../../server/games/phack-man/rules/format.ts';
import { readState } from '../../../../server/games/phack-man/rules/stored.ts';
import { passGate } from '../../../../server/games/phack-man/rules/systems/crucible.ts';
import { viewFor } from '../../../../server/games/phack-man/rules/systems/fog.ts';
import { perksOffered } from '../../../../server/games/phack-man/rules/systems/perks.ts';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { PERK_IDS, PERKS } from '../../../../server/games/phack-man/rules/tables/perks.ts';
import { Run } from '../support.ts';

function atGate(setup = {}) {
  const { state } = new Run(setup);
  passGate(state);
  return state;
}

const choose = (state, perk, seat = 0) => applyCommand(state, seat, { kind: 'choosePerk', perk });
const leave = (state, seat = 0) => applyCommand(state, seat, { kind: 'nextFloor' });
const buildOf = (id) => PERKS[id].favours;

test.each([1, 2, 'a secret key'])(
  'every gate of seed %s offers three new perks of three builds',
  (seed) => {
    const state = atGate({ seed });
    for (let gate = 1; gate < FLOORS.length; gate++) {
      const offered = perksOffered(state);
      expect(new Set(offered.map(buildOf)).size).toBe(3);
      expect(offered.filter((id) => state.perks.includes(id))).toEqual([]);
      expect(choose(state, offered[gate % 3])).toBeUndefined();
      leave(state);
      passGate(state);
    }
    expect(new Set(state.perks).size).toBe(FLOORS.length - 1);
  },
);

test('an offer comes from the seed, whatever happened on the floor', () => {
  const played = new Run({ seed: 7 }).seconds(6, { steer: 'left', shoot: true }).state;
  expect(perksOffered(played)).toEqual(perksOffered(atGate({ seed: 7 })));
});

test('any perk can be offered at the first gate', () => {
  const state = atGate();
  const offers = Array.from({ length: 100 }, (_, seed) => perksOffered({ ...state, seed }));
  expect(new Set(offers.flat())).toEqual(new Set(PERK_IDS));
});

test('the next gate leads with the build that was chosen last', () => {
  const state = atGate();
  const chosen = perksOffered(state)[2];
  choose(state, chosen);
  leave(state);
  expect(buildOf(perksOffered(state)[0])).toBe(buildOf(chosen));
});

test('a choice can be repeated or changed, and is stored with the same offer', () => {
  const state = atGate();
  const offered = perksOffered(state);
  for (const index of [1, 1, 2]) expect(choose(state, offered[index])).toBeUndefined();
  const reopened = readState(writeState(state));
  expect(perksOffered(reopened)).toEqual(offered);
  leave(reopened);
  expect(reopened.perks).toEqual([offered[2]]);
});

test('a crew shares one choice, which any of them can change until all are ready', () => {
  const state = atGate({ crew: 2 });
  const [, second, third] = perksOffered(state);
  choose(state, second, 0);
  leave(state, 0);
  choose(state, third, 1);
  leave(state, 1);
  expect(state.floor.number).toBe(2);
  expect([0, 1].map((seat) => viewFor(state, seat).perks)).toEqual([[third], [third]]);
});
