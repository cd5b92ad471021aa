import { expect, it } from 'vitest';
import { phackMan } from '../../../server/games/phack-man/game.ts';
import { autoplay } from './autoplayer/play.ts';
import { STYLES } from './autoplayer/styles.ts';

it('clears floor 1 behind a defence', () => {
  const state = autoplay(phackMan.start({}, 0), STYLES.builder, ({ phase }) => phase === 'between');
  expect(state.phase).toBe('between');
  expect(state.ledgers[0].gadgetsPlaced).toBeGreaterThan(5);
});
