import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { autoplay } from './play.ts';
import { STYLES } from './styles.ts';

const played = new Map();

/** A run takes seconds and always ends the same way, so each is played once. */
function resultOf(style, seed) {
  const key = `${style} ${seed}`;
  if (!played.has(key)) {
    played.set(key, phackMan.result(autoplay(phackMan.start({}, seed), STYLES[style])));
  }
  return played.get(key);
}

/** How many of the seeds' runs cleared each floor, from floor 1 up. */
export function clearsBy(style, seeds) {
  const results = seeds.map((seed) => resultOf(style, seed));
  return FLOORS.map(
    (_, index) =>
      results.filter(({ floor, ending }) => floor > index + 1 || ending === 'victory').length,
  );
}
