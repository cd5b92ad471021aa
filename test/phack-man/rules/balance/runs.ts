import { TICKS_PER_SECOND } from '../../../../server/arena/protocol/arena-game.ts';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { autoplay } from '../autoplayer/play.ts';
import { STYLES } from '../autoplayer/styles.ts';

const played = new Map();

/** Plays to a floor's gate at most. A run takes seconds and always goes the same way, so none is played twice. */
export function runOf({ style, seed, crew }, lastFloor = FLOORS.length) {
  const key = `${style} ${seed} ${crew}`;
  if (!played.has(key)) played.set(key, { state: phackMan.start({ crew }, seed) });
  const run = played.get(key);
  const { ending, floor, phase } = autoplay(run.state, STYLES[style], ({ floor, phase }) => {
    if (floor.crucible.liftedAt) run.firstLift ??= floor.crucible.liftedAt;
    return floor.number > lastFloor || (floor.number === lastFloor && phase === 'between');
  });
  const isThrough = phase === 'between' || ending === 'victory';
  return {
    cleared: Math.min(isThrough ? floor.number : floor.number - 1, lastFloor),
    firstLiftSeconds: (run.firstLift ?? Infinity) / TICKS_PER_SECOND,
  };
}
