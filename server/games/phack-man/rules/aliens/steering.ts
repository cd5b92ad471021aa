import type { Point } from '../../../kit/geometry.ts';
import { pick } from '../../../kit/random.ts';
import { announce } from '../events.ts';
import { type Direction, exitsFrom, nearestSpot, OPPOSITE } from '../maze/rails.ts';
import { searchFrom } from '../maze/searches.ts';
import type { Alien, State } from '../state.ts';
import { isHorde } from './horde.ts';
import { type Species, speciesOf } from './kinds.ts';
import { isWithin } from './senses.ts';
import { CURIOSITY } from './tuning.ts';

type Goal = (state: State, alien: Alien) => Point | undefined;

const GOALS: Readonly<Record<NonNullable<Species['chases']>, Goal>> = {
  always: ({ janitor }) => janitor,
  whenTold: ({ floor: { tipOff }, tick }) => (tipOff && tick < tipOff.until ? tipOff : undefined),
  whenNear(state, alien) {
    const hasNoticed = alien.mood === 'chasing';
    const reach = hasNoticed ? CURIOSITY.giveUpTiles : CURIOSITY.noticeTiles;
    // No rail is shorter than the way through the walls, which spares most searches.
    if (!isWithin(alien, nearestSpot(state.janitor), reach)) return undefined;
    if (searchFrom(state.floor.terrain, state.janitor).to(alien) > reach) return undefined;
    if (!hasNoticed) announce(state, { kind: 'notice', x: alien.x, y: alien.y });
    return state.janitor;
  },
};

/** Points an alien that stands on a spot towards the next one. */
export function steer(state: State, alien: Alien): void {
  const chases = isHorde(state) ? 'always' : speciesOf(alien.kind).chases;
  const goal = chases && GOALS[chases](state, alien);
  alien.mood = goal ? 'chasing' : 'wandering';
  const shortestWay = goal && searchFrom(state.floor.terrain, goal).wayFrom(alien);
  alien.facing = shortestWay ?? wander(state, alien);
}

function wander({ floor, random }: State, alien: Alien): Direction {
  const back = OPPOSITE[alien.facing];
  return pick(
    random,
    exitsFrom(floor.terrain, alien).filter((way) => way !== back),
  );
}
