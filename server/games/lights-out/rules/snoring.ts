import { magnitude } from '../../kit/geometry.ts';
import { announceAt, isStanding, type Player, type State } from './state.ts';
import { SNORE } from './tuning.ts';
import type { Alertness } from './view.ts';

/** Whoever stays about one place nods off, and each snore tells the whole cabin where. */
export function nodOff(state: State): void {
  for (const player of state.players) {
    const { x, y, rest } = player;
    if (!isStanding(player) || magnitude(x - rest.x, y - rest.y) > SNORE.wakePx) {
      wake(player);
      continue;
    }
    rest.ticks += 1;
    const asleepTicks = rest.ticks - SNORE.afterTicks;
    if (asleepTicks >= 0 && asleepTicks % SNORE.everyTicks === 0) {
      announceAt(state, 'snore', player);
    }
  }
}

export function wake(player: Player): void {
  player.rest = { x: player.x, y: player.y, ticks: 0 };
}

export function alertnessOf({ rest }: Player): Alertness {
  if (rest.ticks >= SNORE.afterTicks) return 'snoring';
  return rest.ticks >= SNORE.drowsyTicks ? 'drowsy' : 'awake';
}
