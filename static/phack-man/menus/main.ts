import { type Action, phackManKeys } from '../../../server/games/phack-man/rules/keys.ts';
import { boundAction } from '../../portal/input/bindings.ts';
import { activeMenu, toggleMenu } from '../../portal/input/page-state.ts';
import { type Direction, moveFocus, pressFocused } from '../../portal/site/gamepad-navigation.ts';

/**
 * Focus starts where a screen asks for it, stays by an upgrade whose button has gone, and returns
 * to the game's heading when the screen closes.
 */
function keepFocusInScreens(): void {
  let offer: Element | null = null;

  const settle = (): void => {
    const screen = document.querySelector('#screen > [data-screen]');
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

const STEPS: Partial<Record<Action, Direction>> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
};

/** The arrows and Enter work a screen however the game's keys have been rebound. */
const ALWAYS: Partial<Record<string, Action>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'use',
};

/** Works the screens with the game's own keys: move, confirm and cancel. */
function enableScreenKeys(): void {
  // A key that was already down when the screen came was meant for the game.
  let pressedIn: Element | null = null;

  const keyDown = (event: KeyboardEvent): void => {
    const panel = activeMenu();
    if (!event.repeat) pressedIn = panel;
    if (!panel?.offsetWidth || panel instanceof HTMLDialogElement) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = ALWAYS[event.code] ?? boundAction(phackManKeys, event.code);
    const step = action && STEPS[action];
    const cancels = action === 'shoot' && panel.matches('[data-cancels]');
    const isEarly = pressedIn !== panel || panel.getAnimations().length > 0;
    const works = step || cancels || action === 'use';
    if (works || (isEarly && action)) event.preventDefault();
    if (isEarly || (event.repeat && !step)) return;
    if (step) moveFocus(step);
    else if (cancels) toggleMenu();
    else if (action === 'use') pressFocused();
  };
  addEventListener('keydown', keyDown);
}

/** The server is restarting or cannot reach the arena, or a proxy cannot reach the server. */
const OUTAGES = [502, 503, 504];

/**
 * Stops the run when a screen cannot be had, or when its race's clock may have stopped. The island
 * asks for the screen again once it is back.
 */
function waitOutOutages(): void {
  const stop = (selector: string, detail = { isRestart: false }): void =>
    void document
      .querySelector(selector)
      ?.dispatchEvent(new CustomEvent('portal-lost', { detail }));

  document.addEventListener('htmx:finally:request', ({ detail: { ctx } }) => {
    const isLost = !ctx.response || OUTAGES.includes(ctx.response.status);
    if (isLost && ctx.sourceElement.closest('#screen')) stop('phack-man-arena');
  });
  document.addEventListener('room-lost', ({ detail }) =>
    stop('phack-man-arena:not([data-crew])', detail),
  );
}

// A purchase redraws the screen, which must not fold away what the player has opened.
window.htmx.config.morphIgnore?.push('open');
keepFocusInScreens();
enableScreenKeys();
waitOutOutages();
