const PANELS = '[data-takes-focus]';

/**
 * Gives a function that makes a swap, and then moves focus to any screen or menu that came with it.
 * Focus goes to the panel, not to a button, which a player still hammering Space would press.
 */
export function createFocusKeeper(): (swap: () => Promise<void>) => Promise<void> {
  const seen = new WeakSet(document.querySelectorAll(PANELS));

  return async (swap) => {
    const hadFocus = document.activeElement;
    await swap();
    for (const panel of document.querySelectorAll<HTMLElement>(PANELS)) {
      if (!seen.has(panel)) panel.focus();
      seen.add(panel);
    }
    if (!hadFocus || hadFocus.isConnected || document.activeElement !== document.body) return;
    // Focus follows a button to another bunk. If it has gone, the screen behind it takes over.
    const heir =
      document.getElementById(hadFocus.id) ?? document.querySelector<HTMLElement>(PANELS);
    heir?.focus({ preventScroll: true });
  };
}
