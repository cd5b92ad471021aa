import { expect, test } from 'vitest';
import { STRETCH } from '../../../db/portal/score-search.ts';
import { FEW_PLAYERS, pageOfScores } from '../../../server/portal/admin/score-search.ts';
import { signedInAdmin } from '../../support/admin.ts';
import { startPortal } from '../../support/portal.ts';
import { scorekeeper } from '../../support/results.ts';
import { HTMX } from '../../support/visitor.ts';

const DAY_MS = 86_400_000;
const HUNT = '/admin/leaderboards/hunt';

const cells = ({ $ }, selector) => [...$(`.score-list tbody ${selector}`)].map((e) => $(e).text());
const names = (page) => cells(page, 'bdi');
const ids = ({ $ }) => [...$('.score-list tbody tr')].map((row) => Number(row.attribs.id.slice(6)));

async function office() {
  const portal = await startPortal();
  const admin = await signedInAdmin(portal);
  const list = (query, path = HUNT) => admin.get(`${path}?${new URLSearchParams(query)}`);
  return { portal, admin, list, keeper: scorekeeper(portal) };
}

test('a name is found however it is typed, and stays text', async () => {
  const { list, keeper } = await office();
  const everyone = ['Zoë O’Neil', 'ЖЕНЯ', '100%_<b>', 'Straße'];
  for (const name of everyone) keeper.hunt(keeper.addPlayer(name), 10);

  for (const name of ['zoe', "  ZOË   o'neil ", 'Ｚｏｅ', 'neil']) {
    expect(names(await list({ name })), name).toEqual(['Zoë O’Neil']);
  }
  expect(names(await list({ name: 'женя' }))).toEqual(['ЖЕНЯ']);
  expect(names(await list({ name: '%' }))).toEqual(['100%_<b>']);
  const nobody = await list({ name: '"><i>' });
  expect(nobody.$('.empty h2').text()).toBe('No score matches');
  expect(nobody.$('#name').val()).toBe('"><i>');
});

test('among many players, a rare name and a common one are both found', async () => {
  const { list, keeper } = await office();
  keeper.storage.transaction(() => {
    for (let n = 1; n <= 6 * FEW_PLAYERS; n++) {
      keeper.hunt(keeper.addPlayer(`${n % 2 ? 'Moth' : 'Owl'} ${n}!`), n);
    }
  });
  expect(names(await list({ name: 'owl 500!' }))).toEqual(['Owl 500!']);
  expect(names(await list({ name: '199!' }))).toEqual(['Moth 1199!', 'Moth 199!']);
  expect(names(await list({ name: 'moth' })).slice(0, 2)).toEqual(['Moth 1199!', 'Moth 1197!']);
});

test('a search ends when nobody is waiting for it', async () => {
  const waiting = new AbortController();
  let stretches = 0;
  const endless = {
    stretch() {
      if (++stretches === 3) waiting.abort();
      return { matches: [], end: {} };
    },
  };
  await pageOfScores(endless, { name: null }, { sort: 'newest', signal: waiting.signal });
  expect(stretches).toBe(3);
});

test('filters combine, practice is never listed, and the form shows what the address says', async () => {
  const { portal, list, keeper } = await office();
  const play = (name, ...game) => keeper.hunt(keeper.addPlayer(name), ...game);
  portal.clock.advance(-7 * DAY_MS);
  play('Old', 40);
  portal.clock.advance(6 * DAY_MS);
  play('Hard', 30, { entries: [{ board: 'hard', amount: 30 }] });
  portal.clock.advance(DAY_MS);
  play('Lost', 0, { won: false });
  play('Hidden', 20);
  play('Practice', 99, { entries: [] });
  keeper.storage.scores.setHidden(4, 1);

  for (const [query, expected] of [
    ['', 'Old Hard Hidden Lost'],
    ['name=&board=&period=&outcome=&hidden=&sort=', 'Old Hard Hidden Lost'],
    ['sort=lowest', 'Lost Hidden Hard Old'],
    ['sort=newest', 'Hidden Lost Hard Old'],
    ['sort=oldest&period=week', 'Hard Lost Hidden'],
    ['period=today', 'Hidden Lost'],
    ['board=Normal', 'Old Hidden Lost'],
    ['outcome=lost', 'Lost'],
    ['hidden=true', 'Hidden'],
    ['hidden=false&outcome=won&board=normal', 'Old'],
  ]) {
    expect(names(await list(query)).join(' '), query).toBe(expected);
  }
  const { $ } = await list('board=HARD&hidden=false&sort=oldest');
  expect([...$('option[selected]')].map((o) => o.attribs.value)).toEqual([
    'hard',
    'false',
    'oldest',
  ]);
});

test('a board of totals lists the matches that added to it', async () => {
  const { list, keeper } = await office();
  for (const [name, amount] of Object.entries({ Ada: 2, Ben: 0 })) {
    keeper.record(keeper.addPlayer(name), 'lights-out', {
      entries: [{ board: 'knockouts', amount }],
    });
  }
  expect(names(await list('board=knockouts', '/admin/leaderboards/lights-out'))).toEqual(['Ada']);
});

test.each([
  ['highest', 'score DESC, id DESC'],
  ['lowest', 'score, id'],
  ['newest', 'id DESC'],
  ['oldest', 'id'],
])('paging %s first meets each rare, tied match once, there and back', async (sort, order) => {
  const { portal, admin, list, keeper } = await office();
  const owl = keeper.addPlayer('Owl');
  keeper.storage.transaction(() => {
    for (let n = 1; n <= 3 * STRETCH; n++) keeper.hunt(owl, n % 3, { won: n % 50 === 0 });
  });

  let page = await list({ sort, outcome: 'won' });
  const pages = [ids(page)];
  while (page.$('#next-page').length > 0) {
    page = await admin.get(page.$('#next-page').attr('href'), HTMX);
    pages.push(ids(page));
  }
  const wins = portal.query(`SELECT id FROM results WHERE won ORDER BY ${order}`);
  expect(pages.flat()).toEqual(wins.map(({ id }) => id));
  expect(page.$('h1')).toHaveLength(0);

  for (const earlier of pages.slice(0, -1).reverse()) {
    page = await admin.get(page.$('#previous-page').attr('href'));
    expect(ids(page)).toEqual(earlier);
  }
  expect(page.$('#previous-page')).toHaveLength(0);
});

test('a bad address says what is wrong, and one past the end leads back', async () => {
  const { admin, list } = await office();
  for (const [path, status, message] of [
    ['/admin/leaderboards/chess', 404, 'no game'],
    ['/admin/leaderboards/chess.csv', 404, 'no game'],
    [`${HUNT}?board=wins`, 404, 'no board'],
    [`${HUNT}?sort=best`, 422, 'The order must be'],
    [`${HUNT}?after=12_`, 422, 'cut short'],
    ['/admin/scores/7', 404, 'no such score'],
    ['/admin/scores/seven', 422, 'whole number'],
  ]) {
    const page = await admin.get(path);
    expect([page.status, page.$('main').text()]).toEqual([
      status,
      expect.stringContaining(message),
    ]);
  }
  expect((await list('after=0_0_0')).$('#first-page').attr('href')).toBe(`${HUNT}?`);
});
