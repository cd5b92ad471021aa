import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { distance } from '../../../server/games/kit/geometry.ts';
import { writeState } from '../../../server/games/phack-man/rules/format.ts';
import { ahead, isJunction, isSpot } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { readState } from '../../../server/games/phack-man/rules/stored.ts';
import { isInReach } from '../../../server/games/phack-man/rules/systems/hazard-state.ts';
import { DECKS, deckOf, trapOf } from '../../../server/games/phack-man/rules/tables/decks.ts';
import { FLOORS } from '../../../server/games/phack-man/rules/tables/floors.ts';
import { sweep } from '../../support/sweep.ts';
import { Run } from './support.ts';

const NUMBERS = FLOORS.map((_, index) => index + 1);

test('every floor is on one deck, and no two decks share a hazard', () => {
  expect(DECKS.flatMap(({ floors }) => floors)).toEqual(NUMBERS);
  expect(new Set(DECKS.map(({ hazard }) => hazard)).size).toBe(DECKS.length);
  expect(trapOf(deckOf(1).hazard)).toBeUndefined();
});

test.each(DECKS)('the $name has its paints, and its hazard has its pictures', ({ id, hazard }) => {
  const read = (path) => readFileSync(`static/phack-man/${path}`, 'utf8');
  expect(read('css/bay-decks.css')).toContain(`[data-deck="${id}"]`);
  for (const name of trapOf(hazard) ? [hazard, `${hazard}-active`] : [hazard]) {
    expect(read(`art/hazards/${name}.svg`)).toContain('viewBox="0 0 64 64"');
    expect(read('css/bay-hazards.css')).toContain(`art/hazards/${name}.svg`);
  }
});

describe.each(NUMBERS)('floor %i', (number) => {
  const runs = sweep(40).map((seed) => new Run({ seed, floor: number, crew: 4 }));

  test('has several of its deck’s hazard, each between two straight walls', () => {
    for (const { floor } of runs) {
      expect(floor.hazards.length).toBeGreaterThanOrEqual(4);
      for (const hazard of floor.hazards) {
        expect(hazard.kind).toBe(deckOf(number).hazard);
        for (const tiles of [-2, -1, 0, 1, 2]) {
          const spot = ahead(hazard, hazard.facing, tiles);
          expect(isSpot(floor.terrain, spot) && !isJunction(floor.terrain, spot)).toBe(true);
        }
      }
    }
  });

  test('has none that reaches the crew’s start, the Crucible, the gate or another', () => {
    for (const { state, floor } of runs) {
      const places = [...state.crew, floor.crucible, floor.gate, ...floor.hazards];
      for (const hazard of floor.hazards) {
        expect(places.filter((place) => isInReach(hazard, place))).toEqual([hazard]);
      }
    }
  });
});

test('rollers on the route run towards the gate', () => {
  const steps = sweep(40).flatMap((seed) => {
    const { hazards, route } = new Run({ seed }).floor;
    return hazards.flatMap((hazard) => {
      const index = route.findIndex((spot) => distance(spot, hazard) === 0);
      return index < 0 ? [] : [distance(ahead(hazard, hazard.facing), route[index + 1])];
    });
  });
  expect(new Set(steps)).toEqual(new Set([0]));
});

test('a seed always lays the same hazards, and another seed lays others', () => {
  const [first, again, other] = [7, 7, 8].map((seed) => new Run({ seed, floor: 4 }).floor.hazards);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('a floor that was stored before there were hazards has none', () => {
  const stored = JSON.parse(writeState(new Run({ floor: 4 }).state));
  delete stored.state.floor.hazards;
  expect(readState(JSON.stringify(stored)).floor.hazards).toEqual([]);
});
