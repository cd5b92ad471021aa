import type { Point } from '../../../kit/geometry.ts';
import { emit } from '../model/events.ts';
import { award } from '../model/score.ts';
import type { Chain, PointSource, State } from '../model/state.ts';
import type { View } from '../model/view.ts';
import { CHAIN } from '../tables/tuning.ts';

function multiplierOf({ links }: Chain): number {
  return Math.min(1 + Math.floor(links / CHAIN.linksPerStep), CHAIN.mostMultiplier);
}

/** A pickup or a kill. */
export function extendChain(state: State): void {
  const { chain, tick } = state;
  const before = multiplierOf(chain);
  chain.links += 1;
  chain.until = tick + CHAIN.lapseTicks;
  const amount = multiplierOf(chain);
  if (amount > before) emit(state, { kind: 'multiplier', amount });
}

/** The ledger keeps what the chain added apart from the plain points. */
export function awardChained(state: State, source: PointSource, points: number, at: Point): void {
  if (points === 0) return;
  const amount = points * multiplierOf(state.chain);
  award(state, source, points);
  if (amount > points) award(state, 'chain', amount - points);
  emit(state, { kind: 'points', amount, x: at.x, y: at.y });
}

export function lapseChain(state: State): void {
  if (state.chain.links > 0 && state.tick >= state.chain.until) breakChain(state);
}

export function breakChain(state: State): void {
  if (multiplierOf(state.chain) > 1) emit(state, { kind: 'chainLost' });
  state.chain = { links: 0, until: 0 };
}

export function chainSeen({ chain, tick }: State): View['chain'] {
  const timeLeft = Math.max(chain.until - tick, 0) / CHAIN.lapseTicks;
  return { links: chain.links, multiplier: multiplierOf(chain), timeLeft };
}
