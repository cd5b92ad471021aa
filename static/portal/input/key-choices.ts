import type { Bindings, KeyTable } from '../../../server/portal/key-table.ts';
import { openStore } from '../comfort/store.ts';
import { restoreBindings } from './rebinding.ts';

const choices = openStore('curfew:keys');

export const watchBindings = choices.watch;

export function bindingsOf<Action extends string>(table: KeyTable<Action>): Bindings<Action> {
  return restoreBindings(table, choices.read()[table.game]);
}

/** `undefined` goes back to the defaults. */
export function saveBindings(table: KeyTable, bindings: Bindings<string> | undefined): void {
  choices.write({ ...choices.read(), [table.game]: bindings });
}
