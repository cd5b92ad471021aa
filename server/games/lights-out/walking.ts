import { announceAt, announceQuietly } from './events.ts';
import { type Input, steers } from './input.ts';
import { move } from './movement.ts';
import type { Player, State } from './state.ts';
import { SOUND } from './tuning.ts';

/** Moves a player, with the footsteps that give them away. */
export function walk(state: State, player: Player, input: Input): void {
  const { x, y } = player;
  move(player, input, state.surroundings);
  if (!steers(input) || (player.x === x && player.y === y)) return;

  player.tally.sprinted ||= input.sprint;
  const strideTicks = input.sprint ? SOUND.sprintStepTicks : SOUND.walkStepTicks;
  if (state.tick - player.steppedAt < strideTicks) return;
  player.steppedAt = state.tick;
  if (input.sprint) announceAt(state, 'sprint', player);
  else announceQuietly(state, 'step', player);
}
