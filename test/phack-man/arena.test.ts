import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { longestSilenceMs, SERVER_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { CHECKPOINT_TICKS } from '../../server/games/phack-man/arena.ts';
import { phackMan } from '../../server/games/phack-man/rules/game.ts';
import { DEVICES } from '../../server/games/phack-man/rules/tables/gadgets.ts';
import { COUNTDOWN_TICKS } from '../../server/games/phack-man/rules/tables/tuning.ts';
import { realPortal } from '../support/faults.ts';
import { beginRun, newRun } from '../support/janitor.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { betweenFloors, inGadgetMenu } from '../support/staged-screens.ts';
import { HTMX } from '../support/visitor.ts';

const cookieOf = ({ jar }) => [...jar].map((cookie) => cookie.join('=')).join('; ');

/** Plays until the janitor has scored points that no checkpoint holds. */
async function scoreUnsaved(run) {
  run.stage(({ floor, crew: [{ x, y }] }) => Object.assign(floor.nodes[0], { x, y }));
  const janitor = await run.connect();
  await janitor.play(COUNTDOWN_TICKS + 6);
  expect(run.stored().tick).toBe(0);
  expect(janitor.view.score).toBeGreaterThan(0);
  return janitor;
}

async function failNextTick(portal, janitor) {
  const step = vi.spyOn(phackMan, 'step').mockImplementationOnce(() => {
    throw new Error('A bug in the rules');
  });
  onTestFinished(() => step.mockRestore());
  await janitor.play(3);
  expect(await janitor.closed).toBe(CLOSE.failed);
  expect(portal.takeLog()).toContain('An arena of phack-man failed');
}

test('a live run sells once to a form that arrives twice, and has stored it by the answer', async () => {
  const { visitor, run } = await newRun();
  const janitor = await run.stage(inGadgetMenu(100)).connect();
  const buy = () => visitor.post(`${run.path}/drones`, { drone: 'pulseDrone', bought: '0' }, HTMX);
  for (const { $ } of await Promise.all([buy(), buy()])) {
    expect($('#drone-pulseDrone').text()).toContain('1 following');
  }
  const industry = 100 - DEVICES.pulseDrone.price;
  expect(run.stored().industry).toBe(industry);
  await janitor.play(3);
  expect(janitor.view.industry).toBe(industry);
});

test('a live run says why it refuses a purchase, and plays on', async () => {
  const { visitor, run } = await newRun();
  const janitor = await run.stage(inGadgetMenu(3)).connect();
  const { status, html } = await visitor.post(`${run.path}/drones`, { drone: 'pulseDrone' }, HTMX);
  expect([status, html]).toEqual([409, expect.stringContaining('you have 3')]);
  await visitor.post(`${run.path}/resume`);
  await janitor.play(3);
  expect(janitor.view.phase).toBe('playing');
});

test('giving up a live run answers with its rank and achievements, before any tick', async () => {
  const { visitor, run } = await newRun({});
  const janitor = await run.stage(betweenFloors()).connect();
  expect((await visitor.get(run.path)).$('[data-screen="between"]')).toHaveLength(1);
  const { $ } = await visitor.post(`${run.path}/give-up`, {}, HTMX);
  expect($('.results [data-achievement="clocking-in"]')).toHaveLength(1);
  expect($('#placing').text()).toContain('A new best!');
  await janitor.play(3);
  expect([await janitor.closed, janitor.view.phase]).toEqual([CLOSE.over, 'over']);
});

test.each([
  ['dismissing it', ({ path }) => [`${path}/dismiss`, { confirm: 'yes' }]],
  ['a new run in its place', ({ id }) => ['/phack-man/runs', { dismiss: id }]],
  ['the daily challenge in its place', ({ id }) => ['/phack-man/daily', { dismiss: id }]],
])('a live run keeps every point through %s', async (_, formFor) => {
  const { portal, visitor, run } = await newRun();
  const janitor = await scoreUnsaved(run);
  const { score } = janitor.view;
  expect((await visitor.post(`${run.path}/dismiss`)).html).toContain(`${score} points`);
  expect((await visitor.post(...formFor(run))).status).toBe(303);
  expect(await janitor.closed).toBe(CLOSE.over);
  expect(portal.query('SELECT score FROM results')).toEqual([{ score }]);
});

test('naming somebody else’s live run does not stop it', async () => {
  const { portal, run } = await newRun();
  const janitor = await run.connect();
  const other = portal.visitor();
  await beginRun(portal, other, { dismiss: run.id });
  expect((await other.post(`${run.path}/dismiss`, { confirm: 'yes' })).status).toBe(404);
  await janitor.play(COUNTDOWN_TICKS + 3);
  expect(janitor.view.phase).toBe('playing');
});

test.each([
  ['in play', 3 * CHECKPOINT_TICKS + 30, 3 * CHECKPOINT_TICKS - COUNTDOWN_TICKS],
  ['before its first checkpoint', CHECKPOINT_TICKS - 30, 0],
])('a run whose arena fails %s waits at its checkpoint, and says why', async (_, ticks, tick) => {
  const { portal, visitor, run } = await newRun();
  const notice = async () => (await visitor.get(run.path)).$('#interrupted').text();
  const first = await run.connect();
  await first.play(ticks, { secure: true });
  await failNextTick(portal, first);

  const second = await run.connect();
  await second.play(30);
  expect(second.view.phase).toBe('paused');
  await visitor.post(`${run.path}/pause`);
  expect(run.stored().tick).toBe(tick);
  expect(await notice()).toContain('A fault on the server interrupted this run');

  for (const action of ['resume', 'pause']) await visitor.post(`${run.path}/${action}`);
  expect(await notice()).toBe('');
});

test('a run outlives its arena process, with its last choice, and says why it stopped', async () => {
  const portal = await realPortal(scratchFolder());
  const visitor = portal.visitor();
  const run = await beginRun(portal, visitor, { seed: 7 });
  const first = await run.connect();
  await visitor.post(`${run.path}/menu`);
  await visitor.post(`${run.path}/gadget`, { gadget: 'laser' });
  await visitor.post(`${run.path}/resume`);

  const arenaPid = execFileSync('pgrep', ['-P', String(portal.child.pid)], { encoding: 'utf8' });
  process.kill(Number.parseInt(arenaPid, 10), 'SIGKILL');
  await first.closed;

  const second = await vi.waitFor(() => run.connect(), 30_000);
  await expect.poll(() => second.view?.phase).toBe('paused');
  expect(second.view.activeGadget).toBe('laser');
  expect((await visitor.get(run.path)).$('#interrupted')).toHaveLength(1);
});

test('a page that reconnects keeps its run, if its old socket closes before the new one speaks', async () => {
  const { portal, visitor, run } = await newRun();
  const old = await run.connect();
  await old.play(COUNTDOWN_TICKS + 6, { secure: true });
  const address = `${portal.origin.replace('http', 'ws')}${run.path}/socket`;
  const fresh = new WebSocket(address, { headers: { cookie: cookieOf(visitor) }, autoPong: false });
  onTestFinished(() => fresh.terminate());
  const closed = once(fresh, 'close').then(([code]) => code);
  await once(fresh, 'ping');

  await old.drop();
  await expect.poll(() => run.stored()).toMatchObject({ phase: 'paused', tick: 6 });
  fresh.pong();
  fresh.ping();
  expect(await Promise.race([once(fresh, 'pong').then(() => 'open'), closed])).toBe('open');
});

test('a handshake that fails holds the run’s place only briefly, and spends none of it', async () => {
  const portal = await startPortal({ env: { MAX_ROOMS: '1' } });
  const visitor = portal.visitor();
  const run = await beginRun(portal, visitor);
  const before = run.stored();
  const tcp = connect(portal.port, '127.0.0.1').setEncoding('utf8');
  const head = [
    `GET ${run.path}/socket HTTP/1.1`,
    `Host: 127.0.0.1:${portal.port}`,
    `Origin: ${portal.origin}`,
    `Cookie: ${cookieOf(visitor)}`,
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Key: not a key',
  ];
  tcp.write(`${head.join('\r\n')}\r\n\r\n`);
  expect((await once(tcp, 'data'))[0]).toContain('400 Bad Request');
  tcp.destroy();

  expect((await visitor.post('/phack-man/runs')).status).toBe(429);
  portal.clock.advance(longestSilenceMs(SERVER_PATIENCE));
  expect((await visitor.post('/phack-man/runs')).status).toBe(303);
  expect(run.stored()).toEqual(before);
});
