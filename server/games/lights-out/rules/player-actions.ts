import type { SeatInput } from '../../../arena/protocol/arena-game.ts';
import type { Point } from '../../kit/geometry.ts';
import { type Input, move, steers } from './movement.ts';
import { snapAngle } from './precision.ts';
import {
  announce,
  announceAt,
  announceQuietly,
  isStanding,
  type Player,
  playerIn,
  type State,
} from './state.ts';
import { throwPillow } from './throwing.ts';
import { FLASHLIGHT, SOUND } from './tuning.ts';

/** Applies one input to its player. */
export function act(state: State, { seat, input }: SeatInput<Input>): void {
  const player = playerIn(state, seat);
  if (!player || !isStanding(player)) return;
  player.aim = snapAngle(input.aim);
  if (state.phase === 'countdown') return;

  walk(state, player, input);
  if (input.toggleLight) toggleLight(state, player);
  if (input.throw) throwPillow(state, player);
}

/** Moves a player, with the footsteps that give them away. */
function walk(state: State, player: Player, input: Input): void {
  const from = { x: player.x, y: player.y };
  move(player, input, state.surroundings);
  if (!makesFootsteps(input, from, player)) return;

  player.tally.sprinted ||= input.sprint;
  if (state.tick - player.steppedAt < strideTicksOf(input)) return;
  player.steppedAt = state.tick;
  if (input.sprint) announceAt(state, 'sprint', player);
  else announceQuietly(state, 'step', player);
}

/** Sliding to a stop is silent, and so is pushing at a wall. */
export function makesFootsteps(input: Input, from: Point, to: Point): boolean {
  return steers(input) && (to.x !== from.x || to.y !== from.y);
}

export function strideTicksOf({ sprint }: Input): number {
  return sprint ? SOUND.sprintStepTicks : SOUND.walkStepTicks;
}

function toggleLight(state: State, player: Player): void {
  player.switchedOn = !player.switchedOn;
  followSwitch(state, player);
}

export function burnFlashlights(state: State): void {
  for (const player of state.players) {
    if (player.light === 'off') continue;
    const overrunTicks = state.tick - player.litAt - FLASHLIGHT.steadyTicks;
    if (overrunTicks >= 0) player.light = 'sputtering';
    if (overrunTicks >= FLASHLIGHT.sputterTicks) player.switchedOn = false;
    followSwitch(state, player);
  }
}

/** A press during the lock is not lost: the light goes off as soon as it may. */
function followSwitch(state: State, player: Player): void {
  const shines = player.switchedOn || state.tick < player.lightLockedUntil;
  if (shines === (player.light !== 'off')) return;
  player.light = shines ? 'on' : 'off';
  if (shines) {
    player.litAt = state.tick;
    player.tally.litUp = true;
  }
  announce(state, { kind: shines ? 'lightOn' : 'lightOff', onlyFor: player.seat });
}
