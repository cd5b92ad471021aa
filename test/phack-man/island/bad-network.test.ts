import { expect, onTestFinished, test } from 'vitest';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { phackManWire } from '../../../server/games/phack-man/rules/wire/codec.ts';
import { ArenaSocket } from '../../../static/arena/arena-socket.ts';
import { LiveRun, PredictedPlayer } from '../../../static/phack-man/local-player.ts';
import { beginRun } from '../../support/janitor.ts';
import { startLaggyProxy } from '../../support/laggy-proxy.ts';
import { startPortal } from '../../support/portal.ts';
import { exploredFloor, fakeControls } from './local-run.ts';

/** Each is held for half a second: three early turns, and a stop for building in mid-stride. */
const ROUTE = [
  ['right'],
  ['right', 'down'],
  ['down'],
  ['left'],
  ['left', 'use'],
  ['shoot'],
  ['up'],
  ['up'],
  [],
];

test.each([30, 60, 144])('at %i Hz and 150 ms he is drawn just as with no lag', async (hz) => {
  // The proxy's own pings, several a frame, would use up the socket's allowance of messages.
  const portal = await startPortal({ env: { RATE_LIMIT: 'off' } });
  const { clock } = portal;
  const visitor = portal.visitor();
  const { state } = exploredFloor();
  const run = (await beginRun(portal, visitor)).stage((stored) => Object.assign(stored, state));
  const proxy = await startLaggyProxy(portal);
  const [player, twin] = [fakeControls(), fakeControls()];
  const live = new LiveRun(player.controls, (batch) => link.send(batch));
  let confirmed = null;
  const link = new ArenaSocket(
    () => proxy.socket(visitor, `${run.path}/socket`),
    phackManWire,
    clock,
    {
      onGreeting() {},
      onFrame(frame) {
        confirmed = frame.view;
        live.receive(frame, clock.monotonic());
      },
    },
  );
  onTestFinished(() => link.close());
  await proxy.advance(400);
  await visitor.post(`${run.path}/resume`);
  await proxy.advance(300);
  expect(link.pingMs).toBeGreaterThanOrEqual(150);

  // The same keys, steering a janitor whom no server ever corrects.
  const start = phackMan.viewFor(state, 0);
  const uncorrected = new PredictedPlayer(start, twin.controls, () => {});
  const phases = new Set();
  let last = start.me;
  for (const keys of ROUTE) {
    for (const key of keys) for (const { down } of [player, twin]) down(key);
    for (let frame = 0; frame < hz / 2; frame++) {
      await proxy.advance(1000 / hz);
      const { me, phase } = live.advance(clock.monotonic(), 1000 / hz);
      const lagless = uncorrected.advance(start, 1000 / hz);
      expect([me.x, me.y, me.facing, phase]).toEqual([
        expect.closeTo(lagless.me.x),
        expect.closeTo(lagless.me.y),
        lagless.me.facing,
        lagless.phase,
      ]);
      if (last === start.me) expect(me.x).toBeGreaterThan(start.me.x);
      phases.add(confirmed.phase);
      last = me;
    }
    for (const key of keys) for (const { up } of [player, twin]) up(key);
  }
  expect([...phases, confirmed.phase]).toEqual(['playing', 'building', 'playing']);
  expect(confirmed.me).toMatchObject({ x: expect.closeTo(last.x), y: expect.closeTo(last.y) });
  expect(last).toMatchObject({ x: expect.closeTo(32), y: expect.closeTo(36.4), facing: 'up' });
});
