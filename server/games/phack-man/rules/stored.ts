import { z } from 'zod';
import type { State } from './state.ts';
import { stateSchema } from './stored/state.ts';

/** Raised when a stored state needs more than a default to be read. Old formats must still open. */
const FORMAT = 1;

/** Events are sights and sounds, and nothing depends on them, so they are not kept. */
type Kept = Omit<State, 'events'>;

/** An optional field as JSON has it: one that may hold `undefined`. */
type Plain<Value> = Value extends readonly (infer Item)[]
  ? Plain<Item>[]
  : Value extends object
    ? { [Key in keyof Value & string]: Plain<Value[Key]> }
    : Value;

type Fits<Narrow extends Wide, Wide> = Narrow;

/** If either fails to compile, `State` has changed: make the same change in stored/. */
export type SchemaMatchesState = [
  Fits<Plain<z.infer<typeof stateSchema>>, Plain<Kept>>,
  Fits<Plain<Kept>, Plain<z.infer<typeof stateSchema>>>,
];

const stored = z.object({ format: z.literal(FORMAT), state: stateSchema });

export function writeState({ events, ...state }: State): string {
  return JSON.stringify({ format: FORMAT, state });
}

/** Throws unless the text is a whole state, in a format that this release knows. */
export function readState(text: string): State {
  return { ...(stored.parse(JSON.parse(text)).state as Kept), events: [] };
}
