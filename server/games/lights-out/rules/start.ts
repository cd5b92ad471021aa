import { type Seat, ticksIn } from '../../../arena/protocol/arena-game.ts';
import { angleTo, type Point } from '../../kit/geometry.ts';
import { type Seed, seedRandom } from '../../kit/random.ts';
import type { Cabin } from './cabins/cabin.ts';
import { CABINS } from './cabins/index.ts';
import { scheduleCounselor } from './counselor.ts';
import { freshPillows } from './loose-pillows.ts';
import { MODES, mateOf } from './modes.ts';
import { snapAngle } from './precision.ts';
import { announce, type Player, type Setup, type State } from './state.ts';
import { surroundingsOf } from './surroundings.ts';
import { ARENA, MATCH, POWER_UP } from './tuning.ts';

const CENTRE = { x: ARENA.widthPx / 2, y: ARENA.heightPx / 2 };

export function start(setup: Setup, seed: Seed): State {
  const { seats, mode, lives, minutes, counselor, powerUps } = setup;
  const cabin = CABINS[setup.cabin];
  const state: State = {
    phase: 'countdown',
    tick: 0,
    timeoutAt: MATCH.countdownTicks + ticksIn(minutes * 60),
    suddenDeathAt: undefined,
    random: seedRandom(seed),
    mode,
    lives,
    comic: undefined,
    cabin: setup.cabin,
    surroundings: surroundingsOf(cabin),
    doorsShutAt: cabin.doors.map(() => 0),
    lightningAt: undefined,
    players: seats
      .toSorted((a, b) => a - b)
      .map((seat) => newPlayer(seat, mateOf(mode, seat), lives, spawnOf(cabin, seat))),
    loosePillows: freshPillows(cabin),
    flyingPillows: [],
    pillowRespawns: [],
    powerUps: [],
    powerUpDueAt: powerUps ? MATCH.countdownTicks + POWER_UP.everyTicks : undefined,
    counselor: undefined,
    counselorDueAt: undefined,
    flashUntil: 0,
    fullFlashAllowedAt: 0,
    pause: undefined,
    events: [],
    lastEventId: 0,
    lastPillowId: 0,
  };
  if (counselor) scheduleCounselor(state);
  MODES[mode].begin?.(state);
  announce(state, { kind: 'countdown' });
  return state;
}

function spawnOf({ spawns }: Cabin, seat: Seat): Point {
  const spawn = spawns[seat];
  if (!spawn) throw new RangeError(`The cabin has no seat ${seat}`);
  return spawn;
}

export function newPlayer(
  seat: Seat,
  mate: Seat | undefined,
  hearts: number,
  spawn: Point,
): Player {
  return {
    seat,
    mate,
    x: spawn.x,
    y: spawn.y,
    vx: 0,
    vy: 0,
    slideTicks: 0,
    stunTicks: 0,
    boostTicks: 0,
    aim: snapAngle(angleTo(spawn, CENTRE)),
    hearts,
    out: undefined,
    hasPillow: true,
    light: 'off',
    switchedOn: false,
    litAt: 0,
    lightLockedUntil: 0,
    throwAllowedAt: 0,
    steppedAt: 0,
    rest: { x: spawn.x, y: spawn.y, ticks: 0 },
    invincibleUntil: 0,
    revealedUntil: 0,
    pausesLeft: MATCH.pausesEach,
    nightVisionTicks: 0,
    bouncingPillow: false,
    tally: {
      knockouts: 0,
      rivalsKnockedOut: [],
      deaths: 0,
      throws: 0,
      hits: 0,
      darkHits: 0,
      bounceHits: 0,
      longestHitPx: 0,
      heartsLost: 0,
      wasOnLastHeart: false,
      caughtByCounselor: 0,
      powerUpsTaken: 0,
      pages: 0,
      litUp: false,
      sprinted: false,
    },
  };
}
