import type { ArenaGame, SeatInput } from '../../../arena/protocol/arena-game.ts';
import { MAX_CREDIT_TICKS } from '../../../arena/protocol/send-policy.ts';
import { distance } from '../../kit/geometry.ts';
import { janitorAt } from './model/crew.ts';
import { forgetOldEvents } from './model/events.ts';
import type { Input } from './model/input.ts';
import { ledgerOf, type Result, result } from './model/score.ts';
import type { Janitor, Setup, State } from './model/state.ts';
import type { View } from './model/view.ts';
import { ALIEN_SYSTEMS } from './systems/aliens.ts';
import { carryCrucible, holdLift } from './systems/crucible.ts';
import { explore, viewFor } from './systems/fog.ts';
import { GADGET_SYSTEMS } from './systems/gadgets.ts';
import { mop, secure } from './systems/ground.ts';
import { move } from './systems/janitor-movement.ts';
import { attractScience, collectNodes, returnPower } from './systems/nodes.ts';
import { applyOrder } from './systems/orders.ts';
import { countDown, start } from './systems/phases.ts';
import { flyBullets, leakBatteries, shoot } from './systems/shooting.ts';

/** What the world does in each tick of play, in order, after the crew has acted. */
const SYSTEMS: readonly ((state: State) => void)[] = [
  explore,
  carryCrucible,
  leakBatteries,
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
 * After a network gap the arena delivers several inputs in one tick. They share that tick only if
 * the world ran without them. Otherwise each takes a tick of its own, so that a gap gains no speed.
 */
function step(state: State, inputs: readonly SeatInput<Input>[]): void {
  const missed = state.phase === 'playing' ? janitorAt(state, 0).missedTicks : 0;
  if (state.crew.length > 1 || inputs.length <= 1 + missed) advance(state, inputs);
  else for (const input of inputs) advance(state, [input]);
}

function advance(state: State, inputs: readonly SeatInput<Input>[]): void {
  forgetOldEvents(state);
  if (state.phase === 'countdown') countDown(state);
  else if (state.phase === 'playing') play(state, inputs);
  // Orders come last, so that stopping time never gives the janitor a free step.
  for (const { seat, input } of inputs) {
    if (input.order) applyOrder(state, janitorAt(state, seat), input.order);
  }
}

function play(state: State, inputs: readonly SeatInput<Input>[]): void {
  state.tick += 1;
  ledgerOf(state).ticks += 1;
  for (const janitor of state.crew) {
    const own = inputs.filter(({ seat }) => seat === janitor.seat);
    janitor.missedTicks = Math.min(janitor.missedTicks + 1 - own.length, MAX_CREDIT_TICKS);
    for (const { input } of own) act(state, janitor, input);
  }
  for (const system of SYSTEMS) if (state.phase === 'playing') system(state);
}

/** All that one input does while time runs. */
function act(state: State, janitor: Janitor, input: Input): void {
  const moved = move(janitor, input, state.floor.terrain);
  const isWalking = distance(janitor, moved) > 0;
  Object.assign(janitor, moved);
  // Carrying the Crucible allows nothing but walking.
  if (janitor.carrying) return;

  if (isWalking) mop(state, janitor);
  if (isWalking && input.secure) secure(state, janitor);
  if (input.shoot) shoot(state, janitor);
  holdLift(state, janitor, input.secure && !isWalking);
}
