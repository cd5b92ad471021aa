import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import type { Gadget, State } from '../state.ts';
import { GADGET } from '../tuning.ts';
import { statsOf } from '../upgrades/stats.ts';
import { typeOf } from './kinds.ts';

/** The share that is left of a gadget's life, fuse or recharge, while one is running. */
export function timerOf({ tick, floor, upgrades }: State, gadget: Gadget): number | undefined {
  const { kind, readyAt, expiresAt } = gadget;
  const shareUntil = (endsAt: number, stat: 'lifeSeconds' | 'delaySeconds'): number | undefined =>
    endsAt > tick ? (endsAt - tick) / ticksIn(statsOf(kind, upgrades)[stat]) : undefined;

  if (expiresAt !== undefined) return shareUntil(expiresAt, 'lifeSeconds');
  if (kind === 'remoteBomb') return shareUntil(floor.detonatorReadyAt ?? 0, 'delaySeconds');
  // A charged Laser is always a moment from its next look, which is no wait to show.
  return typeOf(kind).warmsUp ? shareUntil(readyAt - GADGET.watchTicks, 'delaySeconds') : undefined;
}
