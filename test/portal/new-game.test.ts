import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { playerOf } from '../../server/http/player-cookie.ts';
import { GAMES } from '../../server/main/games.ts';
import { signedInAdmin } from '../support/admin.ts';
import { outlinesIn, outlinesOf } from '../support/drawings.ts';
import { ACCOUNT } from '../support/every-form.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed, ranking } from '../support/results.ts';

const LANES = 40;

/** A whole game with no art, templates or migration: you say what you scored, and on which lane. */
function skittles({ storage, results }) {
  const bowls = storage.open((db) => {
    db.exec(`CREATE TABLE IF NOT EXISTS bowls (
      player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, pins INTEGER NOT NULL)`);
    const run = (sql, ...values) => void db.prepare(sql).run(...values);
    return {
      add: (playerId, pins) => run('INSERT INTO bowls VALUES (?, ?)', playerId, pins),
      exportFor: (playerId) =>
        db.prepare('SELECT pins FROM bowls WHERE player_id = ?').all(playerId),
      reassign: (from, to) => run('UPDATE bowls SET player_id = ? WHERE player_id = ?', to, from),
    };
  });

  return {
    listing: {
      id: 'skittles',
      title: 'Skittles',
      poster: {
        pitch: 'Nine pins in the cellar.',
        players: '1 player',
        play: { action: '/skittles/bowls', fields: { pins: '9', lane: '1' } },
      },
      theme: { night: '#010', surface: '#020', accent: '#fa0', soft: '#ccc', series: '#0af' },
      boards: Array.from({ length: LANES }, (_, index) => ({
        id: `lane-${index + 1}`,
        title: `Lane ${index + 1}`,
        about: 'The most pins in one bowl.',
        unit: 'Pins',
        tally: 'best',
      })),
      achievements: [{ id: 'flopper', title: 'Flopper', description: 'Knock down all nine.' }],
    },
    async routes(app) {
      app.get('/skittles', () => 'Bowl.');
      app.post('/skittles/bowls', { config: { startsGame: true } }, (request, reply) => {
        const playerId = playerOf(request).id;
        const pins = Number(request.body.pins);
        const report = {
          ranked: true,
          won: pins === 9,
          score: pins * 10,
          summary: `${pins} pins`,
          details: { pins },
          entries: [{ board: `lane-${request.body.lane}`, amount: pins }],
          achievements: pins === 9 ? ['flopper'] : [],
        };
        bowls.add(playerId, pins);
        results.record({ key: randomUUID(), game: 'skittles', playerId, report });
        return reply.goTo('/me');
      });
    },
    playerData: { bowls },
    explainScore: ({ details }) => ({
      lines: [{ label: 'Pins', points: JSON.parse(details).pins * 10 }],
    }),
  };
}

const bowl = (visitor, pins, lane = 1) => visitor.submit('/skittles/bowls', { pins, lane });

async function arcadeWithSkittles(games = [...GAMES, skittles]) {
  const portal = await startPortal({ games });
  return { portal, ada: await guestNamed(portal, 'Ada') };
}

test('a new game has a poster that plays it, its colours and its high scores', async () => {
  const visitor = (await startPortal({ games: [...GAMES, skittles] })).visitor();
  const front = (await visitor.get('/')).$;
  expect(front('.masthead a[href="/skittles"]').text()).toBe('Skittles');
  expect(front('.poster[data-game=skittles]').text()).toContain('Nine pins in the cellar.');
  const themes = await visitor.get(front('link[href*=themes]').attr('href'));
  expect(themes.html).toContain('[data-game="skittles"]{--night:#010;');

  const form = front('.poster[data-game=skittles] form');
  const played = await visitor.submit(form.attr('action'), new URLSearchParams(form.serialize()));
  expect(played.$('.toast[data-game=skittles]').text()).toContain('Flopper');
  const { $ } = await visitor.get('/');
  expect($('.high-scores[data-game=skittles] .high-scores__score').text()).toBe('90');
});

test('each of its many boards ranks apart, and they are chosen from a menu', async () => {
  const { portal, ada } = await arcadeWithSkittles();
  await bowl(ada, 4, 31);
  await bowl(ada, 8, 32);
  await bowl(await guestNamed(portal, 'Ben'), 6, 31);

  const firstInUse = await ada.get('/leaderboards/skittles?period=week');
  expect(ranking(firstInUse)).toEqual([
    [1, 'Ben', '6'],
    [2, 'Ada', '4'],
  ]);
  const menu = firstInUse.$('#board form');
  expect(menu.find('option')).toHaveLength(LANES);
  expect(menu.serialize()).toBe('period=week&board=lane-31');
  expect(ranking(await ada.get(`${menu.attr('action')}?board=lane-32`))).toEqual([[1, 'Ada', '8']]);
});

