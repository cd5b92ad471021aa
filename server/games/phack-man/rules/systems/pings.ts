import { clamp, type Point } from '../../../kit/geometry.ts';
import { emit } from '../model/events.ts';
import type { Janitor, State } from '../model/state.ts';
import type { View } from '../model/view.ts';
import { CREW } from '../tables/crew.ts';

/** Any place on the floor will do, since refusing a wall would tell where the unexplored ones are. */
export function ping(state: State, janitor: Janitor, { x, y }: Point): void {
  const { phase, tick, floor } = state;
  const isTooSoon = janitor.ping && tick < janitor.ping.at + CREW.pingEveryTicks;
  if (phase !== 'playing' || janitor.away || isTooSoon) return;
  const place = { x: clamp(x, 0, floor.chart.width), y: clamp(y, 0, floor.chart.height) };
  janitor.ping = { ...place, at: tick };
  emit(state, { kind: 'ping', ...place });
}

/** Each janitor's latest, for as long as it lasts. */
export function pingsOf({ crew, tick }: State): View['pings'] {
  return crew.flatMap(({ seat, ping }) =>
    ping && tick < ping.at + CREW.pingTicks ? { id: seat, x: ping.x, y: ping.y } : [],
  );
}
