import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { FLOORS } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { autoplay } from './play.ts';
import { STYLES } from './styles.ts';

/** How many of the seeds' runs cleared each floor, from floor 1 up. */
export function clearsBy(style, seeds) {
  const results = seeds.map((seed) =>
    phackMan.result(autoplay(phackMan.start({}, seed), STYLES[style])),
  );
  return FLOORS.map(
    (_, index) =>
      results.filter(({ floor, ending }) => floor > index + 1 || ending === 'victory').length,
  );
}
