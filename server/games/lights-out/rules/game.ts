import type { ArenaGame, SeatInput } from '../../../arena/protocol/arena-game.ts';
import { patrol } from './counselor.ts';
import { forgetOldEvents } from './events.ts';
import { burnFlashlights, toggleLight } from './flashlight.ts';
import { viewFor, viewsOf } from './fog.ts';
import { wearOffEffects } from './hits.ts';
import type { Input } from './input.ts';
import { pickUpPillows, respawnPillows } from './loose-pillows.ts';
import { countDown, endIfDecided, waitOutPause, warnOfTimeout } from './match.ts';
import { spawnPowerUps, takePowerUps } from './power-ups.ts';
import { snapAngle } from './precision.ts';
import { type Result, result } from './result.ts';
import { start } from './start.ts';
import { isStanding, playerIn, type Setup, type State } from './state.ts';
import { closeWalls } from './sudden-death.ts';
import { flyPillows, throwPillow } from './throwing.ts';
import type { View } from './view.ts';
import { walk } from './walking.ts';

/** What the world does in each tick of play, in order, after the players have acted. */
const SYSTEMS: readonly ((state: State) => void)[] = [
  wearOffEffects,
  burnFlashlights,
  closeWalls,
  flyPillows,
  patrol,
  respawnPillows,
  pickUpPillows,
  spawnPowerUps,
  takePowerUps,
  warnOfTimeout,
  endIfDecided,
];

export const lightsOut: ArenaGame<Setup, State, Input, View, Result> = {
  start,
  step,
  viewFor,
  viewsOf,
  result,
};

function step(state: State, inputs: readonly SeatInput<Input>[]): void {
  if (state.phase === 'paused') waitOutPause(state);
  if (state.phase === 'paused' || state.phase === 'over') return;

  state.tick += 1;
  forgetOldEvents(state);
  for (const input of inputs) act(state, input);
  if (state.phase === 'countdown') countDown(state);
  else for (const system of SYSTEMS) system(state);
}

function act(state: State, { seat, input }: SeatInput<Input>): void {
  const player = playerIn(state, seat);
  if (!player || !isStanding(player)) return;
  player.aim = snapAngle(input.aim);
  if (state.phase === 'countdown') return;

  walk(state, player, input);
  if (input.toggleLight) toggleLight(state, player);
  if (input.throw) throwPillow(state, player);
}
