/**
 * Focus starts where a screen asks for it, stays by an upgrade whose button has gone, and returns
 * to the game's heading when the screen closes.
 */
export function keepFocusInScreens(): void {
  let offer: Element | null = null;

  const settle = (): void => {
    const screen = document.querySelector('[data-screen]');
    if (!screen || screen.contains(document.activeElement)) return;
    const nearby = screen.contains(offer) ? offer?.querySelector('button') : undefined;
    const control = nearby ?? screen.querySelector<HTMLElement>('[data-first-focus]');
    control?.focus({ preventScroll: true });
  };

  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element) offer = target.closest('[data-offer]');
  });
  document.addEventListener('htmx:finally:swap', () => {
    settle();
    if (document.activeElement !== document.body) return;
    document.getElementById('bay-title')?.focus({ preventScroll: true });
  });
  settle();
}
