import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { CHECKPOINT_TICKS } from '../../server/games/phack-man/arena.ts';
import { lift } from '../../server/games/phack-man/rules/systems/crucible.ts';
import { addAlien } from '../../server/games/phack-man/rules/systems/spawning.ts';
import { beginRun, newRun } from '../support/janitor.ts';

const underWay = (state) => Object.assign(state, { phase: 'paused', countdownTicks: 0 });

async function resumed(visitor, run) {
  const janitor = await run.connect();
  await visitor.post(`${run.path}/resume`);
  return janitor;
}

test('a run stored mid-floor resumes identically after a restart', async () => {
  const { portal, visitor, run: broken } = await newRun();
  const unbroken = await beginRun(portal, visitor, { seed: 7 });
  for (const run of [broken, unbroken]) {
    let janitor = await resumed(visitor, run.stage(underWay));
    for (const steer of ['left', 'up', 'right', 'down', 'left', 'down']) {
      await janitor.play(75, { steer, shoot: true });
      if (run !== broken || steer !== 'right') continue;
      await portal.restart();
      expect(run.stored()).toMatchObject({ phase: 'paused', tick: 225 });
      janitor = await resumed(visitor, run);
    }
    await run.drop(janitor);
  }
  // Stopping and resuming are events, which use up ids.
  const withoutIds = (run) =>
    JSON.stringify(run.stored(), (key, value) => (/^id$|Id$/.test(key) ? undefined : value));
  expect(broken.stored().tick).toBe(450);
  expect(withoutIds(broken)).toBe(withoutIds(unbroken));
});

test('a drop stops time and unloads the run', async () => {
  const { portal, visitor, run } = await newRun();
  const janitor = await resumed(visitor, run.stage(underWay));
  await janitor.play(30);
  await run.drop(janitor);
  portal.clock.advance(60_000);
  expect(run.stored()).toMatchObject({ phase: 'paused', tick: 30 });

  run.stage((state) => Object.assign(state, { industry: 77 }));
  const back = await run.connect();
  await back.play(30);
  expect(back.view).toMatchObject({ phase: 'paused', industry: 77, events: [] });
});

test('play is stored more often than every two seconds, and on pausing', async () => {
  const { visitor, run } = await newRun();
  const janitor = await resumed(visitor, run.stage(underWay));
  await janitor.play(CHECKPOINT_TICKS + 15);
  expect(run.stored()).toMatchObject({ phase: 'playing', tick: CHECKPOINT_TICKS });
  await visitor.post(`${run.path}/pause`);
  expect(run.stored()).toMatchObject({ phase: 'paused', tick: CHECKPOINT_TICKS + 15 });
});

test('a routine checkpoint does not wait for the disk, and a pause does', async () => {
  const { visitor, run } = await newRun();
  const janitor = await resumed(visitor, run.stage(underWay));
  const exec = vi.spyOn(Database.prototype, 'exec');
  onTestFinished(() => exec.mockRestore());
  await janitor.play(CHECKPOINT_TICKS + 15);
  await visitor.post(`${run.path}/pause`);
  expect(run.stored().phase).toBe('paused');
  expect(exec.mock.calls.flat()).toEqual([
    'PRAGMA synchronous = NORMAL',
    'PRAGMA synchronous = FULL',
  ]);
});

test('a run that a killed server left in play comes back paused', async () => {
  const { run } = await newRun();
  run.stage((state) => Object.assign(state, { phase: 'playing', countdownTicks: 0 }));
  const janitor = await run.connect();
  await janitor.play(6);
  expect(janitor.view.phase).toBe('paused');
});

test('a lost life is stored at once', async () => {
  const { visitor, run } = await newRun();
  run.stage((state) => addAlien(underWay(state), 'insatiable', state.crew[0]));
  await (await resumed(visitor, run)).play(60);
  expect(run.stored().lives).toBe(2);
});

test('a gate is stored at once, with its achievement', async () => {
  const { portal, visitor, run } = await newRun();
  run.stage((state) => {
    lift(underWay(state), state.crew[0]);
    Object.assign(state.crew[0], { x: state.floor.gate.x, y: state.floor.gate.y });
  });
  await (await resumed(visitor, run)).play(3);
  expect(run.stored().phase).toBe('between');
  expect(portal.query('SELECT achievement FROM achievements')).toEqual([
    { achievement: 'clocking-in' },
  ]);
});

test('a damaged run says so, and troubles no other page', async () => {
  const { portal, visitor, run } = await newRun();
  portal.query("UPDATE phack_runs SET state = x'00'");
  for (const path of ['/', '/phack-man']) expect((await visitor.get(path)).status).toBe(200);
  const { status, html } = await visitor.get(run.path);
  expect([status, html.includes('cannot be opened')]).toEqual([409, true]);
  expect(await (await run.connect()).closed).toBe(CLOSE.failed);
  expect(portal.takeLog()).toMatch(/run .{6}… cannot be read/);
});
