import { actionOf, type Bindings } from '../../../server/portal/key-table.ts';
import type { Actions } from './actions.ts';
import { MENU_OPENERS } from './page-state.ts';

/** While one of these has the focus, no key reaches the game. */
const FIELDS = 'input, textarea, select, [contenteditable], dialog, dialog *';

/** Space and Enter work a focused button, but a click leaves the focus on a menu's toggle during play. */
const BUTTONS = `button:not(${MENU_OPENERS}), summary`;

/** Passes keys to `actions` by their physical place, so that layout and Caps Lock change nothing. */
export function listenToKeyboard<Action extends string>(
  page: Window,
  bindings: () => Bindings<Action>,
  actions: Actions<Action>,
  signal: AbortSignal,
): void {
  const releaseAll = (): void => actions.releaseAll();

  const keyDown = (event: KeyboardEvent): void => {
    // macOS reports no key coming up while Meta is down.
    if (event.metaKey) releaseAll();
    const action = actionOf(bindings(), event.code);
    if (action === undefined || belongsToPage(event, page.document.activeElement)) return;
    event.preventDefault();
    if (event.repeat) actions.hold(event.code, action);
    else actions.press(event.code, action);
  };

  page.addEventListener('keydown', keyDown, { signal });
  page.addEventListener('keyup', (event) => actions.release(event.code), { signal });

  // After each of these, keys come up where the page gets no event.
  page.addEventListener('blur', releaseAll, { signal });
  page.document.addEventListener('visibilitychange', releaseAll, { signal });
  page.addEventListener('contextmenu', (event) => event.defaultPrevented || releaseAll(), {
    signal,
  });
  page.addEventListener('mousedown', (event) => forcesMenu(event, page) && releaseAll(), {
    signal,
  });
}

function belongsToPage(event: KeyboardEvent, focused: Element | null): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  const pressesButtons = event.code === 'Space' || event.code === 'Enter';
  return focused?.matches(pressesButtons ? `${FIELDS}, ${BUTTONS}` : FIELDS) ?? false;
}

/** Firefox opens its menu on Shift with right-click whatever the page wants, and does not say so. */
function forcesMenu(event: MouseEvent, page: Window): boolean {
  return event.shiftKey && event.button === 2 && page.navigator.userAgent.includes('Firefox');
}
