import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { beginHunt, skipTo, startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { HTMX } from '../support/visitor.ts';

async function setUp() {
  const portal = await startPortal();
  const hunt = await beginHunt(portal);
  return {
    portal,
    hunt,
    wait: (seconds) => portal.clock.advance(seconds * 1000),
    show: (watcher) => hunt.send('visibility', { watcher, visible: 'true' }),
    hide: (watcher) => hunt.send('visibility', { watcher, visible: 'false' }),
  };
}

/** Reloads the page often enough to keep the clock running. */
async function readFor(portal, hunt, seconds) {
  for (let left = seconds; left > 0; left -= 50) {
    portal.clock.advance(Math.min(left, 50) * 1000);
    await hunt.page();
  }
}

test('the clock waits for the first command, through reloads, pauses and a restart', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  await readFor(portal, hunt, 700);
  await hunt.send('pause', { paused: 'true' });
  await portal.restart();
  await hunt.send('pause', { paused: 'false' });
  portal.clock.advance(30_000);
  expect([await hunt.status(), await hunt.seconds()]).toEqual(['running', 600]);
  await hunt.type('look');
  portal.clock.advance(3000);
  expect(await hunt.seconds()).toBe(597);
});

test('the clock runs in real time, however often it is read', async () => {
  const { hunt, wait } = await setUp();
  for (let second = 1; second <= 12; second++) {
    wait(1);
    expect(await hunt.seconds()).toBe(600 - second);
  }
});

test('a paused run keeps its time and hides the room, until any command', async () => {
  const { hunt, wait } = await setUp();
  wait(3);
  const { $ } = await hunt.visitor.submit(`${hunt.path}/pause`, { paused: 'true' });
  expect(
    $('#finds button, #exits button, #things button, #picture [data-layer^=rooms]'),
  ).toHaveLength(0);
  wait(5000);
  await hunt.type('look');
  wait(2);
  expect(await hunt.seconds()).toBe(595);
});

test('after a restart a run is paused where it was last stored', async () => {
  const { portal, hunt, wait } = await setUp();
  wait(20);
  await hunt.type('look');
  await portal.restart();
  wait(3000);
  expect([await hunt.status(), await hunt.seconds()]).toEqual(['paused', 580]);
  await hunt.send('pause', { paused: 'false' });
  wait(1);
  expect(await hunt.seconds()).toBe(579);
});

test('a poll is empty until something happens, and then brings only that', async () => {
  const { portal, hunt, wait } = await setUp();
  // By now every visitor has been and gone, and the street has no rats.
  await readFor(portal, hunt, 536);
  const after = (await hunt.page())('[data-number]').last().attr('data-number');
  const poll = () => hunt.visitor.get(`${hunt.path}/changes?status=running&after=${after}`, HTMX);
  wait(3);
  expect(await poll()).toMatchObject({ status: 204, html: '' });
  wait(1);
  expect((await poll()).$('[data-outcome=event]')).toHaveLength(1);
  skipTo(portal, hunt.path, 600);
  expect((await poll()).$('#ending').attr('data-ending')).toBe('empty-handed');
});

test('a run that timed out unseen is settled once, when next touched', async () => {
  const { portal, hunt, wait } = await setUp();
  skipTo(portal, hunt.path, 590);
  wait(601);
  expect((await hunt.visitor.get('/hunt')).$('#unfinished')).toHaveLength(0);
  expect(portal.query('SELECT won FROM results')).toEqual([{ won: 0 }]);
  expect((await hunt.type('take all'))('#inventory [data-item]')).toHaveLength(0);
  expect(portal.query('SELECT won FROM results')).toHaveLength(1);
});

test('the clock stops while the page is hidden', async () => {
  const { hunt, wait, show, hide } = await setUp();
  await show('first');
  wait(4);
  await hide('first');
  wait(9000);
  await show('second');
  wait(1);
  expect(await hunt.seconds()).toBe(595);
});

test('on a reload, the old page’s late farewell does not pause the new page', async () => {
  const { hunt, show, hide } = await setUp();
  await show('old');
  await show('new');
  await hide('old');
  expect(await hunt.status()).toBe('running');
});

test('a pause that was asked for outlasts leaving and coming back', async () => {
  const { hunt, show, hide } = await setUp();
  await show('first');
  await hunt.send('pause', { paused: 'true' });
  await hide('first');
  await show('second');
  expect(await hunt.status()).toBe('paused');
});

test('an empty poll writes nothing', async () => {
  const portal = await startPortal();
  const hunt = await beginHunt(portal, { seed: '1' });
  const before = storedRun(portal, hunt.path);
  portal.clock.advance(1000);
  const after = before.transcript.at(-1).number;
  const poll = await hunt.visitor.get(`${hunt.path}/changes?status=running&after=${after}`);
  expect([poll.status, storedRun(portal, hunt.path)]).toEqual([204, before]);
});

