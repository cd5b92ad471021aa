/** The menu is the server's fragment, so Escape only clicks whatever opens or closes it. */
export function listenForMenuKey(signal: AbortSignal): void {
  const keyDown = (event: KeyboardEvent): void => {
    if (event.code !== 'Escape' || event.repeat) return;
    document.querySelector<HTMLElement>('[data-menu-toggle]')?.click();
  };
  window.addEventListener('keydown', keyDown, { signal });
}
