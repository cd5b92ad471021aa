import type { Bindings, KeyTable } from '../../../server/portal/key-table.ts';
import { openStore } from '../comfort/store.ts';
import { restoreBindings } from './rebinding.ts';

const store = openStore('curfew:keys');

export const watchBindings = store.watch;

export function bindingsOf<Action extends string>(table: KeyTable<Action>): Bindings<Action> {
  return restoreBindings(table, store.read()[table.game]);
}

/** `undefined` goes back to the defaults. */
export function saveBindings(table: KeyTable, bindings: Bindings<string> | undefined): void {
  store.write({ ...store.read(), [table.game]: bindings });
}
