import {
  actionOf,
  type Bindings,
  CONTROLS_PER_ACTION,
  type KeyTable,
} from '../../../server/portal/key-table.ts';
import { openStore, type Store } from '../store.ts';

let store: Store | undefined;

/** Opened on first use, so that the rest of this file needs no browser. */
function keyStore(): Store {
  store ??= openStore('curfew:keys');
  return store;
}

export function watchBindings(watcher: () => void): () => void {
  return keyStore().watch(watcher);
}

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
  return restoreBindings(table, keyStore().read()[table.game]);
}

/** What `control` does in a game, as the player has bound it. */
export function boundAction<Action extends string>(
  table: KeyTable<Action>,
  control: string,
): Action | undefined {
  return actionOf(bindingsOf(table), control);
}

/** `undefined` goes back to the defaults. */
export function saveBindings(table: KeyTable, bindings: Bindings<string> | undefined): void {
  keyStore().write({ ...keyStore().read(), [table.game]: bindings });
}

/** The browser or the system keeps these, or does not say when they come up. */
const RESERVED =
  /^(Escape|Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta|OS)(Left|Right)|Unidentified|)$/;

export interface Slot {
  action: string;
  index: number;
}

export interface RebindResult {
  /** Missing if the change was refused. */
  bindings?: Bindings<string>;
  /** Tells the player what happened. */
  message: string;
}

/**
 * What the player saved, unless it is invalid or binds one key twice. An action that has no saved
 * key, such as one added since, gets those of its defaults that the player has left free.
 */
export function restoreBindings<Action extends string>(
  { defaults }: KeyTable<Action>,
  saved: unknown,
): Bindings<Action> {
  const chosen = Object.entries(saved ?? {}).filter(
    ([action, list]) => Object.hasOwn(defaults, action) && list?.length !== 0,
  );
  const lists: unknown[] = chosen.map(([, list]) => list);
  const taken = lists.flat();
  const isValid =
    lists.every((list) => Array.isArray(list) && list.length <= CONTROLS_PER_ACTION) &&
    taken.every((control) => typeof control === 'string' && !RESERVED.test(control)) &&
    new Set(taken).size === taken.length;
  if (!isValid) return defaults;

  const free = Object.entries<readonly string[]>(defaults).map(([action, list]) => [
    action,
    list.filter((control) => !taken.includes(control)),
  ]);
  return Object.fromEntries([...free, ...chosen]);
}

/** Changes one game's bindings so that every action keeps a control, and no control has two actions. */
export class Rebinder {
  readonly #labels: KeyTable['labels'];
  readonly #nameOf: (control: string) => string;

  constructor({ labels }: KeyTable, nameOf: (control: string) => string) {
    this.#labels = labels;
    this.#nameOf = nameOf;
  }

  /** A control that is in use trades places with the slot's own. */
  bind(before: Bindings<string>, { action, index }: Slot, control: string): RebindResult {
    const name = this.#nameOf(control) || 'That key';
    if (RESERVED.test(control))
      return { message: `${name} belongs to the browser. Try another key.` };

    const replaced = before[action]?.[index];
    const owner = actionOf(before, control);
    const bindings = { ...before };
    if (owner)
      bindings[owner] = (before[owner] ?? []).flatMap((it) =>
        it === control ? (replaced ?? []) : it,
      );
    bindings[action] = (bindings[action] ?? []).toSpliced(index, 1, control);

    const done = `${this.#labels[action]} is now ${name}.`;
    if (!owner || owner === action) return { bindings, message: done };
    const label = this.#labels[owner];
    const left = bindings[owner]?.map(this.#nameOf).join(' or ');
    if (!left)
      return { message: `${name} is the only key for ${label}. Give that another one first.` };
    return { bindings, message: `${done} That was in use for ${label}, which is now ${left}.` };
  }

  clear(before: Bindings<string>, { action, index }: Slot): RebindResult {
    const kept = (before[action] ?? []).toSpliced(index, 1);
    const label = this.#labels[action];
    if (kept.length === 0) return { message: `${label} needs at least one key.` };
    const message = `${label} is now only ${kept.map(this.#nameOf).join(' or ')}.`;
    return { bindings: { ...before, [action]: kept }, message };
  }
}
