/** Browsers count a mouse's clicks, but Safari does not count taps. */
const DOUBLE_TAP = { ms: 500, px: 24 };

interface Press {
  event: MouseEvent;
  /** The hunt command that it sent, if it sent one. */
  command: string | undefined;
}

/**
 * The second click of a double click submits nothing. A quick server answers between the two, so
 * it would land on whatever has just appeared: Restore in place of Hide, or Go home in place of
 * the last candy. Only the same hunt command may follow itself, as in north, north.
 */
export function ignoreSecondClicks(): void {
  let first: Press | undefined;
  let isMouse = true;

  addEventListener('pointerdown', ({ pointerType }) => (isMouse = pointerType === 'mouse'), true);
  addEventListener('input', () => (first = undefined), true);
  addEventListener(
    'click',
    (event) => {
      // Keys, gamepads and scripts click with no pointer.
      if (event.detail === 0) return;
      const button = submitButtonAt(event.target);
      const command = button?.name === 'command' ? button.value : undefined;
      const isSecond = isMouse ? event.detail > 1 : first && isDoubleTap(first.event, event);
      if (button && isSecond && (command === undefined || command !== first?.command)) {
        event.preventDefault();
        event.stopPropagation();
      } else first = { event, command };
    },
    true,
  );
}

function submitButtonAt(target: EventTarget | null): HTMLButtonElement | undefined {
  const button = target instanceof Element ? target.closest('button') : null;
  return button?.form && button.type === 'submit' ? button : undefined;
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const apartPx = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apartPx < DOUBLE_TAP.px;
}
