import { pointAt } from '../../../server/games/kit/geometry.ts';
import { MODES, mateOf, teamOf } from '../../../server/games/lights-out/rules/modes.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';

/** How far ahead of a reader the comic is held, in their beam. */
const ARMS_LENGTH_PX = 38;

/** Gives each camper their team's badge, and keeps a team-mate's name on show. */
export function createTeams(arena: Sprite): (view: View) => void {
  const kids = arena.parts('.kid');
  return ({ mode, me }) => {
    for (const kid of kids) {
      const seat = Number(kid.element.dataset.seat);
      kid.attribute('data-team', MODES[mode].hasTeams && teamOf(seat));
      kid.attribute('data-mate', me !== undefined && mateOf(mode, me.seat) === seat);
    }
  };
}

/** The comic glows on the floor. In someone's hands, it is seen only when they are. */
export function createComic(arena: Sprite): (view: View) => void {
  const sprite = arena.part('.comic');
  const pagesLeft = sprite.part('b');
  return ({ comic, me, others }) => {
    const reader = [me, ...others].find((kid) => kid !== undefined && kid.seat === comic?.holder);
    const place = reader ? pointAt(reader, reader.aim, ARMS_LENGTH_PX) : comic?.place;
    sprite.show(place !== undefined);
    if (!comic || !place) return;
    sprite.place(place.x, place.y);
    sprite.attribute('data-state', reader ? (reader.light === 'off' ? 'shut' : 'read') : 'loose');
    pagesLeft.text(String(comic.pagesLeft));
  };
}
