import { expect, it } from 'vitest';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import {
  DRONE_KINDS,
  GADGET_KINDS,
  isBuilding,
} from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { GUNS, isMod } from '../../../../server/games/phack-man/rules/tables/guns.ts';
import { arrivalAt } from './arrival.ts';
import { fortifiedLastFloor } from './horde.ts';
import { autoplay } from './play.ts';
import { BUILDS, STYLES } from './styles.ts';

it.each([
  ['builder', true],
  ['runner', false],
])('clears floor 1 as a %s, and is refused nothing', (style, builds) => {
  const seen = { builds: false, refused: false };
  const state = autoplay(phackMan.start({}, 0), STYLES[style], ({ phase, floor, events }) => {
    seen.builds ||= floor.gadgets.some(isBuilding);
    seen.refused ||= events.some(({ kind }) => kind === 'refused');
    return phase === 'between';
  });
  expect([state.phase, seen]).toEqual(['between', { builds, refused: false }]);
});

it('uses every gadget, drone and mod in one build or another', () => {
  const used = new Set();
  for (const build of BUILDS) {
    // Floor 4 has a boss to bomb.
    const state = Object.assign(arrivalAt(4, STYLES[build], 0, { science: 1000 }), {
      industry: 600,
    });
    autoplay(state, STYLES[build], ({ phase, floor, crew: [{ drones, gun }], ledgers }) => {
      for (const { kind } of [...floor.gadgets, ...drones]) used.add(kind);
      if (ledgers.at(-1).shotsFired > 0) used.add(gun);
      return phase === 'between';
    });
  }
  expect(used).toEqual(
    new Set([...GADGET_KINDS, ...DRONE_KINDS, ...Object.keys(GUNS).filter(isMod)]),
  );
});

it('can stage the last horde behind a full defence', () => {
  const { crew, floor } = fortifiedLastFloor(0);
  expect(crew[0].carrying).toBe(true);
  expect(floor.gadgets.filter(isBuilding).length).toBeGreaterThanOrEqual(12);
});
