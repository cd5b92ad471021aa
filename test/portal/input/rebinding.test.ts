import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lightsOutKeys } from '../../../server/games/lights-out/rules/keys.ts';
import { phackManKeys } from '../../../server/games/phack-man/rules/keys.ts';
import { usualName } from '../../../server/portal/key-table.ts';
import { Rebinder, restoreBindings } from '../../../static/portal/input/bindings.ts';
import { games } from '../../support/listings.ts';

const { defaults } = lightsOutKeys;
const rebinder = new Rebinder(lightsOutKeys, usualName);
const bind = (action, index, control) => rebinder.bind(defaults, { action, index }, control);

test('a key that is in use trades places, and the player is told', () => {
  expect(bind('throw', 0, 'KeyF')).toEqual({
    bindings: { ...defaults, throw: ['KeyF', 'Mouse0'], light: ['Space', 'Mouse2'] },
    message: 'Throw is now F. That was in use for Flashlight, which is now Space or Right click.',
  });
});

test('an action’s own two keys can change places', () => {
  expect(bind('throw', 0, 'Mouse0').bindings.throw).toEqual(['Mouse0', 'Space']);
});

test('no action loses its last key', () => {
  expect(bind('aimUp', 1, 'KeyJ')).toEqual({
    message: expect.stringContaining('only key for Aim left'),
  });
  expect(rebinder.clear(defaults, { action: 'aimUp', index: 0 }).bindings).toBeUndefined();
  expect(rebinder.clear(defaults, { action: 'up', index: 0 }).bindings.up).toEqual(['ArrowUp']);
});

test.each(['ControlLeft', 'MetaRight', 'F5', 'CapsLock', ''])('"%s" cannot be bound', (code) => {
  expect(bind('up', 0, code)).toEqual({
    message: expect.stringContaining('belongs to the browser'),
  });
});

test.each([
  null,
  7,
  'up',
  { up: [] },
  { up: 'KeyT' },
  { up: [4] },
  { up: ['KeyT'], down: ['KeyT'] },
  { gone: ['KeyT'] },
])('saved bindings of %j give the defaults', (saved) =>
  expect(restoreBindings(lightsOutKeys, saved)).toEqual(defaults),
);

test('an action with no saved key gets only those defaults that the player left free', () => {
  const restored = restoreBindings(lightsOutKeys, { up: ['KeyF'] });
  expect(restored).toEqual({ ...defaults, up: ['KeyF'], light: ['Mouse2'] });
});

test('keys that were saved when Secure was on A are all kept, whatever the defaults are now', () => {
  const saved = {
    up: ['ArrowUp'],
    left: ['ArrowLeft'],
    down: ['ArrowDown'],
    right: ['ArrowRight'],
    shoot: ['KeyD', 'KeyF'],
    use: ['KeyC', 'Enter'],
    gadgets: ['KeyV'],
    previous: ['KeyQ'],
    next: ['KeyE'],
    secure: ['KeyA'],
    menu: ['KeyP'],
  };
  const restored = restoreBindings(phackManKeys, saved);
  expect(restored).toMatchObject(saved);
  expect(restoreBindings(phackManKeys, restored)).toEqual(restored);
});

const KEY_TABLES = Object.values(games).flatMap(({ keys }) => keys ?? []);

test.each(KEY_TABLES)('any run of changes to $title survives being saved', (table) => {
  const changer = new Rebinder(table, usualName);
  const slot = fc.record({
    action: fc.constantFrom(...Object.keys(table.labels)),
    index: fc.nat(1),
  });
  const control = fc.constantFrom(undefined, 'KeyT', ...Object.values(table.defaults).flat());
  fc.assert(
    fc.property(fc.array(fc.tuple(slot, control), { size: 'medium' }), (changes) => {
      let now = table.defaults;
      for (const [where, what] of changes) {
        now = (what ? changer.bind(now, where, what) : changer.clear(now, where)).bindings ?? now;
      }
      expect(restoreBindings(table, structuredClone(now))).toEqual(now);
    }),
    { seed: 1 },
  );
});
