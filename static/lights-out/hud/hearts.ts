import { MATCH } from '../../../server/games/lights-out/rules/tuning.ts';
import type { Sprite } from '../../arena/sprite.ts';

/** A row of hearts in which losing one of the first count leaves a gap. */
export function createHearts(row: Sprite): (count: number) => void {
  const hearts = Array.from({ length: MATCH.lives.max }, () => row.add('heart'));
  for (const heart of hearts) heart.show(false);
  let atFirst: number | undefined;

  return (count) => {
    atFirst ??= count;
    const places = Math.max(atFirst, count);
    row.attribute('aria-label', count === 1 ? '1 heart' : `${count} hearts`);
    hearts.forEach((heart, index) => {
      heart.show(index < places);
      heart.attribute('data-lost', index >= count);
    });
  };
}
