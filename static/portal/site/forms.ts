// What buttons and fields do on every page, beyond what HTML and htmx give them.
import { type Comfort, resetComfort, setComfort, watchComfort } from '../comfort/settings.ts';

/** Browsers count a mouse's clicks, but Safari does not count taps. */
const DOUBLE_TAP = { ms: 500, px: 24 };

interface Press {
  event: MouseEvent;
  /** The value of its button, if that button may be repeated. */
  repeatable: string | undefined;
}

/**
 * The second click of a double click submits nothing. A quick server answers between the two, so
 * it would land on whatever has just appeared, such as Restore in place of Hide. A form with
 * `data-repeatable` lets one of its buttons follow another that has the same value.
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
      const repeatable = button?.form?.hasAttribute('data-repeatable') ? button.value : undefined;
      const isSecond = isMouse ? event.detail > 1 : first && isDoubleTap(first.event, event);
      if (button && isSecond && (repeatable === undefined || repeatable !== first?.repeatable)) {
        event.preventDefault();
        event.stopPropagation();
      } else first = { event, repeatable };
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

const CONFIRMATION_MS = 2000;

/** `navigator.clipboard` is missing over plain HTTP, where the older command still works. */
export function enableCopyButtons(): void {
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.copies) return;
    const field = document.getElementById(target.dataset.copies);
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    field.select();
    if (!document.execCommand('copy')) return;
    target.dataset.label ??= target.textContent;
    target.textContent = 'Copied';
    setTimeout(() => {
      target.textContent = target.dataset.label ?? '';
    }, CONFIRMATION_MS);
  });
}

/** Opens the device's share sheet. Where there is none, as over plain HTTP, the buttons stay hidden. */
export function enableShareButtons(): void {
  document.documentElement.toggleAttribute('data-can-share', 'share' in navigator);
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.shares) return;
    const field = document.getElementById(target.dataset.shares);
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    navigator
      .share(field instanceof HTMLInputElement ? { url: field.value } : { text: field.value })
      // The sheet was closed or would not open, which leaves copying.
      .catch(() => field.select());
  });
}

/** Ties each checkbox or slider with a `data-comfort` to the setting that it names. */
export function enableComfortFields(): void {
  const fields = document.querySelectorAll<HTMLInputElement>('input[data-comfort]');
  for (const field of fields) {
    const name = field.dataset.comfort as keyof Comfort;
    const isSlider = field.type === 'range';
    field.addEventListener('input', () => {
      setComfort({ [name]: isSlider ? field.valueAsNumber / 100 : field.checked });
    });
    watchComfort((settings) => {
      if (isSlider) field.valueAsNumber = Math.round(Number(settings[name]) * 100);
      else field.checked = settings[name] === true;
    });
  }
  document.querySelector('[data-resets-comfort]')?.addEventListener('click', resetComfort);
}
