/** The panel that is over the game, if any. The settings may be over the pause menu in turn. */
export function openMenu(): HTMLElement | null {
  return document.querySelector('dialog[open]') ?? document.querySelector('[role="dialog"]');
}

/** The menu is the server's fragment, so this only clicks whatever opens or closes it. */
export function toggleMenu(): void {
  document.querySelector<HTMLElement>('[data-menu-toggle]')?.click();
}

export function listenForEscape(signal: AbortSignal): void {
  const keyDown = ({ code, repeat }: KeyboardEvent): void => {
    // A dialog closes itself on Escape, and the menu beneath it stays.
    if (code === 'Escape' && !repeat && !(openMenu() instanceof HTMLDialogElement)) toggleMenu();
  };
  addEventListener('keydown', keyDown, { signal });
}
