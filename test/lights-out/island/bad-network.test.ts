import { expect, onTestFinished, test } from 'vitest';
import { TICK_MS } from '../../../server/arena/protocol/arena-game.ts';
import { distance } from '../../../server/games/kit/geometry.ts';
import { PLAYER } from '../../../server/games/lights-out/rules/tuning.ts';
import { lightsOutWire } from '../../../server/games/lights-out/rules/wire.ts';
import { ArenaSocket } from '../../../static/arena/arena-socket.ts';
import { LiveMatch, PredictedPlayer } from '../../../static/lights-out/local-player.ts';
import { enterArena } from '../../support/fighter.ts';
import { startLaggyProxy } from '../../support/laggy-proxy.ts';
import { openRoom } from '../../support/rooms.ts';
import { testControls } from './laggy-match.ts';

const WALK_PX = PLAYER.walkPxPerSecond / 60;
const strides = (points) => points.slice(1).map((point, index) => distance(points[index], point));

/** Two islands that reach a real portal through the proxy, just after the countdown. */
async function proxiedMatch(seed) {
  const { portal, path, people, start } = await openRoom();
  const { clock } = portal;
  const proxy = await startLaggyProxy(portal, { roundTripMs: 150, jitterMs: 40, seed });
  await start();

  const players = [];
  for (const visitor of people) {
    const player = { ...testControls(), views: [] };
    player.link = new ArenaSocket(
      () => proxy.socket(visitor, `${path}/socket`),
      lightsOutWire,
      clock,
      {
        onGreeting() {
          player.match = new LiveMatch(player.controls, (batch) => player.link.send(batch));
        },
        onFrame(frame) {
          player.confirmed = frame.view.me;
          player.match.receive(frame, clock.monotonic());
        },
      },
    );
    onTestFinished(() => player.link.close());
    players.push(player);
    await proxy.advance(TICK_MS);
  }

  async function run(frames) {
    for (const player of players) player.views = [];
    for (let frame = 0; frame < frames; frame++) {
      await proxy.advance(TICK_MS);
      for (const { views, match } of players)
        views.push(match?.advance(clock.monotonic(), TICK_MS));
    }
  }
  await proxy.advance(3000);
  await run(30);
  return { proxy, players, run };
}

test.each([1, 2])(
  'you move on the next frame, and within 2 px of lagless play (seed %i)',
  async (seed) => {
    const { players, run } = await proxiedMatch(seed);
    const [me] = players;
    expect(me.link.pingMs).toBeGreaterThanOrEqual(150);
    const start = me.views.at(-1);
    // The same keys, steering a player whom no server ever corrects.
    const twin = testControls();
    const uncorrected = new PredictedPlayer(start.me, start, twin.controls, () => {});

    const drawn = [];
    const route = [
      ['down'],
      ['right', 'up', 'sprint'],
      ['right'],
      [],
      ['down', 'sprint'],
      ['left', 'up'],
      [],
    ];
    for (const keys of route) {
      for (const { actions } of [me, twin]) for (const key of keys) actions.press(key, key);
      await run(35);
      for (const view of me.views) {
        drawn.push(view.me);
        expect(distance(view.me, uncorrected.advance(start, TICK_MS).me)).toBeLessThanOrEqual(2);
      }
      for (const { actions } of [me, twin]) for (const key of keys) actions.release(key);
    }
    expect(drawn[0].y - start.me.y).toBeCloseTo(WALK_PX);
    expect(distance(drawn.at(-1), me.confirmed)).toBeCloseTo(0);
  },
);

test.each([1, 2])('others see you glide (seed %i)', async (seed) => {
  const { players, run } = await proxiedMatch(seed);
  const [me, watcher] = players;
  me.actions.press('light', 'light');
  me.actions.press('down', 'down');
  await run(70);
  await run(120);
  const seen = strides(watcher.views.map(({ others }) => others[0]));
  expect(Math.min(...seen)).toBeGreaterThan(WALK_PX * 0.6);
  expect(Math.max(...seen)).toBeLessThan(WALK_PX * 1.1);
});

test('after the network is cut you are back in your seat, and can move', async () => {
  const { proxy, players, run } = await proxiedMatch(1);
  const [me] = players;
  const [{ match }, before] = [me, me.confirmed];
  proxy.cut();
  await run(60);
  expect(me.link.state).toBe('live');
  expect(me.match).not.toBe(match);
  me.actions.press('down', 'down');
  await run(40);
  expect(me.confirmed).toMatchObject({ seat: before.seat, x: before.x });
  expect(me.confirmed.y).toBeGreaterThan(before.y + 50);
});

test('a client that floods inputs gets no further than one that plays fair', async () => {
  const { portal, path, people, start } = await openRoom();
  await start();
  const [flooder, fair] = await Promise.all(people.map((one) => enterArena(one, path)));
  portal.clock.advance(3500);
  await Promise.all([flooder.sync(), fair.sync()]);
  const startY = flooder.view.me.y;

  async function walk(frames) {
    for (let frame = 0; frame < frames; frame++) {
      await Promise.all([flooder.hold({ moveY: 1 }, 60), fair.hold({ moveY: 1 }, 3)]);
      portal.clock.advance(3 * TICK_MS);
    }
    await Promise.all([flooder.sync(), fair.sync()]);
    return [flooder, fair].map(({ view }) => view.me.y - startY);
  }
  // Anyone may make up the last quarter of a second that they stood still for, but only once.
  const early = await walk(10);
  expect(early[0] - early[1]).toBeLessThanOrEqual(PLAYER.walkPxPerSecond / 4);
  const late = await walk(40);
  expect([late[0] - early[0], late[1] - early[1]]).toEqual([360, 360]);
});
