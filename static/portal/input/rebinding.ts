import {
  actionOf,
  type Bindings,
  CONTROLS_PER_ACTION,
  type KeyTable,
} from '../../../server/portal/key-table.ts';

/** The browser or the system keeps these, or does not say when they come up. */
const RESERVED =
  /^(Escape|Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta|OS)(Left|Right)|Unidentified|)$/;

export interface Slot {
  action: string;
  index: number;
}

export interface Rebound {
  /** Missing if the change was refused. */
  bindings?: Bindings<string>;
  /** For the player. */
  news: string;
}

/** Saved bindings over the defaults, unless they are spoiled or would give a key two jobs. */
export function restoreBindings<Action extends string>(
  { defaults }: KeyTable<Action>,
  saved: unknown,
): Bindings<Action> {
  const known = Object.entries(saved ?? {}).filter(([action]) => Object.hasOwn(defaults, action));
  const bindings = { ...defaults, ...Object.fromEntries(known) };
  const lists: unknown[] = Object.values(bindings);
  const controls = lists.flat();
  const isSound =
    lists.every(
      (list) => Array.isArray(list) && list.length > 0 && list.length <= CONTROLS_PER_ACTION,
    ) &&
    controls.every((control) => typeof control === 'string' && !RESERVED.test(control)) &&
    new Set(controls).size === controls.length;
  return isSound ? bindings : defaults;
}

/** Changes one game's bindings so that every action keeps a control, and no control has two jobs. */
export class Rebinder {
  readonly #labels: KeyTable['labels'];
  readonly #nameOf: (control: string) => string;

  constructor({ labels }: KeyTable, nameOf: (control: string) => string) {
    this.#labels = labels;
    this.#nameOf = nameOf;
  }

  /** A control that is in use trades places with the slot's own. */
  bind(before: Bindings<string>, { action, index }: Slot, control: string): Rebound {
    const name = this.#nameOf(control) || 'That key';
    if (RESERVED.test(control)) return { news: `${name} belongs to the browser. Try another key.` };

    const replaced = before[action]?.[index];
    const rival = actionOf(before, control);
    const bindings = { ...before };
    if (rival)
      bindings[rival] = (before[rival] ?? []).flatMap((it) =>
        it === control ? (replaced ?? []) : it,
      );
    bindings[action] = (bindings[action] ?? []).toSpliced(index, 1, control);

    const done = `${this.#labels[action]} is now ${name}.`;
    if (!rival || rival === action) return { bindings, news: done };
    const job = this.#labels[rival];
    const left = bindings[rival]?.map(this.#nameOf).join(' or ');
    if (!left) return { news: `${name} is the only key for ${job}. Give that another one first.` };
    return { bindings, news: `${done} That was in use for ${job}, which is now ${left}.` };
  }

  clear(before: Bindings<string>, { action, index }: Slot): Rebound {
    const kept = (before[action] ?? []).toSpliced(index, 1);
    const job = this.#labels[action];
    if (kept.length === 0) return { news: `${job} needs at least one key.` };
    const news = `${job} is now only ${kept.map(this.#nameOf).join(' or ')}.`;
    return { bindings: { ...before, [action]: kept }, news };
  }
}
