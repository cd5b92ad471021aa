import type { Tracks } from '../../../kit/tape.ts';
import type { Surroundings } from '../cabin.ts';
import type { Figure, Me, View } from '../view.ts';
import { type Eyes, isShown } from './eyes.ts';
import {
  ANGLE_STEP,
  FURNITURE_CODES,
  LIGHT_CODES,
  nameOf,
  PHASE_CODES,
  POWER_UP_CODES,
  SIGHT_CODES,
  STAGE_CODES,
} from './format.ts';
import { rowOf, rowsOf } from './rows.ts';

/** Only prediction and the pause menu use these, and a replay has neither. */
const AT_REST = { vx: 0, vy: 0, slideTicks: 0, stunTicks: 0, pausesLeft: 0 };

/** A frame as the live scene takes it, but for its events. */
export function viewOf(frame: Tracks, eyes: Eyes, surroundings: Surroundings): View {
  const { phase, countdown, secondsLeft, suddenDeath } = rowOf(frame, 'match');
  const players = rowsOf(frame, 'players');
  const own = players.findIndex(({ seat }) => seat === eyes);
  const sight = players[own]?.sight ?? SIGHT_CODES.onlooker;
  const [counselor] = rowsOf(frame, 'counselor');

  return {
    phase: nameOf(PHASE_CODES, phase),
    countdown,
    secondsLeft,
    suddenDeath: suddenDeath === 1,
    pause: undefined,
    surroundings,
    roster: players.map(({ seat, hearts }) => ({ seat, hearts })),
    me: sight === SIGHT_CODES.onlooker ? undefined : meOf(frame, own),
    seesAll: eyes === 'lit' || sight === SIGHT_CODES.all,
    others: players.flatMap((player, index) =>
      player.hearts > 0 && isShown(eyes, player) ? figureOf(frame, index) : [],
    ),
    loosePillows: rowsOf(frame, 'loosePillows')
      .filter((pillow) => isShown(eyes, pillow))
      .map(({ x, y }) => ({ x, y })),
    flyingPillows: rowsOf(frame, 'flyingPillows')
      .filter((pillow) => isShown(eyes, pillow))
      .map(({ id, x, y, heading }) => ({ id, x, y, heading: heading * ANGLE_STEP })),
    powerUps: rowsOf(frame, 'powerUps').map((row) => ({
      ...row,
      kind: nameOf(POWER_UP_CODES, row.kind),
    })),
    counselor: counselor && {
      ...counselor,
      stage: nameOf(STAGE_CODES, counselor.stage),
      aim: counselor.aim * ANGLE_STEP,
    },
    events: [],
  };
}

export function surroundingsOf(frame: Tracks): Surroundings {
  const furniture = rowsOf(frame, 'furniture');
  return {
    walls: rowOf(frame, 'walls'),
    furniture: furniture.map((row) => ({ ...row, kind: nameOf(FURNITURE_CODES, row.kind) })),
  };
}

function figureOf(frame: Tracks, index: number): Figure {
  const { seat, light, hasPillow, invincible } = rowOf(frame, 'players', index);
  const { x, y, aim } = rowOf(frame, 'poses', index);
  return {
    seat,
    x,
    y,
    aim: aim * ANGLE_STEP,
    light: nameOf(LIGHT_CODES, light),
    hasPillow: hasPillow === 1,
    invincible: invincible === 1,
  };
}

function meOf(frame: Tracks, index: number): Me {
  const powers = rowOf(frame, 'powers', index);
  const bouncingPillow = powers.bouncingPillow === 1;
  return { ...figureOf(frame, index), ...AT_REST, ...powers, bouncingPillow };
}
