import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import { pick } from '../../../kit/random.ts';
import { searchFrom } from '../maze/distances.ts';
import {
  ahead,
  type Direction,
  exitsFrom,
  glide,
  isJunction,
  isOnSpot,
  isSpot,
  nearestSpot,
  OPPOSITE,
  stepsPerTick,
} from '../maze/grid.ts';
import { least, standingCrew } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import type { Alien, Janitor, Nest, State } from '../model/state.ts';
import {
  ATTACKS,
  BOSS_SLOWING_SHARE,
  CURIOSITY,
  isBoss,
  type NestKind,
  SPIT,
  type Species,
  speciesOf,
} from '../tables/aliens.ts';
import { CREW } from '../tables/crew.ts';
import { CONTACT_TILES, SURGE } from '../tables/tuning.ts';
import { finishAttack, moveSpit, startAttack } from './alien-attacks.ts';
import { bossOf, isWithin, kill, slowAt, wake } from './alien-state.ts';
import { sightOf } from './fog.ts';
import { ooze, spreadInfection } from './ground.ts';
import { rollingFactor } from './hazard-state.ts';
import { hordeSpeedOf, isHorde, soundSiren } from './horde.ts';
import { hitJanitor } from './lives.ts';
import { runSpawner } from './spawning.ts';
import { isFleeing } from './surge.ts';

/** In the order that they run, once a tick. */
export const ALIEN_SYSTEMS: readonly ((state: State) => void)[] = [
  soundSiren,
  wakeBossInSight,
  runNests,
  moveAliens,
  moveSpit,
  spreadInfection,
  checkContacts,
];

const NEST_BEHAVIOURS: Readonly<Record<NestKind, (state: State, nest: Nest) => void>> = {
  spawner: runSpawner,
  pod: ooze,
  thorn(state, nest) {
    if (nest.windUp) finishAttack(state, nest);
    else startAttack(state, nest, ['spit']);
  },
};

function runNests(state: State): void {
  for (const nest of state.floor.nests) NEST_BEHAVIOURS[nest.kind](state, nest);
}

/** Aliens decide only on spots, so they turn at the centres of junctions and attack along rails. */
function moveAliens(state: State): void {
  for (const alien of state.floor.aliens) {
    if (alien.mood === 'asleep') continue;
    finishAttack(state, alien);
    let steps = stepsPerTick(
      speedOf(state, alien) * rollingFactor(state.floor.hazards, alien, 'alien'),
    );
    while (steps > 0 && !isStill(state, alien)) {
      if (isOnSpot(alien)) decide(state, alien);
      if (isStill(state, alien)) break;
      steps = glide(alien, steps);
      if (isOnSpot(alien)) arrive(state, alien);
    }
  }
}

function speedOf(state: State, alien: Alien): number {
  const { tilesPerSecond } = alien.mood === 'charging' ? ATTACKS.charge : speciesOf(alien.kind);
  const hurried = Math.max(tilesPerSecond, isHorde(state) ? hordeSpeedOf(state, alien) : 0);
  const free = isFleeing(state.floor, alien) ? SURGE.fleeingTilesPerSecond : hurried;
  return free * (1 - slowAt(state, alien) * (isBoss(alien.kind) ? BOSS_SLOWING_SHARE : 1));
}

function isStill({ tick }: State, alien: Alien): boolean {
  return alien.windUp !== undefined || tick < alien.restingUntil;
}

function decide(state: State, alien: Alien): void {
  if (alien.mood === 'charging') return;
  if (isFleeing(state.floor, alien)) {
    flee(state, alien);
    return;
  }
  startAttack(state, alien, speciesOf(alien.kind).attacks ?? []);
  if (alien.windUp) alien.facing = alien.windUp.aim;
  else steer(state, alien);
}

