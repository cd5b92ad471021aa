import { expect, test } from 'vitest';
import { ACCURACY_MIN_THROWS } from '../../server/games/lights-out/rules/tuning.ts';
import { manualClock } from '../support/clock.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed, ranking, scorekeeper } from '../support/results.ts';
import { HTMX } from '../support/visitor.ts';

const HOUR_MS = 3_600_000;

async function arcade(options) {
  const portal = await startPortal(options);
  const board = async (address) => ranking(await portal.visitor().get(`/leaderboards/${address}`));
  return { portal, board, ...scorekeeper(portal) };
}

test('a player has one row, their best, and the first to a score leads a tie', async () => {
  const { portal, board, addPlayer, hunt } = await arcade();
  const [moth, owl] = ['<i>Moth</i>', 'Owl'].map(addPlayer);
  for (const [player, score] of [
    [moth, 300],
    [owl, 1200],
    [moth, 1200],
    [owl, 1200],
    [moth, 50],
  ]) {
    hunt(player, score);
    portal.clock.advance(1000);
  }
  expect(await board('hunt')).toEqual([
    [1, 'Owl', '1,200'],
    [2, '<i>Moth</i>', '1,200'],
  ]);
});

test('days end at midnight UTC and weeks on Sunday night', async () => {
  const { portal, board, addPlayer, hunt } = await arcade({
    clock: manualClock('2026-11-01T23:00:00Z'),
  });
  const owl = addPlayer('Owl');
  hunt(owl, 900);
  portal.clock.advance(HOUR_MS);
  expect(await board('hunt?period=week')).toEqual([]);
  hunt(owl, 500);
  portal.clock.advance(24 * HOUR_MS);
  hunt(owl, 100);
  expect(await board('hunt?period=today')).toEqual([[1, 'Owl', '100']]);
  expect(await board('hunt?period=WEEK')).toEqual([[1, 'Owl', '500']]);
  expect(await board('hunt')).toEqual([[1, 'Owl', '900']]);
});

test('a result handed in twice counts once', async () => {
  const { portal, board, addPlayer, record } = await arcade();
  const owl = addPlayer('Owl');
  for (const key of ['first', 'first', 'second']) {
    record(owl, 'lights-out', { key, entries: [{ board: 'wins', amount: 1 }] });
  }
  expect(await board('lights-out?board=wins')).toEqual([[1, 'Owl', '2']]);
  expect(portal.query('SELECT player FROM leaderboard_lights_out')).toHaveLength(2);
});

test('accuracy pools every match, and lists a player once they have thrown enough', async () => {
  const { board, addPlayer, record } = await arcade();
  const minOutOf = ACCURACY_MIN_THROWS;
  const owl = addPlayer('Owl');
  record(owl, 'lights-out', { entries: [{ board: 'accuracy', amount: 1, outOf: minOutOf - 1 }] });
  expect(await board('lights-out?board=accuracy')).toEqual([]);
  record(owl, 'lights-out', {
    entries: [{ board: 'accuracy', amount: 49, outOf: 201 - minOutOf }],
  });
  expect(await board('lights-out?board=accuracy')).toEqual([[1, 'Owl', '25%']]);
});

test('your own rank shows on every page, and the pages join up', async () => {
  const { portal, addPlayer, hunt } = await arcade();
  const me = await guestNamed(portal, 'Moth');
  for (let rival = 0; rival < 44; rival++) hunt(addPlayer(`Rival ${rival}`), 100 + (rival % 3));
  portal.clock.advance(1);
  hunt(me.id, 100);

  const first = await me.get('/leaderboards/hunt');
  const second = await me.get(first.$('#next-page').attr('href'));
  const third = await me.get(first.$('#own-page').attr('href'));
  expect(ranking(first, 'tfoot')).toEqual([[45, 'Moth', '100']]);
  expect(ranking(third, 'tfoot')).toEqual([]);
  expect(third.$('tbody [aria-current]').attr('data-rank')).toBe('45');
  const names = [first, second, third].flatMap((page) => ranking(page)).map(([, name]) => name);
  expect(new Set(names).size).toBe(45);
  expect(third.$('#next-page')).toHaveLength(0);
});

test('htmx gets the same board as a fragment', async () => {
  const { portal, addPlayer, hunt } = await arcade();
  hunt(addPlayer('Owl'), 70);
  const fragment = await portal.visitor().get('/leaderboards/hunt?period=today', HTMX);
  expect(fragment.html).not.toContain('<html');
  expect(ranking(fragment)).toEqual([[1, 'Owl', '70']]);
});

test('with no board named, the first that has scores opens', async () => {
  const { board, addPlayer, hunt } = await arcade();
  hunt(addPlayer('Owl'), 70, { entries: [{ board: 'hard', amount: 70 }] });
  expect(await board('hunt')).toEqual([[1, 'Owl', '70']]);
  expect(await board('hunt?board=normal')).toEqual([]);
});

test.each([
  ['hunt?period=year', 422, 'today, week, all'],
  ['hunt?page=0', 422, 'whole number'],
  ['hunt?board=chess', 404, 'no board'],
  ['hunt?page=99', 200, 'ends before this page'],
])('%s answers %i and says why', async (address, status, reason) => {
  const page = await (await startPortal()).visitor().get(`/leaderboards/${address}`);
  expect(page.status).toBe(status);
  expect(page.$('main').text()).toContain(reason);
});

test('a past day or week is headed by a date in words', async () => {
  const visitor = (await startPortal()).visitor();
  const heading = async (query) =>
    (await visitor.get(`/leaderboards/hunt?board=normal&${query}`)).$('#board-title').text();
  expect(await heading('day=2026-10-01')).toBe('Normal, 1 Oct 2026');
  expect(await heading('day=2026-10-01&period=week')).toMatch(/^Normal, week of 28 Sept? 2026$/);
});
