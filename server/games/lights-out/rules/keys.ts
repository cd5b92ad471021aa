import type { KeyTable } from '../../../portal/key-table.ts';

const labels = {
  up: 'Move up',
  left: 'Move left',
  down: 'Move down',
  right: 'Move right',
  throw: 'Throw',
  light: 'Flashlight',
  sprint: 'Sprint',
  aimUp: 'Aim up',
  aimLeft: 'Aim left',
  aimDown: 'Aim down',
  aimRight: 'Aim right',
  menu: 'Menu',
};

export type Action = keyof typeof labels;

export const lightsOutKeys: KeyTable<Action> = {
  game: 'lights-out',
  title: 'Lights Out',
  labels,
  defaults: {
    up: ['KeyW', 'ArrowUp'],
    left: ['KeyA', 'ArrowLeft'],
    down: ['KeyS', 'ArrowDown'],
    right: ['KeyD', 'ArrowRight'],
    throw: ['Space', 'Mouse0'],
    // F comes first: Firefox opens its own menu on a right click made while sprinting.
    light: ['KeyF', 'Mouse2'],
    sprint: ['ShiftLeft', 'ShiftRight'],
    aimUp: ['KeyI'],
    aimLeft: ['KeyJ'],
    aimDown: ['KeyK'],
    aimRight: ['KeyL'],
    menu: ['KeyP'],
  },
};
