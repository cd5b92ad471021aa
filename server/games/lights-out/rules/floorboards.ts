import { contains } from '../../kit/geometry.ts';
import { CABINS } from './cabins/index.ts';
import { announceAt, type State } from './state.ts';

/** A footstep on a loose board is placed for everyone, as a sprint is. Standing on one is silent. */
export function creakBoards(state: State): void {
  const { boards } = CABINS[state.cabin];
  for (const player of state.players) {
    if (player.steppedAt !== state.tick) continue;
    if (boards.some((board) => contains(board, player, 0))) announceAt(state, 'creak', player);
  }
}
