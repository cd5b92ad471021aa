const PANELS = '[data-takes-focus]';

/**
 * Moves focus to a screen or menu as it arrives. It goes to the panel, not to a
 * button, which a player still hammering Space would press.
 */
export function focusNewPanels(): void {
  const seen = new WeakSet(document.querySelectorAll(PANELS));
  let hadFocus: Element | null = null;
  document.addEventListener('htmx:ws:before:message:incoming', () => {
    hadFocus = document.activeElement;
  });
  document.addEventListener('htmx:ws:after:message:incoming', () => {
    for (const panel of document.querySelectorAll<HTMLElement>(PANELS)) {
      if (!seen.has(panel)) panel.focus();
      seen.add(panel);
    }
    // A menu that closes, or a button that goes, hands focus back to the screen behind it.
    if (hadFocus && !hadFocus.isConnected && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(PANELS)?.focus({ preventScroll: true });
    }
  });
}
