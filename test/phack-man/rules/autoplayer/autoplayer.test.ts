import { expect, it } from 'vitest';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { isBuilding } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { fortifiedLastFloor } from './horde.ts';
import { autoplay } from './play.ts';
import { STYLES } from './styles.ts';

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

it('can stage the last horde behind a full defence', () => {
  const { janitor, floor } = fortifiedLastFloor(0);
  expect(janitor.carrying).toBe(true);
  expect(floor.gadgets.filter(isBuilding).length).toBeGreaterThanOrEqual(12);
});
