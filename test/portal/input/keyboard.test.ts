import { expect, test } from 'vitest';
import { Actions } from '../../../static/portal/input/actions.ts';
import { listenToKeyboard } from '../../../static/portal/input/keyboard.ts';

function keyboard(userAgent = 'Chrome') {
  const document = Object.assign(new EventTarget(), { activeElement: null });
  const page = Object.assign(new EventTarget(), { document, navigator: { userAgent } });
  const actions = new Actions();
  const stop = new AbortController();
  listenToKeyboard(
    page,
    () => ({ up: ['KeyW', 'ArrowUp'], fire: ['Space'] }),
    actions,
    stop.signal,
  );
  const send = (type, fields, target = page) => {
    const event = Object.assign(new Event(type, { cancelable: true }), fields);
    target.dispatchEvent(event);
    return event;
  };
  return { document, actions, stop, send, held: () => [...actions.sample().held] };
}

test('an action lasts until the last of its keys is let go', () => {
  const { send, held } = keyboard();
  send('keydown', { code: 'KeyW', key: 'z' });
  send('keydown', { code: 'ArrowUp' });
  held();
  send('keyup', { code: 'KeyW', key: 'Z' });
  expect(held()).toEqual(['up']);
  send('keyup', { code: 'ArrowUp' });
  expect(held()).toEqual([]);
});

test('a tap shorter than a tick counts for one tick', () => {
  const { send, held } = keyboard();
  send('keydown', { code: 'Space' });
  send('keyup', { code: 'Space' });
  expect([held(), held()]).toEqual([['fire'], []]);
});

test('a repeating key is held but not pressed again, and does not scroll the page', () => {
  const { actions, send } = keyboard();
  expect(send('keydown', { code: 'Space', repeat: true }).defaultPrevented).toBe(true);
  expect(actions.sample()).toEqual({
    held: new Set(['fire']),
    pressed: new Set(),
    tilts: new Map(),
  });
});

test.each(['ctrlKey', 'metaKey', 'altKey'])('a chord with %s is left to the browser', (key) => {
  const { send, held } = keyboard();
  expect(send('keydown', { code: 'KeyW', [key]: true }).defaultPrevented).toBe(false);
  expect(held()).toEqual([]);
});

test('a focused text field keeps its keys', () => {
  const { document, send, held } = keyboard();
  document.activeElement = { matches: (selector) => selector.includes('input') };
  expect(send('keydown', { code: 'KeyW' }).defaultPrevented).toBe(false);
  expect(held()).toEqual([]);
});

const shiftRightClick = ({ send }) => send('mousedown', { button: 2, shiftKey: true });

test.each([
  ['the window loses focus', ({ send }) => send('blur')],
  ['the tab hides', ({ send, document }) => send('visibilitychange', {}, document)],
  ['a menu opens', ({ send }) => send('contextmenu')],
  ['Meta goes down', ({ send }) => send('keydown', { code: 'MetaLeft', metaKey: true })],
  ['Firefox gets Shift with right-click', shiftRightClick],
])('no key sticks when %s', (_, interrupt) => {
  const keys = keyboard('Gecko/20100101 Firefox/140.0');
  keys.send('keydown', { code: 'KeyW' });
  keys.held();
  interrupt(keys);
  expect(keys.held()).toEqual([]);
});

test('in other browsers, Shift with right-click does not stop a sprint', () => {
  const keys = keyboard();
  keys.send('keydown', { code: 'KeyW' });
  keys.held();
  shiftRightClick(keys);
  expect(keys.held()).toEqual(['up']);
});

test('once stopped, it hears nothing', () => {
  const { stop, send } = keyboard();
  stop.abort();
  expect(send('keydown', { code: 'Space' }).defaultPrevented).toBe(false);
});
