import type { ArenaGame, SeatInput } from '../../../arena/protocol/arena-game.ts';
import { patrol } from './counselor.ts';
import { swingDoors } from './doors.ts';
import { creakBoards } from './floorboards.ts';
import { viewFor, viewsOf } from './fog.ts';
import { wearOffEffects } from './hits.ts';
import { storm } from './lightning.ts';
import { pickUpPillows, respawnPillows } from './loose-pillows.ts';
import { countDown, endIfDecided, tickPause, warnOfTimeout } from './match.ts';
import { MODES } from './modes.ts';
import type { Input } from './movement.ts';
import { act, burnFlashlights } from './player-actions.ts';
import { spawnPowerUps, takePowerUps } from './power-ups.ts';
import { type Result, result } from './result.ts';
import { nodOff } from './snoring.ts';
import { start } from './start.ts';
import { forgetOldEvents, type Setup, type State } from './state.ts';
import { closeWalls } from './sudden-death.ts';
import { flyPillows } from './throwing.ts';
import type { View } from './view.ts';

/** What the world does in each tick of play, in order, after the players have acted. */
const SYSTEMS: readonly ((state: State) => void)[] = [
  wearOffEffects,
  burnFlashlights,
  creakBoards,
  closeWalls,
  flyPillows,
  patrol,
  storm,
  swingDoors,
  nodOff,
  respawnPillows,
  pickUpPillows,
  spawnPowerUps,
  takePowerUps,
  (state) => MODES[state.mode].step?.(state),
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
  if (state.phase === 'paused') tickPause(state);
  if (state.phase === 'paused' || state.phase === 'over') return;

  state.tick += 1;
  forgetOldEvents(state);
  for (const input of inputs) act(state, input);
  if (state.phase === 'countdown') countDown(state);
  else for (const system of SYSTEMS) system(state);
}
