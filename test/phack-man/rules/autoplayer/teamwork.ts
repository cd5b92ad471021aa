/** Its part in a crew. Autoplayers share no plan: each goes by where its mates are, and by their pings. */
import { distance } from '../../../../server/games/kit/geometry.ts';
import { least } from '../../../../server/games/phack-man/rules/model/crew.ts';
import { CREW } from '../../../../server/games/phack-man/rules/tables/crew.ts';
import { CONTACT_TILES } from '../../../../server/games/phack-man/rules/tables/tuning.ts';

/** A mate this near is with him. */
const TOGETHER_TILES = 8;
/** How much further he will walk, to leave a place to a mate who is nearer to it. */
const ELBOW_TILES = 15;
/** Where along the route each escort keeps, from the Crucible. While it lies dropped, all four escort. */
const POSTS = [-2, 4, -4, 2];
/** An alien this near is at the carrier's heels. */
const HEELS_TILES = 4;

function standing({ mates }) {
  return mates.filter(({ down, away }) => !down && !away);
}

/** The first seat plans the defence, builds it and lifts. Alone, he is his own foreman. */
export function isForeman({ me, mates }) {
  return mates.every(({ id, away }) => away || id > me.seat);
}

/** The foreman pings the Crucible when it is time to stop gathering. */
export function isSummoned({ pings, crucible }) {
  return pings.some((ping) => distance(ping, crucible) < 1);
}

export function hasMustered(view) {
  return standing(view).every((mate) => distance(mate, view.me) <= TOGETHER_TILES);
}

export function hasEscort(view) {
  return standing(view).some((mate) => distance(mate, view.me) <= TOGETHER_TILES);
}

/** Whether none of these is nearer to a place than he is. A tie goes to the earlier seat. */
function isNearest(me, mates, place) {
  const tiles = distance(me, place);
  return mates.every((mate) => (distance(mate, place) - tiles || mate.id - me.seat) > 0);
}

/** The same goals, less tempting wherever a mate would get there first, so that the crew splits up. */
export function spreadOut(view, goals) {
  const mates = standing(view);
  if (mates.length === 0) return goals;
  return goals.map(({ places, worth }) => ({
    places,
    worth: (place) => worth(place) - (isNearest(view.me, mates, place) ? 0 : ELBOW_TILES),
  }));
}

/** Where the crew needs him, before any errand of his own, and how near is near enough. */
export function dutyOf(view) {
  const { me, mates, crucible, route } = view;
  if (mates.length === 0 || me.carrying) return undefined;
  const free = standing(view).filter(({ carrying }) => !carrying);
  const carrier = mates.find(({ carrying }) => carrying);
  const isDropped = crucible.lifted === 1 && !carrier;
  if (isDropped && isNearest(me, free, crucible)) return { at: crucible, tiles: CONTACT_TILES };
  const fallen = mates.find((mate) => mate.down && isNearest(me, free, mate));
  if (fallen) return { at: fallen, tiles: CREW.reachTiles - 0.5 };
  if (crucible.lifted < 1) return undefined;

  const here = route.indexOf(least(route, (spot) => distance(spot, crucible)));
  // With flat guns he is of most use just ahead, to be handed the Crucible.
  const post = me.battery === 0 ? 2 : POSTS[free.filter(({ id }) => id < me.seat).length];
  return {
    at: route[Math.min(Math.max(here + post, 0), route.length - 1)],
    tiles: 1,
    isPost: true,
  };
}

/** About to be caught, he passes the Crucible on and turns to fight. */
export function shouldHandOver(view, [chaser]) {
  const { me } = view;
  if (!me.carrying || me.invulnerable || !(chaser?.tiles <= HEELS_TILES)) return false;
  const mate = least(standing(view), (other) => distance(other, me));
  if (!mate || mate.busy || distance(mate, me) > CREW.reachTiles - 0.5) return false;
  return distance(mate, chaser) > distance(me, chaser);
}
