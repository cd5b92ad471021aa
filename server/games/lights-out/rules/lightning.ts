import { integer } from '../../kit/random.ts';
import { CABINS } from './cabins/index.ts';
import { announce, type State } from './state.ts';
import { FLASH, LIGHTNING } from './tuning.ts';
import type { Lightning } from './view.ts';

/** Thunder warns of each strike, which then shows whatever is in a window's shaft. */
export function storm(state: State): void {
  if (CABINS[state.cabin].shafts.length === 0) return;
  const { gapTicks, warningTicks, strikeTicks } = LIGHTNING;
  state.lightningAt ??= state.tick + integer(state.random, gapTicks.min, gapTicks.max);

  const ticksLeft = state.lightningAt - state.tick;
  if (ticksLeft === warningTicks) announce(state, { kind: 'thunder' });
  if (ticksLeft === 0) strike(state);
  if (ticksLeft === -strikeTicks) state.lightningAt = undefined;
}

export function lightningIn({ lightningAt, tick, phase }: State): Lightning {
  if (lightningAt === undefined || phase === 'over') return 'calm';
  // A pause would hold the strike for as long as anyone cared to study it.
  if (tick >= lightningAt && phase !== 'paused') return 'striking';
  return lightningAt - tick <= LIGHTNING.warningTicks ? 'gathering' : 'calm';
}

/** It counts towards the room's three flashes a second, so it waits for a throw's to pass. */
function strike(state: State): void {
  if (state.tick < state.fullFlashAllowedAt) {
    state.lightningAt = state.fullFlashAllowedAt;
    return;
  }
  state.fullFlashAllowedAt = state.tick + FLASH.minGapTicks;
  announce(state, { kind: 'lightning' });
}
