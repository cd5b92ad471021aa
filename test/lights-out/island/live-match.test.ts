import { describe, expect, test } from 'vitest';
import { distance } from '../../../server/games/kit/geometry.ts';
import { pause, resume } from '../../../server/games/lights-out/rules/match.ts';
import { PLAYER } from '../../../server/games/lights-out/rules/tuning.ts';
import { laggyMatch } from './laggy-match.ts';

const strides = (points) => points.slice(1).map((point, index) => distance(points[index], point));
const own = ({ views }) => views.map(({ me }) => me);

function tap({ actions }, action) {
  actions.press('tap', action);
  actions.release('tap');
}

describe.each([30, 60, 144])('at %i Hz, with 150 ms of round trip and 40 ms of jitter', (hz) => {
  const walkPx = PLAYER.walkPxPerSecond / hz;

  test('you move on the next frame, evenly, and the server ends up agreeing', () => {
    const { state, players, run } = laggyMatch({ hz });
    const [me] = players;
    const start = own(me).at(-1);
    me.actions.press('key', 'down');
    run(2);
    for (const stride of strides([start, ...own(me)])) expect(stride).toBeCloseTo(walkPx);
    me.actions.release('key');
    run(1);
    expect(distance(own(me).at(-1), state.players[0])).toBeCloseTo(0);
    expect(state.players[0].y - start.y).toBeLessThan(2 * PLAYER.walkPxPerSecond + 12);
  });

  test.each([1, 2, 3])('others see you glide (seed %i)', (seed) => {
    const { players, run } = laggyMatch({ hz, seed });
    const [me, watcher] = players;
    tap(me, 'light');
    me.actions.press('key', 'down');
    run(1.2);
    run(2);
    const seen = strides(watcher.views.map(({ others }) => others[0]));
    expect(Math.min(...seen)).toBeGreaterThan(walkPx * 0.6);
    expect(Math.max(...seen)).toBeLessThan(walkPx * 1.1);
  });
});

test('walking costs 15 messages a second, and standing still none', () => {
  const { players, run } = laggyMatch();
  const [me, idle] = players;
  me.actions.press('key', 'down');
  run(0.5);
  run(2);
  expect([me.messages, idle.messages]).toEqual([30, 0]);
});

test('you face the way you move until the mouse is used, and then the mouse', () => {
  const { state, players, run } = laggyMatch();
  const [me] = players;
  tap(me, 'down');
  run(0.5);
  expect(own(me).at(-1).aim).toBeCloseTo(Math.PI / 2);
  me.target = { x: 0, y: state.players[0].y };
  run(0.5);
  expect(own(me)[0].aim).toBeCloseTo(Math.PI);
  expect(state.players[0].aim).toBeCloseTo(Math.PI);
});

test('your flashlight comes on at once and stays on', () => {
  const { state, players, run } = laggyMatch();
  tap(players[0], 'light');
  run(1);
  expect(new Set(own(players[0]).map(({ light }) => light))).toEqual(new Set(['on']));
  expect(state.players[0].light).toBe('on');
});

test('switched off just after a lit throw, it shines on without a blink and then goes out', () => {
  const { players, run } = laggyMatch();
  const [me] = players;
  for (const action of ['light', 'throw']) {
    tap(me, action);
    run(0.1);
  }
  tap(me, 'light');
  run(1.5);
  expect(
    own(me)
      .map(({ light }) => light)
      .join(' '),
  ).toMatch(/^(on ){29,}off( off)+$/);
});

test('a throw flashes once for everyone, and at once for the thrower', () => {
  const { players, run } = laggyMatch();
  tap(players[0], 'throw');
  run(2);
  const [mine, theirs] = players.map(({ views }) =>
    views.flatMap(({ events, others }, frame) =>
      events
        .filter(({ kind }) => kind === 'flash')
        .map(({ gentle }) => ({ frame, gentle, shows: others.length })),
    ),
  );
  expect(mine).toMatchObject([
    { frame: 0, gentle: false, shows: 0 },
    { gentle: true, shows: 1 },
  ]);
  expect(theirs).toMatchObject([{ gentle: false, shows: 1 }]);
  for (const { views } of players) expect(views.at(-1).others).toEqual([]);
});

