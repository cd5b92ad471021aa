/** The mouse counts as part of the keyboard. */
export type Device = 'keyboard' | 'gamepad' | 'touch';

/** Kept on `<html>` as `data-device`, where prompts and touch controls follow it by CSS. */
export function deviceInUse(): Device {
  return (document.documentElement.dataset.device ?? 'keyboard') as Device;
}

export function useDevice(device: Device): void {
  if (device !== deviceInUse()) document.documentElement.dataset.device = device;
}

export function followDevice(): void {
  if (matchMedia('(pointer: coarse)').matches) useDevice('touch');
  const pointed = ({ pointerType }: PointerEvent): void =>
    useDevice(pointerType === 'mouse' ? 'keyboard' : 'touch');
  addEventListener('pointerdown', pointed);
  addEventListener('pointermove', pointed);
  addEventListener('keydown', ({ target }) => {
    // Typing may come from a phone's own keyboard.
    if (!(target instanceof HTMLInputElement)) useDevice('keyboard');
  });
}
