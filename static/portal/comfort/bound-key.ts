import { bindingsOf, keyTableOf, watchBindings } from '../input/saved-bindings.ts';
import { nameOf, watchKeyNames } from './key-names.ts';

/** Shows whatever the player has bound to an action. `views/portal/comfort/key.eta` is its markup. */
export class BoundKey extends HTMLElement {
  #stops: (() => void)[] = [];

  connectedCallback(): void {
    const draw = (): void => this.#draw();
    this.#stops = [watchBindings(draw), watchKeyNames(draw)];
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
    this.replaceChildren(control ? key : 'none');
  }
}
