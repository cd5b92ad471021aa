import type { ArenaGame, SeatInput } from '../../../arena/protocol/arena-game.ts';
import { MAX_CREDIT_TICKS } from '../../../arena/protocol/send-policy.ts';
import { ALIEN_SYSTEMS } from './aliens/systems.ts';
import { forgetOldEvents } from './events.ts';
import { carryCrucible } from './floor/crucible.ts';
import { explore } from './floor/exploration.ts';
import { attractScience, collectNodes, returnPower } from './floor/nodes.ts';
import { viewFor } from './fog.ts';
import { obey } from './gadgets/orders.ts';
import { GADGET_SYSTEMS } from './gadgets/systems.ts';
import type { Input } from './input.ts';
import { act } from './janitor/actions.ts';
import { flyBullets } from './janitor/bullets.ts';
import { leakBattery } from './janitor/guns.ts';
import { countDown } from './phases.ts';
import { type Result, result } from './result.ts';
import { ledgerOf } from './score.ts';
import { start } from './start.ts';
import type { Setup, State } from './state.ts';
import type { View } from './view.ts';

/** What the world does in each tick of play, in order, after he has acted. */
const SYSTEMS: readonly ((state: State) => void)[] = [
  explore,
  carryCrucible,
  leakBattery,
  attractScience,
  collectNodes,
  returnPower,
  flyBullets,
  ...GADGET_SYSTEMS,
  ...ALIEN_SYSTEMS,
];

export const phackMan: ArenaGame<Setup, State, Input, View, Result> = {
  start,
  step,
  viewFor,
  result,
};

/**
 * The runner hurries inputs through after any gap, even one in stopped time. Only a gap in play
 * lets him catch up with the world; after any other, the world hurries with him.
 */
function step(state: State, inputs: readonly SeatInput<Input>[]): void {
  const missed = state.phase === 'playing' ? state.missedTicks : 0;
  if (inputs.length <= 1 + missed) advance(state, inputs);
  else for (const input of inputs) advance(state, [input]);
}

function advance(state: State, inputs: readonly SeatInput<Input>[]): void {
  forgetOldEvents(state);
  if (state.phase === 'countdown') countDown(state);
  else if (state.phase === 'playing') play(state, inputs);
  // Orders come last, so that stopping time never buys him a step that the world does not get.
  for (const { input } of inputs) if (input.order) obey(state, input.order);
}

function play(state: State, inputs: readonly SeatInput<Input>[]): void {
  state.tick += 1;
  state.missedTicks = Math.min(state.missedTicks + 1 - inputs.length, MAX_CREDIT_TICKS);
  ledgerOf(state).ticks += 1;
  for (const { input } of inputs) act(state, input);
  for (const system of SYSTEMS) if (state.phase === 'playing') system(state);
}
