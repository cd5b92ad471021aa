import type { Bindings, KeyTable } from '../../../server/portal/key-table.ts';
import { openStore } from '../comfort/store.ts';
import { restoreBindings } from './rebinding.ts';

const store = openStore('curfew:keys');

export const watchBindings = store.watch;

let tables: KeyTable[] | undefined;

/** The layout lists every game's table, so that the portal's scripts need import no game. */
export function keyTableOf(game: string | undefined): KeyTable {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="key-tables"]');
  tables ??= JSON.parse(meta?.content ?? '[]');
  const table = tables?.find((candidate) => candidate.game === game);
  if (!table) throw new Error(`${game} has no key table`);
  return table;
}

export function bindingsOf<Action extends string>(table: KeyTable<Action>): Bindings<Action> {
  return restoreBindings(table, store.read()[table.game]);
}

/** `undefined` goes back to the defaults. */
export function saveBindings(table: KeyTable, bindings: Bindings<string> | undefined): void {
  store.write({ ...store.read(), [table.game]: bindings });
}
