import { usualName } from '../../../server/portal/key-table.ts';
import { bindingsOf, keyTableOf, watchBindings } from '../input/bindings.ts';
import { openStore } from '../store.ts';

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

/** Only the keys that differ from a US keyboard's. */
const learned = openStore('curfew:key-names');

/** What is printed on the player's own key. */
export function nameOf(control: string): string {
  const name = learned.read()[control];
  return typeof name === 'string' ? name : usualName(control);
}

/** Only Chromium tells the layout, and only over HTTPS. Elsewhere each key press teaches one name. */
export function learnKeyNames(): void {
  navigator.keyboard?.getLayoutMap().then((layout) => {
    for (const [code, key] of layout) learn(code, key);
  });
  const keyDown = ({
    code,
    key,
    target,
    shiftKey,
    altKey,
    ctrlKey,
    metaKey,
  }: KeyboardEvent): void => {
    const isSecret = target instanceof HTMLInputElement && target.type === 'password';
    if (!(isSecret || shiftKey || altKey || ctrlKey || metaKey)) learn(code, key);
  };
  addEventListener('keydown', keyDown, { capture: true });
}

function learn(code: string, key: string): void {
  // People call the top row by its digits, even where those need Shift.
  if (!/^\S$/u.test(key) || /^(Digit|Numpad|$)/.test(code)) return;
  const capital = key.toUpperCase();
  const name = capital.length === key.length ? capital : key;
  if (name !== nameOf(code)) learned.write({ ...learned.read(), [code]: name });
}

/** Shows whatever the player has bound to an action. `views/portal/comfort/key.eta` is its markup. */
export class BoundKey extends HTMLElement {
  #stops: (() => void)[] = [];

  connectedCallback(): void {
    const draw = (): void => this.#draw();
    this.#stops = [watchBindings(draw), learned.watch(draw)];
    draw();
  }

  disconnectedCallback(): void {
    for (const stop of this.#stops) stop();
  }

  #draw(): void {
    const { table, action = '', index = 0 } = this.dataset;
    const control = bindingsOf(keyTableOf(table))[action]?.[Number(index)];
    const key = document.createElement('kbd');
    key.textContent = control ? nameOf(control) : '';
    this.toggleAttribute('data-unbound', !control);
    this.replaceChildren(control ? key : 'none');
  }
}