describe('silence', () => {
  async function watched() {
    const all = await setUp();
    const { hunt, wait } = all;
    const poll = (watcher, status = 'running') =>
      hunt.visitor.get(`${hunt.path}/changes?status=${status}&watcher=${watcher}&after=1`, HTMX);
    async function watch(watcher, seconds) {
      for (let second = 0; second < seconds; second++) {
        wait(1);
        await poll(watcher);
      }
    }
    const state = async () => [await hunt.status(), await hunt.seconds()];
    await all.show('tab');
    await watch('tab', 3);
    return { ...all, poll, watch, state };
  }

  test('a page that falls silent is charged 5 s, and resumes when it is heard', async () => {
    const { portal, wait, poll, watch, state } = await watched();
    wait(3600);
    expect(await state()).toEqual(['paused', 592]);
    expect(portal.query('SELECT * FROM results')).toEqual([]);
    const { $ } = await poll('tab');
    expect($('[data-outcome=event]').text()).toContain('The connection was lost');
    await watch('tab', 2);
    expect(await state()).toEqual(['running', 590]);
  });

  test('a command that ends one silence does not make the next dearer', async () => {
    const { hunt, wait, state } = await watched();
    wait(100);
    await hunt.send('commands', { command: 'look', watcher: 'tab' });
    wait(100);
    expect(await state()).toEqual(['paused', 587]);
  });

  test.each([3_600_000, -3_600_000])('a step of %i ms in the date changes nothing', async (ms) => {
    const { portal, watch, state } = await watched();
    portal.clock.stepWallClock(ms);
    await watch('tab', 7);
    expect(await state()).toEqual(['running', 590]);
  });

  test('a frozen server charges less than a second, and pauses nobody', async () => {
    const { portal, hunt, state } = await watched();
    const plain = await beginHunt(portal);
    portal.clock.freeze(30_000);
    expect([await state(), await plain.seconds()]).toEqual([['running', 597], 600]);
    expect((await hunt.page())('#transcript').text()).not.toContain('connection');
  });

  test('without JavaScript a gap costs a minute at most, and the page says so', async () => {
    const { hunt, wait } = await setUp();
    expect((await hunt.page())('noscript').text()).toContain('a minute with no command');
    wait(45);
    await hunt.type('look');
    wait(3600);
    expect([await hunt.status(), await hunt.seconds()]).toEqual(['paused', 495]);
    expect((await hunt.type('look'))('#transcript').text()).toContain('quiet for a minute');
    expect([await hunt.status(), await hunt.seconds()]).toEqual(['running', 495]);
  });

  test('a list of runs in another tab does not keep a silent one going', async () => {
    const { hunt, wait, state } = await watched();
    for (let visit = 0; visit < 4; visit++) {
      wait(3);
      await hunt.visitor.get('/hunt');
    }
    expect(await state()).toEqual(['paused', 592]);
  });

  test('with two tabs, time is charged once and stops when the last has gone', async () => {
    const { show, hide, poll, watch, state } = await watched();
    await show('other');
    await watch('other', 2);
    await poll('tab');
    await hide('other');
    await watch('tab', 10);
    expect(await state()).toEqual(['running', 585]);
    await hide('tab');
    expect(await state()).toEqual(['paused', 585]);
  });

  test('a tab that died does not keep the run going for one that leaves', async () => {
    const { show, hide, watch, state } = await watched();
    await show('other');
    await watch('other', 6);
    await hide('other');
    expect(await state()).toEqual(['paused', 591]);
  });

  test('a late poll undoes neither a farewell nor a pause that was asked for', async () => {
    const { hunt, wait, show, hide, poll } = await watched();
    await hide('tab');
    await poll('tab');
    expect(await hunt.status()).toBe('paused');
    await show('again');
    await hunt.send('pause', { paused: 'true', watcher: 'again' });
    wait(100);
    await poll('again', 'paused');
    expect(await hunt.status()).toBe('paused');
  });

  test('a run that has passed to an account is still paused by silence', async () => {
    const { portal, hunt, wait, state } = await watched();
    const owl = { username: 'owl', password: 'a long password' };
    await (await beginHunt(portal)).visitor.submit('/account', owl);
    await hunt.visitor.submit('/sign-in', owl);
    wait(100);
    expect(await state()).toEqual(['paused', 592]);
  });
});

test('polls write nothing, and the watched runs are stored in one commit', async () => {
  const portal = await startPortal();
  const hunts = [await beginHunt(portal), await beginHunt(portal), await beginHunt(portal)];
  const storedTimes = () => hunts.map(({ path }) => storedRun(portal, path).elapsedMs);
  const poll = ({ visitor, path }) => visitor.get(`${path}/changes?status=running&after=1`);
  portal.clock.advance(4000);
  await Promise.all(hunts.map(poll));
  expect(storedTimes()).toEqual([0, 0, 0]);

  const before = commitsIn(portal);
  portal.clock.advance(1000);
  expect([storedTimes(), commitsIn(portal) - before]).toEqual([[5000, 5000, 5000], 1]);
});

/** In SQLite's write-ahead log, the frame that ends a commit holds the database's new size. */
function commitsIn({ dataDir }) {
  const log = readFileSync(join(dataDir, 'curfew.sqlite-wal'));
  const frameBytes = 24 + log.readUInt32BE(8);
  let commits = 0;
  for (let at = 32; at < log.length; at += frameBytes)
    commits += Math.sign(log.readUInt32BE(at + 4));
  return commits;
}
