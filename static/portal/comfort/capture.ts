/**
 * Reports each key or mouse button that goes down, and keeps it from the page and the game, until
 * `signal` aborts. The main button counts only on `slot`, so that a click elsewhere can cancel,
 * which is reported as `Escape`.
 */
export function captureControls(
  slot: HTMLElement,
  heard: (control: string) => void,
  signal: AbortSignal,
): void {
  const keyDown = (event: KeyboardEvent): void => {
    if (event.code === 'Tab') return;
    swallow(event);
    if (!event.repeat) heard(event.code);
  };

  const pointerDown = (event: PointerEvent): void => {
    const isOnSlot = event.target instanceof Node && slot.contains(event.target);
    const cancels = event.pointerType !== 'mouse' || (event.button === 0 && !isOnSlot);
    if (!cancels) swallowRestOfClick();
    heard(cancels ? 'Escape' : `Mouse${event.button}`);
  };

  addEventListener('keydown', keyDown, { capture: true, signal });
  addEventListener('pointerdown', pointerDown, { capture: true, signal });
}

/** Or the button just bound would go on to press the slot again, open a menu or leave the page. */
function swallowRestOfClick(): void {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  for (const type of ['mousedown', 'mouseup', 'click', 'auxclick', 'contextmenu']) {
    addEventListener(type, swallow, options);
  }
  addEventListener('pointerup', () => setTimeout(() => over.abort()), options);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => over.abort(), options);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
