import { centreOf, contains, type Rect } from '../../kit/geometry.ts';
import { CABINS } from './cabins/index.ts';
import { announce, isStanding, type State } from './state.ts';
import { surroundingsOf } from './surroundings.ts';
import { DOOR, PILLOW } from './tuning.ts';

/**
 * A door bangs open for whoever walks into it, and swings shut behind them. It never stops a
 * player, so the browser can predict a walk without knowing who else is near.
 */
export function swingDoors(state: State): void {
  if (state.suddenDeathAt !== undefined) return;
  const cabin = CABINS[state.cabin];
  let hasChanged = false;

  for (const [index, door] of cabin.doors.entries()) {
    const shutsAt = state.doorsShutAt[index] ?? 0;
    const wasOpen = state.tick <= shutsAt;
    const pusher = state.players.find(
      (player) => isStanding(player) && contains(door, player, DOOR.reachPx),
    );
    if (pusher || (wasOpen && isPropped(state, door))) {
      state.doorsShutAt[index] = state.tick + DOOR.openTicks;
    } else if (state.tick === shutsAt) hasChanged = true;
    if (pusher && !wasOpen) {
      announce(state, { kind: 'door', seat: pusher.seat, ...centreOf(door) });
      hasChanged = true;
    }
  }

  if (!hasChanged) return;
  const shut = cabin.doors.filter((_, index) => state.tick >= (state.doorsShutAt[index] ?? 0));
  state.surroundings = surroundingsOf(cabin, shut);
}

/** A pillow in the doorway holds an open door, which would otherwise shut on it. */
function isPropped({ loosePillows, flyingPillows }: State, door: Rect): boolean {
  return [...loosePillows, ...flyingPillows].some((one) => contains(door, one, PILLOW.radiusPx));
}
