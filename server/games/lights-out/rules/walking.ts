import type { Point } from '../../kit/geometry.ts';
import { announceAt, announceQuietly } from './events.ts';
import { type Input, steers } from './input.ts';
import { move } from './movement.ts';
import type { Player, State } from './state.ts';
import { SOUND } from './tuning.ts';

/** Moves a player, with the footsteps that give them away. */
export function walk(state: State, player: Player, input: Input): void {
  const from = { x: player.x, y: player.y };
  move(player, input, state.surroundings);
  if (!treads(input, from, player)) return;

  player.tally.sprinted ||= input.sprint;
  if (state.tick - player.steppedAt < strideTicksOf(input)) return;
  player.steppedAt = state.tick;
  if (input.sprint) announceAt(state, 'sprint', player);
  else announceQuietly(state, 'step', player);
}

/** Sliding to a stop is silent, and so is pushing at a wall. */
export function treads(input: Input, from: Point, to: Point): boolean {
  return steers(input) && (to.x !== from.x || to.y !== from.y);
}

export function strideTicksOf({ sprint }: Input): number {
  return sprint ? SOUND.sprintStepTicks : SOUND.walkStepTicks;
}
