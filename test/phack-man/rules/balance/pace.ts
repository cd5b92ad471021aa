import { TICKS_PER_SECOND } from '../../../../server/arena/protocol/arena-game.ts';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { autoplay } from '../autoplayer/play.ts';
import { STYLES } from '../autoplayer/styles.ts';

/** A building shows what is near it anywhere on the floor, but only this much fits a desktop's screen. */
const HALF_SCREEN = { x: 17, y: 10 };
const SAMPLE_TICKS = 15;

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

function aliensInView(state) {
  const { me, aliens } = phackMan.viewFor(state, 0);
  return aliens.filter(
    ({ x, y }) => Math.abs(x - me.x) <= HALF_SCREEN.x && Math.abs(y - me.y) <= HALF_SCREEN.y,
  ).length;
}

/**
 * For each floor on which the builder lifted the Crucible, up to `lastFloor`: the seconds of play
 * before the lift, and how many aliens were in view for half of the carry.
 */
export function paceOf(seed, lastFloor) {
  const floors = [];
  autoplay(phackMan.start({}, seed), STYLES.builder, (state) => {
    const { number, startedAt, crucible } = state.floor;
    if (state.phase === 'playing' && crucible.liftedAt && state.tick % SAMPLE_TICKS === 0) {
      const liftSeconds = (crucible.liftedAt - startedAt) / TICKS_PER_SECOND;
      floors[number - 1] ??= { liftSeconds, samples: [] };
      floors[number - 1].samples.push(aliensInView(state));
    }
    return state.phase === 'between' && number === lastFloor;
  });
  return floors.map(({ liftSeconds, samples }) => ({ liftSeconds, inView: median(samples) }));
}
