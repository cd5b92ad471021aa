import type { State } from './model/state.ts';

/* Apart from the reader in stored.ts, so that an arena can write a state without loading a schema. */

/** Raised when a stored state needs more than a default to be read. Old formats must still open. */
export const FORMAT = 2;

/** Events are sights and sounds, and nothing depends on them, so they are not kept. */
export type StoredState = Omit<State, 'events'>;

export function writeState({ events, ...state }: State): string {
  return JSON.stringify({ format: FORMAT, state });
}
