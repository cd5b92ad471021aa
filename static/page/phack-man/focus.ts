/** Focus starts where a screen asks for it, and stays by an upgrade whose button has gone. */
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
  document.addEventListener('htmx:finally:swap', settle);
  settle();
}
