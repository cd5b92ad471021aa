import type { ArenaGame, SeatInput } from '../../../arena/protocol/arena-game.ts';
import { MAX_CREDIT_TICKS } from '../../../arena/protocol/send-policy.ts';
import { clamp, distance } from '../../kit/geometry.ts';
import { isFree, isSolo, janitorAt } from './model/crew.ts';
import { forgetOldEvents } from './model/events.ts';
import { type Input, isIdle } from './model/input.ts';
import { ledgerOf, type Result, result } from './model/score.ts';
import type { Janitor, Setup, State } from './model/state.ts';
import type { View } from './model/view.ts';
import { ALIEN_SYSTEMS } from './systems/aliens.ts';
import { goOnIfReady, timeAbsences } from './systems/attendance.ts';
import { runCarryPerks } from './systems/carry-perks.ts';
import { lapseChain } from './systems/chain.ts';
import { carryCrucible, changeHands, holdLift } from './systems/crucible.ts';
import { explore, viewFor } from './systems/fog.ts';
import { GADGET_SYSTEMS } from './systems/gadgets.ts';
import { mop, secure } from './systems/ground.ts';
import { rattle, runTraps } from './systems/hazards.ts';
import { move } from './systems/janitor-movement.ts';
import { tendFallen } from './systems/lives.ts';
import { attractScience, collectNodes, returnPower } from './systems/nodes.ts';
import { applyOrder } from './systems/orders.ts';
import { countDown, start } from './systems/phases.ts';
import { flyBullets, leakBatteries, shoot } from './systems/shooting.ts';
import { fadeSurge } from './systems/surge.ts';

/** What the world does in each tick of play, in order, after the crew has acted. */
const SYSTEMS: readonly ((state: State) => void)[] = [
  explore,
  timeAbsences,
  tendFallen,
  changeHands,
  carryCrucible,
  leakBatteries,
  lapseChain,
  fadeSurge,
  attractScience,
  collectNodes,
  returnPower,
  flyBullets,
  runCarryPerks,
  ...GADGET_SYSTEMS,
  ...ALIEN_SYSTEMS,
  runTraps,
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
 * A crew's world cannot hurry for one player, so there the steps that are not owed are lost.
 */
function step(state: State, inputs: readonly SeatInput<Input>[]): void {
  const missed = state.phase === 'playing' ? janitorAt(state, 0).missedTicks : 0;
  if (!isSolo(state) || inputs.length <= 1 + missed) advance(state, inputs);
  else for (const input of inputs) advance(state, [input]);
}

function advance(state: State, inputs: readonly SeatInput<Input>[]): void {
  forgetOldEvents(state);
  const { phase } = state;
  if (phase === 'countdown') countDown(state);
  else if (phase === 'between') goOnIfReady(state);
  else if (phase === 'playing') play(state, inputs);
  if (phase === 'playing' && !isSolo(state)) return;
  // These orders come last, so that stopping time never gives the janitor a free step.
  for (const { seat, input } of inputs) {
    if (input.order) applyOrder(state, janitorAt(state, seat), input.order);
  }
}

function play(state: State, inputs: readonly SeatInput<Input>[]): void {
  state.awaitsInput &&= inputs.every(({ input }) => isIdle(input));
  if (state.awaitsInput) return;
  state.tick += 1;
  ledgerOf(state).ticks += 1;
  for (const janitor of state.crew) {
    const own = inputs.filter(({ seat }) => seat === janitor.seat);
    for (const [index, { input }] of own.entries()) {
      if (index <= janitor.missedTicks && isFree(janitor)) act(state, janitor, input);
      // A crew's orders stop no time, so each takes effect before the step that follows it.
      if (input.order && !isSolo(state)) applyOrder(state, janitor, input.order);
    }
    janitor.missedTicks = clamp(janitor.missedTicks + 1 - own.length, 0, MAX_CREDIT_TICKS);
  }
  for (const system of SYSTEMS) if (state.phase === 'playing') system(state);
}

/** All that one input does while time runs. */
function act(state: State, janitor: Janitor, input: Input): void {
  const moved = move(janitor, input, state.floor.terrain, state.floor.hazards);
  const isWalking = distance(janitor, moved) > 0;
  Object.assign(janitor, moved);
  if (isWalking) rattle(state, janitor);
  // Carrying the Crucible allows nothing but walking.
  if (janitor.carrying) return;

  if (isWalking) mop(state, janitor);
  if (isWalking && input.secure) secure(state, janitor);
  if (input.shoot) shoot(state, janitor);
  holdLift(state, janitor, input.secure && !isWalking);
}