test('a pause holds you still, and what you press during it is forgotten', () => {
  const { state, players, run } = laggyMatch();
  const [me] = players;
  pause(state, 1);
  run(0.5);
  tap(me, 'throw');
  tap(me, 'down');
  run(0.5);
  expect(Math.max(...strides(own(me)))).toBe(0);
  resume(state, 1);
  run(1);
  expect(state.players[0].hasPillow).toBe(true);
});

test('a key held through the countdown starts you off without a jump', () => {
  const { players, run } = laggyMatch({ startSeconds: 2 });
  players[0].actions.press('key', 'down');
  run(2);
  expect(Math.max(...strides(own(players[0])))).toBeCloseTo(PLAYER.walkPxPerSecond / 60);
});

test('sprinting, turning and scraping along furniture are never corrected', () => {
  const { state, players, run } = laggyMatch();
  const [me] = players;
  const path = [];
  me.actions.press('shift', 'sprint');
  for (const keys of [['right'], ['right', 'down'], ['up'], ['left', 'up'], [], ['down'], []]) {
    for (const key of keys) me.actions.press(key, key);
    run(0.7);
    path.push(...own(me));
    for (const key of keys) me.actions.release(key);
  }
  expect(Math.max(...strides(path))).toBeLessThan(PLAYER.sprintPxPerSecond / 60 + 0.05);
  expect(distance(path.at(-1), state.players[0])).toBeCloseTo(0);
});

test('your own throw answers on the next frame, and is not played twice', () => {
  const { players, run } = laggyMatch();
  tap(players[0], 'throw');
  run(2);
  const throws = ({ events }) => events.filter(({ kind }) => kind === 'throw');
  expect(throws(players[0].views[0])).toMatchObject([{ own: true }]);
  expect(own(players[0])[0].hasPillow).toBe(false);
  for (const { views } of players) expect(views.flatMap(throws)).toHaveLength(1);
});

test('your flashlight clicks on the next frame, once', () => {
  const { players, run } = laggyMatch();
  for (const kind of ['lightOn', 'lightOff']) {
    tap(players[0], 'light');
    run(1);
    expect(players[0].views[0].events).toMatchObject([{ kind }]);
    expect(players[0].views.flatMap(({ events }) => events)).toHaveLength(1);
  }
});

test.each([
  ['step', [], 24],
  ['sprint', ['sprint'], 15],
])('your own %s sounds on the next frame, and once a stride', (kind, held, strideFrames) => {
  const { players, run } = laggyMatch();
  const [me] = players;
  for (const action of ['down', ...held]) me.actions.press(action, action);
  run(1.5);
  const heard = me.views.flatMap(({ events }, frame) =>
    events.map((event) => ({ frame, ...event })),
  );
  expect(heard).toMatchObject(
    Array.from({ length: Math.ceil(90 / strideFrames) }, (_, stride) => ({
      frame: stride * strideFrames,
      kind,
      own: true,
    })),
  );

  run(3);
  run(1);
  expect(
    me.views.flatMap(({ events }) => events),
    'pushing at the wall',
  ).toEqual([]);
});

test('a speed boost is predicted, from the next frame to its end', () => {
  const { state, players, run } = laggyMatch();
  const [me] = players;
  const walkPx = PLAYER.walkPxPerSecond / 60;
  state.players[0].boostTicks = 120;
  run(0.5);
  const start = own(me).at(-1);
  me.actions.press('key', 'down');
  run(1);
  for (const stride of strides([start, ...own(me)])) expect(stride).toBeCloseTo(walkPx * 1.5);
  run(1);
  const fading = strides(own(me));
  expect(Math.min(...fading)).toBeGreaterThan(walkPx * 0.9);
  expect(fading.at(-1)).toBeCloseTo(walkPx);
});

test('once a wall has closed in, prediction stops you at it', () => {
  const { state, players, run } = laggyMatch();
  const [me] = players;
  const walls = { left: 50, top: 50, width: 1100, height: 700 };
  state.surroundings = { ...state.surroundings, walls };
  run(0.5);
  me.actions.press('key', 'left');
  run(1);
  expect(Math.min(...own(me).map(({ x }) => x))).toBeCloseTo(walls.left + PLAYER.radiusPx);
});
