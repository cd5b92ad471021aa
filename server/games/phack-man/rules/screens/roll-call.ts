import type { Janitor, State } from '../model/state.ts';

/** What a member of a crew is doing, as their mates and the big screen are told. */
export const DUTIES = {
  left: 'Left the crew',
  away: 'Not here',
  resting: 'On a break',
  shopping: 'Choosing',
  ready: 'Ready',
  down: 'Down!',
  carrying: 'Has the Crucible',
  building: 'Building',
  working: 'On the job',
} as const;

export type Duty = keyof typeof DUTIES;

/** Of a janitor whose player has the run's page open. */
export function dutyOf({ phase }: State, { away, ready, down, carrying, busy }: Janitor): Duty {
  if (away) return 'resting';
  if (phase === 'between') return ready ? 'ready' : 'shopping';
  if (down) return 'down';
  if (carrying) return 'carrying';
  return busy ? 'building' : 'working';
}
