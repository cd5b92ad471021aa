import { expect, test } from 'vitest';
import { CLOSE } from '../../server/games/kit/protocol/close-codes.ts';
import { COUNTDOWN_TICKS } from '../../server/games/phack-man/tuning.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';

async function newRun(fields) {
  const portal = await startPortal();
  const visitor = portal.visitor();
  return { portal, visitor, run: await beginRun(portal, visitor, fields) };
}

test('a run waits for its socket, counts down, and then obeys him', async () => {
  const { portal, visitor, run } = await newRun({ seed: ' 7 ' });
  const { $ } = await visitor.get(run.path);
  expect($('[data-socket]').attr('data-socket')).toBe(`${run.path}/socket`);
  portal.clock.advance(60_000);

  const janitor = await run.connect();
  await janitor.play(3);
  expect(janitor.view).toMatchObject({ phase: 'countdown', countdown: 3, floor: 1 });
  await janitor.play(COUNTDOWN_TICKS);
  const { x, y, facing } = janitor.view.me;
  await janitor.play(12, { steer: facing });
  expect(janitor.view.phase).toBe('playing');
  expect(janitor.view.me).not.toMatchObject({ x, y });
});

test('only its owner can see a run or open its socket', async () => {
  const { portal, run } = await newRun();
  const other = portal.visitor();
  await other.post('/me', { name: 'Nosy' });
  for (const stranger of [other, portal.visitor()]) {
    expect((await stranger.get(run.path)).status).toBe(404);
    await expect(stranger.socket(`${run.path}/socket`)).rejects.toThrow('refused');
  }
});

test('a seed that is not a whole number is refused, and starts nothing', async () => {
  const portal = await startPortal();
  const { status, html } = await portal.visitor().post('/phack-man/runs', { seed: '-1' });
  expect(status).toBe(422);
  expect(html).toContain('A seed must be a whole number');
  expect(portal.query('SELECT id FROM phack_runs')).toEqual([]);
});

test('a second window takes the run over, paused', async () => {
  const { run } = await newRun({ seed: 7 });
  const first = await run.connect();
  await first.play(COUNTDOWN_TICKS + 6);
  const second = await run.connect();
  await second.play(3);
  expect(await first.closed).toBe(CLOSE.replaced);
  expect(second.view).toMatchObject({ phase: 'paused', me: first.view.me, events: [] });
  expect(second.view.chart).toEqual(first.view.chart);
});
