import { openMenu } from '../input/menu.ts';
import { type Direction, nearest } from './nearest.ts';

const CONTROLS = 'a[href]:not(.skip-link), :is(button, input, select):enabled, summary';
/** Browsers still give these a size. */
const FOLDED = 'details:not([open]) > :not(summary), details:not([open]) > :not(summary) *';

/** In a running game, or one whose menu has given way to a message, only that message's link. */
function reachable(): HTMLElement[] {
  const menu = openMenu()?.offsetWidth ? openMenu() : null;
  const arena = menu ? null : document.querySelector('[data-socket]');
  const found = (menu ?? arena ?? document).querySelectorAll<HTMLElement>(arena ? 'a' : CONTROLS);
  return [...found].filter((control) => control.offsetWidth > 1 && !control.matches(FOLDED));
}

/** The control with the focus. If there is none, the likeliest one takes it for next time. */
function focusedAmong(controls: HTMLElement[]): HTMLElement | undefined {
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) (controls.find((it) => it.matches('.button--primary')) ?? controls[0])?.focus();
  return focused;
}

export function moveFocus(direction: Direction): void {
  const controls = reachable();
  const from = focusedAmong(controls);
  if (!from) return;
  const isSlider = from instanceof HTMLInputElement && from.type === 'range';
  const isSideways = direction === 'Left' || direction === 'Right';
  if (isSideways && (isSlider || from instanceof HTMLSelectElement)) {
    adjust(from, direction === 'Left' ? -1 : 1);
  } else {
    const boxOf = (control: HTMLElement): DOMRect => control.getBoundingClientRect();
    const next = nearest(boxOf(from), direction, controls, boxOf);
    if (next) next.focus();
    else if (!isSideways) readOn(direction === 'Up' ? -1 : 1);
  }
}

/** A tall panel may have words beyond its first and last controls. */
function readOn(way: number): void {
  const overlay = openMenu()?.closest('.overlay');
  overlay?.scrollBy({ top: (way * overlay.clientHeight) / 2 });
}

/** A panel that is still deaf to the mouse is deaf to the pad too. */
export function pressFocused(): void {
  const control = focusedAmong(reachable());
  if (control && getComputedStyle(control).pointerEvents !== 'none') control.click();
}

function adjust(control: HTMLInputElement | HTMLSelectElement, by: number): void {
  if (control instanceof HTMLInputElement) control.stepUp(by);
  else control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}
