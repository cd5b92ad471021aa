import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Actions, axis, trackDevice } from '../../../static/portal/input/actions.ts';
import { createMenuGuard, readGamepads } from '../../../static/portal/input/gamepad.ts';
import { readFinger } from '../../../static/portal/input/touch.ts';
import { nearest } from '../../../static/portal/site/gamepad-navigation.ts';

const BINDINGS = {
  left: ['LeftStickLeft', 'PadLeft'],
  right: ['LeftStickRight'],
  up: ['LeftStickUp'],
  down: ['LeftStickDown'],
  fire: ['PadRT', 'PadA'],
};

function pad({ axes = [0, 0, 0, 0], down = [], mapping = 'standard' } = {}) {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
  return { axes, buttons, mapping };
}

function player() {
  const actions = new Actions();
  const feed = trackDevice(BINDINGS, actions);
  return (...pads) => {
    feed(readGamepads(pads));
    const sample = actions.sample();
    return { ...sample, x: axis(sample, 'left', 'right'), y: axis(sample, 'up', 'down') };
  };
}

test('a drifting stick does nothing, and tilt grows from the dead zone to the rim', () => {
  const tick = player();
  const speeds = [0.19, 0.21, 0.575, 0.96].map((x) => tick(pad({ axes: [x, 0] })).x);
  expect(speeds).toEqual([0, expect.closeTo(0.013), expect.closeTo(0.5), 1]);
});

test('a stick keeps its angle, and never passes full tilt', () => {
  const tilt = fc.integer({ min: -100, max: 100 }).map((percent) => percent / 100);
  fc.assert(
    fc.property(tilt, tilt, (x, y) => {
      fc.pre(Math.hypot(x, y) > 0.21);
      const moved = player()(pad({ axes: [x, y] }));
      expect(Math.atan2(moved.y, moved.x)).toBeCloseTo(Math.atan2(y, x));
      expect(Math.hypot(moved.x, moved.y)).toBeLessThan(1.000001);
    }),
    { seed: 1 },
  );
});

test('a held trigger is pressed once, and unplugging lets go of everything', () => {
  const tick = player();
  const firing = pad({ down: [7, 14] });
  expect(tick(firing)).toMatchObject({ pressed: new Set(['fire', 'left']), x: -1 });
  expect(tick(firing)).toMatchObject({ pressed: new Set(), held: new Set(['fire', 'left']) });
  expect(tick().held.size).toBe(0);
});

test('the triggers of an unknown pad are not taken for a right stick', () => {
  expect(readGamepads([pad({ axes: [0, 0, -1, -1], mapping: '' })]).size).toBe(0);
});

test('the button that closes a menu does not act in the game, but a held stick does', () => {
  const guard = createMenuGuard();
  const through = (down, inMenu) => [
    ...guard(readGamepads([pad({ axes: [1, 0], down })]), inMenu).keys(),
  ];
  expect(through([0], true)).toEqual([]);
  expect(through([0], false)).toEqual(['LeftStickRight']);
  through([], false);
  expect(through([0], false)).toContain('PadA');
});

test.each([
  ['stick', 3, 4, {}],
  ['stick', 0, -50, { TUp: 1 }],
  ['stick', 100, 0, { TRight: 1, TFar: true }],
  ['pad', -30, 25, { TLeft: true }],
  ['pad', 2, 2, {}],
  ['button', 90, 0, { T: true }],
])('a finger on a %s, %d across and %d down, reads as %o', (kind, dx, dy, controls) => {
  expect(Object.fromEntries(readFinger({ kind, name: 'T', dx, dy }))).toEqual(controls);
});

test('focus keeps to its row, skips no row, and stops at the edge', () => {
  const at = (left, top) => ({ left, top, right: left + 80, bottom: top + 40 });
  const boxes = { a: at(0, 0), b: at(400, 0), c: at(300, 60), d: at(0, 120) };
  const step = (from, way) => nearest(boxes[from], way, Object.keys(boxes), (name) => boxes[name]);
  expect([step('a', 'Down'), step('c', 'Down'), step('d', 'Up')]).toEqual(['c', 'd', 'c']);
  expect([step('a', 'Right'), step('a', 'Left')]).toEqual(['b', undefined]);
});
