import { actionOf, type Bindings } from '../../../server/portal/key-table.ts';
import type { Actions } from './actions.ts';

export interface Mouse {
  /** In the window's pixels, because the arena may be rescaled under a still mouse. */
  at?: undefined | { clientX: number; clientY: number };
}

/** A click on one of these is meant for the page. */
const PAGE_CONTROLS = 'a, button, input, label, dialog, form';

/** Passes clicks on `surface` to `actions` as `Mouse0`, `Mouse1` and so on, and follows the mouse. */
export function listenToMouse<Action extends string>(
  surface: HTMLElement,
  bindings: () => Bindings<Action>,
  actions: Actions<Action>,
  signal: AbortSignal,
): Mouse {
  const mouse: Mouse = {};
  const page = surface.ownerDocument;

  const follow = ({ clientX, clientY }: MouseEvent): void => {
    mouse.at = { clientX, clientY };
  };

  const buttonDown = (event: MouseEvent): void => {
    const action = actionOf(bindings(), controlOf(event));
    const forPage = event.target instanceof Element && event.target.closest(PAGE_CONTROLS);
    if (action === undefined || forPage) return;
    follow(event);
    actions.press(controlOf(event), action);
  };

  const buttonUp = (event: MouseEvent): void => {
    // A bound side button must not also go back a page.
    if (event.button > 2 && actionOf(bindings(), controlOf(event))) event.preventDefault();
    actions.release(controlOf(event));
  };

  surface.addEventListener('mousedown', buttonDown, { signal });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  page.addEventListener('mouseup', buttonUp, { signal });
  page.addEventListener('pointermove', (event) => event.pointerType === 'mouse' && follow(event), {
    signal,
  });
  return mouse;
}

function controlOf(event: MouseEvent): string {
  return `Mouse${event.button}`;
}
