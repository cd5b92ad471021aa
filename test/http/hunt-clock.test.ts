import { expect, test } from 'vitest';
import { skipTo, startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { HTMX } from '../support/visitor.ts';

async function setUp() {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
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
  const hunt = await startHunt(portal, { seed: '1' });
  const before = storedRun(portal, hunt.path);
  portal.clock.advance(1000);
  const after = before.transcript.at(-1).number;
  const poll = await hunt.visitor.get(`${hunt.path}/changes?status=running&after=${after}`);
  expect([poll.status, storedRun(portal, hunt.path)]).toEqual([204, before]);
});
