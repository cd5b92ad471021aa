import { distance } from '../../../kit/geometry.ts';
import { heave } from '../floor/crucible.ts';
import type { Input } from '../input.ts';
import type { State } from '../state.ts';
import { mop, secure } from './cleaning.ts';
import { shoot } from './guns.ts';
import { move } from './movement.ts';

/** All that one input does while time runs. */
export function act(state: State, input: Input): void {
  const { janitor, floor } = state;
  const moved = move(janitor, input, floor.terrain);
  const isWalking = distance(janitor, moved) > 0;
  Object.assign(janitor, moved);
  // Lock&Stock hold the Crucible, which leaves him no hand for anything else.
  if (janitor.carrying) return;

  if (isWalking) mop(state);
  if (isWalking && input.secure) secure(state);
  if (input.shoot) shoot(state);
  heave(state, input.secure && !isWalking);
}
