const PANELS = '[data-takes-focus]';

/**
 * Moves focus to a screen or menu as it arrives, and never again. It goes to the panel, not to a
 * button, which a player still hammering Space would press.
 */
export function focusNewPanels(): void {
  const seen = new WeakSet(document.querySelectorAll(PANELS));
  document.addEventListener('htmx:ws:after:message:incoming', () => {
    for (const panel of document.querySelectorAll<HTMLElement>(PANELS)) {
      if (!seen.has(panel)) panel.focus();
      seen.add(panel);
    }
  });
}
