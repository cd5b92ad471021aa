import type { Input, Order } from '../../server/games/phack-man/rules/model/input.ts';
import type { SeenJanitor, View } from '../../server/games/phack-man/rules/model/view.ts';
import { move } from '../../server/games/phack-man/rules/systems/janitor-movement.ts';
import { waitingBomb } from '../../server/games/phack-man/rules/systems/placement.ts';

/**
 * What the player's own inputs decide. Orders travel in line with the steps, so time stops here at
 * the very step where it will stop on the server.
 */
export type Foreseen = SeenJanitor & Pick<View, 'phase' | 'activeGadget'>;

export function foreseenIn({ me, phase, activeGadget }: View): Foreseen {
  return { ...me, phase, activeGadget };
}

export function withForeseen(view: View, { phase, activeGadget, ...me }: Foreseen): View {
  return { ...view, phase, activeGadget, me };
}

export function predict(before: Foreseen, input: Input, view: View): Foreseen {
  const moved = before.phase === 'playing' ? move(before, input, view.chart) : before;
  return input.order ? obeyed(moved, input.order, view) : moved;
}

function obeyed(me: Foreseen, order: Order, { gadgets }: View): Foreseen {
  if (order.kind === 'select') return { ...me, activeGadget: order.gadget };
  if (order.kind === 'resume' && me.phase === 'building') return { ...me, phase: 'playing' };
  const stops = order.kind === 'use' && me.phase === 'playing';
  return stops && !waitingBomb(me.activeGadget, gadgets) ? { ...me, phase: 'building' } : me;
}
