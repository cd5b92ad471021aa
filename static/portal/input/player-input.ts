import type { Bindings, KeyTable } from '../../../server/portal/key-table.ts';
import { type ActionSample, Actions, trackDevice } from './actions.ts';
import { bindingsOf } from './bindings.ts';
import { connectedGamepads, createMenuGuard, readGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToMouse, type Mouse } from './mouse.ts';
import { activeMenu, listenForEscape, toggleMenu } from './page-state.ts';
import { listenToTouch } from './touch.ts';

/** The usual way to move without a keyboard, for a scheme's `padAndTouch`. */
export const MOVE_CONTROLS = {
  up: ['LeftStickUp', 'PadUp', 'TouchMoveUp'],
  left: ['LeftStickLeft', 'PadLeft', 'TouchMoveLeft'],
  down: ['LeftStickDown', 'PadDown', 'TouchMoveDown'],
  right: ['LeftStickRight', 'PadRight', 'TouchMoveRight'],
};

export interface ControlScheme<Action extends string> {
  /** Its `menu` action, if it has one, does what Escape does. */
  keys: KeyTable<Action>;
  /** The controls of `gamepad.ts` and `touch.ts`, which players do not rebind. */
  padAndTouch: Bindings<Action>;
  /** For a game that stops under its menus: every key but these then belongs to the menu. */
  keysInMenus?: readonly Action[];
}

export interface PlayerInput<Action> {
  /** Call once a tick. */
  sample(): ActionSample<Action>;
  mouse: Mouse;
}

/** Listens to every device at once, so a player may switch between them in mid-game. */
export function listenToPlayer<Action extends string>(
  root: HTMLElement,
  { keys, padAndTouch, keysInMenus }: ControlScheme<Action>,
  signal: AbortSignal,
): PlayerInput<Action> {
  const actions = new Actions<Action>((action) => action === 'menu' && toggleMenu());
  const bindings = (): Bindings<Action> =>
    keysInMenus && activeMenu() ? only(keysInMenus, bindingsOf(keys)) : bindingsOf(keys);
  const updateGamepads = trackDevice(padAndTouch, actions);
  const outsideMenus = createMenuGuard();

  const mouse = listenToMouse(root, bindings, actions, signal);
  listenToKeyboard(window, bindings, actions, signal);
  listenToTouch(root, trackDevice(padAndTouch, actions), signal);
  listenForEscape(signal);

  return {
    mouse,
    sample(): ActionSample<Action> {
      const state = readGamepads(connectedGamepads());
      updateGamepads(outsideMenus(state, state.size > 0 && activeMenu() !== null));
      return actions.sample();
    },
  };
}

function only<Action extends string>(
  kept: readonly Action[],
  bindings: Bindings<Action>,
): Bindings<Action> {
  return Object.fromEntries(kept.map((action) => [action, bindings[action]])) as Bindings<Action>;
}