function arrive({ floor, tick }: State, alien: Alien): void {
  const { junctionRestSeconds } = speciesOf(alien.kind);
  if (junctionRestSeconds && isJunction(floor.terrain, alien)) {
    alien.restingUntil = tick + ticksIn(junctionRestSeconds);
  }
  if (alien.mood === 'charging' && !isSpot(floor.terrain, ahead(alien, alien.facing))) {
    alien.mood = 'chasing';
    alien.restingUntil = tick + ticksIn(ATTACKS.charge.dazedSeconds);
  }
}

type Goal = (state: State, alien: Alien) => Point | undefined;

const GOALS: Readonly<Record<NonNullable<Species['chases']>, Goal>> = {
  always: quarryOf,
  whenTold: ({ floor: { tipOff }, tick }) => (tipOff && tick < tipOff.until ? tipOff : undefined),
  whenNear(state, alien) {
    const hasNoticed = alien.mood === 'chasing';
    const reach = hasNoticed ? CURIOSITY.giveUpTiles : CURIOSITY.noticeTiles;
    // No rail is shorter than the way through the walls, which spares most searches.
    const near = standingCrew(state).filter(
      (janitor) =>
        isWithin(alien, nearestSpot(janitor), reach) && tilesTo(state, alien, janitor) <= reach,
    );
    if (near.length > 0 && !hasNoticed) emit(state, { kind: 'notice', x: alien.x, y: alien.y });
    return least(near, (janitor) => tilesTo(state, alien, janitor));
  },
};

/** The carrier, unless an escort gets in the way. With no carrier, the nearest along the rails. */
function quarryOf(state: State, alien: Alien): Janitor | undefined {
  const standing = standingCrew(state);
  const nearest = least(standing, (janitor) => tilesTo(state, alien, janitor));
  const carrier = standing.find(({ carrying }) => carrying);
  if (!carrier || !nearest) return nearest;
  return tilesTo(state, alien, nearest) <= CREW.lureTiles ? nearest : carrier;
}

function tilesTo({ floor }: State, alien: Alien, janitor: Janitor): number {
  return searchFrom(floor.terrain, janitor).to(alien);
}

/** Points an alien that stands on a spot towards the next one. */
function steer(state: State, alien: Alien): void {
  const chases = isHorde(state) ? 'always' : speciesOf(alien.kind).chases;
  const goal = chases && GOALS[chases](state, alien);
  alien.mood = goal ? 'chasing' : 'wandering';
  const shortestWay = goal && searchFrom(state.floor.terrain, goal).wayFrom(alien);
  alien.facing = shortestWay ?? wander(state, alien);
}

function flee(state: State, alien: Alien): void {
  const threat = quarryOf(state, alien);
  const { terrain } = state.floor;
  const closeness = (way: Direction): number =>
    threat ? -searchFrom(terrain, threat).to(ahead(alien, way)) : 0;
  alien.facing = least(exitsFrom(terrain, alien), closeness) ?? alien.facing;
}

function wander({ floor, random }: State, alien: Alien): Direction {
  const back = OPPOSITE[alien.facing];
  return pick(
    random,
    exitsFrom(floor.terrain, alien).filter((way) => way !== back),
  );
}

function wakeBossInSight(state: State): void {
  const boss = bossOf(state.floor);
  if (boss?.mood === 'asleep' && sightOf(state).sees(boss)) wake(state, boss);
}

function checkContacts(state: State): void {
  for (const janitor of standingCrew(state)) checkContact(state, janitor);
}

function checkContact(state: State, janitor: Janitor): void {
  const { floor } = state;
  const spit = floor.shots.find(
    (shot) => shot.kind === 'spit' && isWithin(shot, janitor, SPIT.hitTiles),
  );
  if (spit) floor.shots = floor.shots.filter((shot) => shot !== spit);
  const touched = floor.aliens.filter((alien) => isWithin(alien, janitor, CONTACT_TILES));
  for (const alien of touched) if (isFleeing(floor, alien) && alien.health > 0) kill(state, alien);
  if (spit || touched.some((alien) => !isFleeing(floor, alien))) hitJanitor(state, janitor);
}
