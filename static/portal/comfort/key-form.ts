import { Rebinder } from '../input/rebinding.ts';
import { bindingsOf, keyTableOf, saveBindings } from '../input/saved-bindings.ts';
import { captureControls } from './capture.ts';
import { nameOf } from './key-names.ts';

const ASKING = 'Press a key or a mouse button. Esc cancels, and Delete empties the slot.';

/** Brings one game's section of `views/portal/comfort/keys.eta` to life. */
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

    const heard = (control: string): void => {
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
    captureControls(button, heard, signal);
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