test('it is on the profile and in the export', async () => {
  const { ada } = await arcadeWithSkittles();
  const { $ } = await bowl(ada, 9, 7);
  expect($('#recent tbody tr').text()).toMatch(/Skittles\s+9 pins\s+90/);
  expect($('[data-game=skittles] .bests li').text()).toMatch(/^\s*Lane 7\s+9\s+Rank 1\s*$/);
  expect($('[data-achievement=flopper]').attr('class')).toBe('achievement');
  expect(outlinesIn($('[data-achievement=flopper]'))).toEqual(
    outlinesOf('portal/art/brand/mark.svg'),
  );

  expect(JSON.parse((await ada.get('/account/export')).html)).toMatchObject({
    results: [{ game: 'skittles', score: 90 }],
    achievements: [{ game: 'skittles', id: 'flopper' }],
    bowls: [{ pins: 9 }],
  });
});

test('the admin can chart, list, export, explain and hide its scores', async () => {
  const { portal, ada } = await arcadeWithSkittles();
  await bowl(ada, 7);
  const admin = await signedInAdmin(portal);

  const overview = (await admin.get('/admin')).$;
  expect(overview('#spread-skittles').text()).toContain('1 ranked');
  expect(overview('rect[data-series=skittles]')).toHaveLength(2);
  expect((await admin.get(`/admin/players/${ada.id}`)).$('tbody').text()).toContain('Skittles');
  expect((await admin.get('/admin/leaderboards/skittles.csv')).html).toMatch(
    /\r\n1,\d+,Ada,70,0,7 pins,[^,]+,0,0,lane-1\r\n$/,
  );
  const path = (await admin.get('/admin/leaderboards/skittles'))
    .$('a:contains(7 pins)')
    .attr('href');
  expect((await admin.get(path)).$('.score-points tbody').text().trim()).toBe('Pins70');

  await admin.post(path, { hidden: 'true' });
  expect(ranking(await ada.get('/leaderboards/skittles'))).toEqual([]);
});

test('signing in merges its data, and deleting the account removes it', async () => {
  const { portal, ada } = await arcadeWithSkittles();
  await ada.submit('/account', ACCOUNT);
  await bowl(ada, 3);
  const phone = portal.visitor();
  await bowl(phone, 8);

  await phone.submit('/sign-in', ACCOUNT);
  expect(portal.query('SELECT player_id AS id, pins FROM bowls')).toEqual([
    { id: ada.id, pins: 3 },
    { id: ada.id, pins: 8 },
  ]);
  expect(ranking(await phone.get('/leaderboards/skittles'))).toEqual([[1, 'Ada', '8']]);

  await phone.submit('/account/delete', { confirm: 'yes', current: ACCOUNT.password });
  expect(portal.query('SELECT * FROM bowls')).toEqual([]);
  expect(ranking(await phone.get('/leaderboards/skittles'))).toEqual([]);
});

test('an arcade with only this game mentions no other', async () => {
  const { portal, ada } = await arcadeWithSkittles([skittles]);
  await bowl(ada, 9);
  const admin = await signedInAdmin(portal);
  expect((await ada.get('/leaderboards')).location).toBe('/leaderboards/skittles');
  for (const [visitor, path] of [
    ...['/', '/me', '/settings', '/leaderboards/skittles'].map((path) => [ada, path]),
    ...['/admin', '/admin/leaderboards/skittles', '/admin/scores/1'].map((path) => [admin, path]),
  ]) {
    const { status, html, $ } = await visitor.get(path);
    // A stamp is random letters, which can spell anything.
    const { 'Curfew-Stamp': stamp } = JSON.parse($('body').attr('hx-headers:inherited'));
    expect([status, html.replaceAll(stamp, '').match(/lights.out|hunt|phack/i)?.[0]], path).toEqual(
      [200, undefined],
    );
  }
});

test('once a game is taken out, its results still show, under its id', async () => {
  const games = [...GAMES, skittles];
  const { portal, ada } = await arcadeWithSkittles(games);
  await bowl(ada, 5);
  games.pop();
  await portal.restart();

  expect((await ada.get('/me')).$('#recent tbody th').text()).toBe('skittles');
  const admin = await signedInAdmin(portal);
  expect((await admin.get(`/admin/players/${ada.id}`)).$('tbody th').text()).toBe('skittles');
  expect((await admin.get('/admin/scores/1')).$('h1').text()).toBe('50 points');
});
