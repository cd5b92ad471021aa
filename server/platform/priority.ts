import { constants, getPriority, setPriority } from 'node:os';

/**
 * Lets the games go before the calling worker thread. At the lowest priority, it could starve past
 * its time limit. Only Linux has a priority for each thread: elsewhere the whole portal would slow.
 */
export function lowerThreadPriority(): void {
  if (process.platform !== 'linux') return;
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
