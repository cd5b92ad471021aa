// What every script on a page shares about input: the device in use, and the menu that is open.
// Both are kept in the DOM, because each script is bundled with its own copy of this file.

/** The mouse counts as part of the keyboard. */
export type Device = 'keyboard' | 'gamepad' | 'touch';

/** Kept on `<html>` as `data-device`, where prompts and touch controls follow it by CSS. */
export function deviceInUse(): Device {
  return (document.documentElement.dataset.device ?? 'keyboard') as Device;
}

export function setDevice(device: Device): void {
  if (device !== deviceInUse()) document.documentElement.dataset.device = device;
}

export function followDevice(): void {
  if (matchMedia('(pointer: coarse)').matches) setDevice('touch');
  const pointed = ({ pointerType }: PointerEvent): void =>
    setDevice(pointerType === 'mouse' ? 'keyboard' : 'touch');
  addEventListener('pointerdown', pointed);
  addEventListener('pointermove', pointed);
  addEventListener('keydown', ({ target }) => {
    // Typing may come from a phone's own keyboard.
    if (!(target instanceof HTMLInputElement)) setDevice('keyboard');
  });
}

/** Buttons that stop a game for a menu: the pause menu's, and any other that a game marks. */
export const MENU_OPENERS = '[data-menu-toggle], [data-opens-menu]';

/** The panel that is over the game, if any. The settings may be over the pause menu in turn. */
export function activeMenu(): HTMLElement | null {
  return document.querySelector('dialog[open]') ?? document.querySelector('[role="dialog"]');
}

/** The menu is the server's fragment, so this only clicks whatever opens or closes it. */
export function toggleMenu(): void {
  document.querySelector<HTMLElement>('[data-menu-toggle]')?.click();
}

export function listenForEscape(signal: AbortSignal): void {
  const keyDown = ({ code, repeat }: KeyboardEvent): void => {
    // A dialog closes itself on Escape, and the menu beneath it stays.
    if (code === 'Escape' && !repeat && !(activeMenu() instanceof HTMLDialogElement)) toggleMenu();
  };
  addEventListener('keydown', keyDown, { signal });
}
