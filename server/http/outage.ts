import { type Fault, faultOf } from '../../db/faults.ts';
import { Refusal } from '../platform/refusal.ts';

const MESSAGES: Record<Fault | 'restarting', string> = {
  locked: 'The arcade cannot store anything just now, because its database is locked.',
  disk: 'The arcade cannot store anything just now, because its disk is full or failing.',
  restarting: 'The arcade is restarting, and should be back in a moment.',
};

export function outage(cause: keyof typeof MESSAGES): Refusal {
  return new Refusal('unavailable', MESSAGES[cause]);
}

/** What to tell the player about an error, unless it is a bug. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const fault = faultOf(error);
  return fault && outage(fault);
}
