const OPENER = '[data-opens-comfort]';

/** The settings over a game. They close with the menu that opened them, since play has resumed. */
export function enableComfortDialog(dialog: HTMLDialogElement): void {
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
