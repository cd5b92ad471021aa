import { enableKeyForm } from './key-form.ts';
import { BoundKey, learnKeyNames } from './key-names.ts';

const OPENER = '[data-opens-comfort]';

/** The settings over a game. They close with the menu that opened them, since play has resumed. */
function enableComfortDialog(dialog: HTMLDialogElement): void {
  let opener: Element | null = null;
  const menuWatch = new MutationObserver(() => {
    if (!opener?.isConnected || !opener.matches(OPENER)) dialog.close();
  });

  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element) || !target.matches(OPENER)) return;
    opener = target;
    dialog.showModal();
    menuWatch.observe(document.body, { childList: true, subtree: true });
  });
  dialog.addEventListener('close', () => menuWatch.disconnect());
}

learnKeyNames();
customElements.define('bound-key', BoundKey);
document.querySelectorAll<HTMLElement>('[data-key-form]').forEach(enableKeyForm);
document.querySelectorAll<HTMLDialogElement>('.comfort-dialog').forEach(enableComfortDialog);
