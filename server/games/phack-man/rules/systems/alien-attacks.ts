import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import {
  type Direction,
  exitsFrom,
  glide,
  isOnSpot,
  nearestSpot,
  railAhead,
  stepsPerTick,
} from '../maze/grid.ts';
import { emit, type LOCAL_EVENTS } from '../model/events.ts';
import { type Alien, type Nest, nextId, type State } from '../model/state.ts';
import { ATTACKS, type AttackKind, SPIT } from '../tables/aliens.ts';
import {
  broodOf,
  directionToJanitor,
  healthShareOf,
  isAlien,
  janitorInLine,
} from './alien-state.ts';
import { addAlien } from './spawning.ts';

type LocalEventKind = (typeof LOCAL_EVENTS)[number];

interface Attack {
  /** The events of the wind-up’s start and of its end. */
  warning?: LocalEventKind;
  event: LocalEventKind;
  /** Undefined if there is no reason to attack. */
  aim(state: State, self: Alien | Nest): Direction | undefined;
  release(state: State, self: Alien | Nest, aim: Direction): void;
}

const { snitch, spit, shed, charge } = ATTACKS;

const BEHAVIOURS: Readonly<Record<AttackKind, Attack>> = {
  snitch: {
    event: 'snitch',
    aim: (state, self) => directionToJanitor(state, self, snitch.sightTiles),
    release(state, self) {
      const seen = janitorInLine(state, self, snitch.sightTiles);
      const until = state.tick + ticksIn(snitch.tipOffSeconds);
      if (seen) state.floor.tipOff = { ...nearestSpot(seen), until };
    },
  },
  spit: {
    warning: 'swell',
    event: 'spit',
    aim: (state, self) => directionToJanitor(state, self, spit.sightTiles),
    release: launchSpit,
  },
  shed: {
    warning: 'bossWindsUp',
    event: 'spawn',
    aim: ({ floor }, self) =>
      broodOf(floor, self) < shed.mostWalkers ? facingOf(self) : undefined,
    release(state, self) {
      const walkers = Math.min(shed.walkers, shed.mostWalkers - broodOf(state.floor, self));
      for (let born = 0; born < walkers; born++)
        addAlien(state, 'walker', self, { parentId: self.id });
    },
  },
  volley: {
    warning: 'bossWindsUp',
    event: 'spit',
    aim: (_state, self) => facingOf(self),
    release(state, self) {
      for (const way of exitsFrom(state.floor.terrain, self)) launchSpit(state, self, way);
    },
  },
  charge: {
    warning: 'bossWindsUp',
    event: 'charge',
    aim: (state, self) =>
      healthShareOf(self) < charge.belowHealthShare
        ? directionToJanitor(state, self, charge.sightTiles)
        : undefined,
    release(_state, self) {
      if (isAlien(self)) self.mood = 'charging';
    },
  },
};

function facingOf(self: Alien | Nest): Direction | undefined {
  return isAlien(self) ? self.facing : undefined;
}

/** Winds up the first of these attacks that is ready and has something to aim at. */
export function startAttack(
  state: State,
  self: Alien | Nest,
  attacks: readonly AttackKind[],
): void {
  for (const attack of attacks) {
    const aim = state.tick >= (self.readyAt[attack] ?? 0) && BEHAVIOURS[attack].aim(state, self);
    if (!aim) continue;
    self.windUp = { attack, aim, until: state.tick + ticksIn(ATTACKS[attack].windUpSeconds) };
    const { warning } = BEHAVIOURS[attack];
    if (warning) emit(state, { kind: warning, x: self.x, y: self.y });
    finishAttack(state, self);
    return;
  }
}

export function finishAttack(state: State, self: Alien | Nest): void {
  if (!self.windUp || state.tick < self.windUp.until) return;
  const { attack, aim } = self.windUp;
  self.windUp = undefined;
  self.readyAt[attack] = state.tick + ticksIn(ATTACKS[attack].reloadSeconds);
  BEHAVIOURS[attack].release(state, self, aim);
  emit(state, { kind: BEHAVIOURS[attack].event, x: self.x, y: self.y });
}

export function launchSpit(state: State, { x, y }: Point, facing: Direction): void {
  const { terrain, shots } = state.floor;
  const tilesLeft = railAhead(terrain, { x, y }, facing, SPIT.rangeTiles).length;
  shots.push({ id: nextId(state), kind: 'spit', x, y, facing, tilesLeft });
}

export function moveSpit({ floor }: State): void {
  for (const shot of floor.shots) {
    let steps = shot.kind === 'spit' ? stepsPerTick(SPIT.tilesPerSecond) : 0;
    while (steps > 0 && shot.tilesLeft > 0) {
      steps = glide(shot, steps);
      if (isOnSpot(shot)) shot.tilesLeft -= 1;
    }
  }
  floor.shots = floor.shots.filter(({ kind, tilesLeft }) => kind !== 'spit' || tilesLeft > 0);
}
