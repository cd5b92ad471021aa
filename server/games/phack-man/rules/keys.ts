import type { KeyTable } from '../../../portal/key-table.ts';

const labels = {
  up: 'Move up',
  left: 'Move left',
  down: 'Move down',
  right: 'Move right',
  shoot: 'Shoot, cancel',
  use: 'Use gadget, confirm',
  gadgets: 'Gadget menu, sell',
  previous: 'Previous gadget',
  next: 'Next gadget',
  secure: 'Secure, lift, hand over',
  ping: 'Ping, in co-op',
  menu: 'Pause',
};

export type Action = keyof typeof labels;

export const phackManKeys: KeyTable<Action> = {
  game: 'phack-man',
  title: 'Phack Man',
  labels,
  defaults: {
    up: ['ArrowUp', 'KeyW'],
    left: ['ArrowLeft', 'KeyA'],
    down: ['ArrowDown', 'KeyS'],
    right: ['ArrowRight', 'KeyD'],
    shoot: ['Space'],
    use: ['KeyC', 'Enter'],
    gadgets: ['KeyV'],
    previous: ['KeyZ'],
    next: ['KeyX'],
    secure: ['KeyF', 'ShiftLeft'],
    ping: ['KeyQ'],
    menu: ['KeyP'],
  },
};
