import { bindingsOf, keyTableOf, Rebinder, saveBindings } from '../input/bindings.ts';
import { nameOf } from './key-names.ts';

const ASKING = 'Press a key or a mouse button. Esc cancels, and Delete empties the slot.';

/** Lets the player rebind keys in one game's section of `views/portal/comfort/keys.eta`. */
export function enableKeyForm(form: HTMLElement): void {
  const table = keyTableOf(form.dataset.keyForm);
  const rebinder = new Rebinder(table, nameOf);
  const status = form.querySelector('[role="status"]');
  const say = (message: string): void => status?.replaceChildren(message);

  function ask(button: HTMLElement): void {
    const slot = { action: button.dataset.action ?? '', index: Number(button.dataset.index) };
    const asking = new AbortController();
    const { signal } = asking;
    const finish = (message: string): void => {
      asking.abort();
      button.ariaPressed = 'false';
      say(message);
    };

    const onControl = (control: string): void => {
      if (control === 'Escape') {
        finish('');
        return;
      }
      const before = bindingsOf(table);
      const { bindings, message } =
        control === 'Delete' || control === 'Backspace'
          ? rebinder.clear(before, slot)
          : rebinder.bind(before, slot, control);
      if (bindings) {
        finish(message);
        saveBindings(table, bindings);
      } else {
        say(message);
      }
    };

    // Safari does not focus a button that is clicked.
    button.focus();
    button.ariaPressed = 'true';
    say(ASKING);
    captureControls(button, onControl, signal);
    button.addEventListener('blur', () => finish(''), { signal });
  }

  for (const button of form.querySelectorAll<HTMLElement>('button[data-action]')) {
    button.addEventListener('click', () => button.ariaPressed !== 'true' && ask(button));
  }
  form.querySelector('[data-resets-keys]')?.addEventListener('click', () => {
    saveBindings(table, undefined);
    say('The keys are back to their defaults.');
  });
}

/**
 * Reports each key or mouse button that goes down, and keeps it from the page and the game, until
 * `signal` aborts. The main button counts only on `slot`, so that a click elsewhere can cancel,
 * which is reported as `Escape`.
 */
function captureControls(
  slot: HTMLElement,
  onControl: (control: string) => void,
  signal: AbortSignal,
): void {
  const keyDown = (event: KeyboardEvent): void => {
    if (event.code === 'Tab') return;
    swallow(event);
    if (!event.repeat) onControl(event.code);
  };

  const pointerDown = (event: PointerEvent): void => {
    const isOnSlot = event.target instanceof Node && slot.contains(event.target);
    const cancels = event.pointerType !== 'mouse' || (event.button === 0 && !isOnSlot);
    if (!cancels) swallowRestOfClick();
    onControl(cancels ? 'Escape' : `Mouse${event.button}`);
  };

  addEventListener('keydown', keyDown, { capture: true, signal });
  addEventListener('pointerdown', pointerDown, { capture: true, signal });
}

/** Otherwise the button just bound would go on to press the slot again, open a menu or leave the page. */
function swallowRestOfClick(): void {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  for (const type of ['mousedown', 'mouseup', 'click', 'auxclick', 'contextmenu']) {
    addEventListener(type, swallow, options);
  }
  addEventListener('pointerup', () => setTimeout(() => over.abort()), options);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => over.abort(), options);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
