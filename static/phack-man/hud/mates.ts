import type { SeenMate, View } from '../../../server/games/phack-man/rules/model/view.ts';
import { createPool, Sprite } from '../../arena/sprite.ts';
import { type Duty, dutyOf, isLifted, type Names, nameOf } from '../crew.ts';

const WORDS: Record<Duty, (mate: SeenMate, view: View) => string> = {
  away: () => 'Away',
  // The last life is never spent on a janitor who could still be helped.
  down: ({ bleedSeconds, away }, { me }) =>
    me.lives > 1 && !away ? `Down, ${bleedSeconds} s` : 'Down',
  reviving: () => 'Getting up',
  carrying: () => 'Carrying',
  busy: () => 'Building',
  free: (_, view) => (isLifted(view) ? 'Escorting' : 'Sweeping'),
};

class Badge extends Sprite {
  readonly name = this.part('bdi');
  readonly news = this.part('small');
}

/** Each mate's name, and what they are doing. */
export function createMateList(page: Sprite, names: Names): (view: View) => void {
  const list = page.part('.hud-mates');
  const drawBadges = createPool(
    () => new Badge(list.stamp()),
    (badge, mate: SeenMate, view: View) => {
      const duty = dutyOf(mate);
      badge.attribute('data-seat', String(mate.id));
      badge.attribute('data-duty', duty);
      badge.name.text(nameOf(names, mate.id));
      badge.news.text(WORDS[duty](mate, view));
    },
  );

  return (view) => {
    const mates = view.mates.filter(({ id }) => nameOf(names, id));
    list.show(mates.length > 0);
    drawBadges(mates, view);
  };
}
