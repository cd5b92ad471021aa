import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { signedInAdmin } from '../support/admin.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { guestNamed, ranking, scorekeeper } from '../support/results.ts';

const BOARD = '/leaderboards/lights-out?board=rating';
const DAY_MS = 86_400_000;
const REPORT = { won: false, score: 0, summary: 'Played', achievements: [], details: {} };

async function league() {
  const portal = await startPortal();
  const { ratings, addPlayer } = scorekeeper(portal);
  let played = 0;
  return {
    portal,
    addPlayer,
    board: async (period = 'all') =>
      ranking(await portal.visitor().get(`${BOARD}&period=${period}`)),
    /** Each finish is [player, placing]. */
    play(finishes, match = ++played) {
      portal.clock.advance(1000);
      const changes = ratings.recordMatch(
        finishes.map(([playerId, placing], seat) => ({
          key: `${match}:${seat}`,
          game: 'lights-out',
          playerId,
          placing,
          report: { ...REPORT, entries: [] },
        })),
      );
      return [...changes.values()];
    },
  };
}

test('a first duel lifts the winner and lowers the loser, however often it is handed in', async () => {
  const { addPlayer, play } = await league();
  const duel = [
    [addPlayer('Moth'), 1],
    [addPlayer('Owl'), 2],
  ];
  expect(play(duel, 'first')).toEqual([
    { rating: 1372, change: 222, matchesLeft: 4 },
    { rating: 1047, change: -103, matchesLeft: 4 },
  ]);
  expect(play(duel, 'first')).toEqual([]);
});

test('ratings follow the placings, and equals move alike', async () => {
  const { addPlayer, play } = await league();
  const [first, second, alsoSecond, last] = play(
    [1, 2, 2, 4].map((placing, seat) => [addPlayer(`P${seat}`), placing]),
  ).map(({ rating }) => rating);
  expect(first).toBeGreaterThan(second);
  expect(alsoSecond).toBe(second);
  expect(last).toBeLessThan(second);
});

test('a match with one person in it is recorded, but not rated', async () => {
  const { portal, addPlayer, play } = await league();
  const moth = addPlayer('Moth');
  expect(play([[moth, 1]])).toEqual([]);
  expect(portal.query('SELECT player_id FROM results')).toEqual([{ player_id: moth }]);
  expect(portal.query('SELECT * FROM ratings')).toEqual([]);
});

test('signing in keeps the surer of two ratings', async () => {
  const { portal, board, addPlayer, play } = await league();
  const credentials = { username: 'owl', password: 'long enough' };
  const owl = await guestNamed(portal, 'Owl');
  await owl.submit('/account', credentials);
  const guest = await guestNamed(portal, 'Guest');
  const rival = addPlayer('Rival');
  const beat = (winner, loser) =>
    play([
      [winner, 1],
      [loser, 2],
    ]);
  for (let match = 0; match < 5; match++) beat(owl.id, rival);
  beat(rival, guest.id);
  const [before] = await board();

  await guest.submit('/sign-in', credentials);
  expect((await board()).map(([, name]) => name)).toEqual(['Owl', 'Rival']);
  expect((await board())[0]).toEqual(before);
  expect(beat(owl.id, rival)[0].rating).toBeGreaterThan(Number(before[2].replace(',', '')));
});

const duel = (winner, loser) => [
  [winner, 1],
  [loser, 2],
];
const namesOf = (rows) => rows.map(([, name]) => name);
const figureOf = (rows, player) =>
  Number(rows.find(([, name]) => name === player)[2].replace(',', ''));

test('a newcomer is listed from their fifth rated match, and is told how many are left', async () => {
  const { portal, board, addPlayer, play } = await league();
  const regulars = ['Ada', 'Ben', 'Cy'].map(addPlayer);
  const ranked = (ids) => ids.map((id, index) => [id, index + 1]);
  for (let match = 0; match < 5; match++) play(ranked(regulars));
  const moth = await guestNamed(portal, 'Moth');
  const toGo = async () => (await moth.get(BOARD)).$('#to-go').text();

  play(ranked([moth.id, ...regulars]));
  expect(namesOf(await board())).toEqual(['Ada', 'Ben', 'Cy']);
  expect(namesOf(await board('today'))).not.toContain('Moth');
  expect(await toGo()).toContain('4 more rated matches');
  for (let match = 0; match < 3; match++) play(ranked([moth.id, ...regulars]));
  expect(await toGo()).toContain('1 more rated match.');

  portal.clock.advance(DAY_MS);
  play(ranked([moth.id, ...regulars]));
  expect(namesOf(await board())[0]).toBe('Moth');
  expect(namesOf(await board('today'))[0]).toBe('Moth');
  expect(await toGo()).toBe('');
});

test('a leader who stays away fades, is overtaken, and leaves the board until they play', async () => {
  const { portal, board, addPlayer, play } = await league();
  const [ada, ben, cy, di] = ['Ada', 'Ben', 'Cy', 'Di'].map(addPlayer);
  const meet = (better, worse) => {
    for (const isUpset of [false, true, false])
      play(isUpset ? duel(worse, better) : duel(better, worse));
  };
  for (let round = 0; round < 10; round++) meet(ada, ben);
  for (let round = 0; round < 2; round++) meet(cy, di);
  const stored = () => portal.query('SELECT * FROM ratings WHERE player_id = ?', ada);
  const [first, skill] = [await board(), stored()];
  expect(namesOf(first)[0]).toBe('Ada');

  portal.clock.advance(30 * DAY_MS);
  expect(figureOf(await board(), 'Ada')).toBeLessThan(figureOf(first, 'Ada'));
  for (let month = 0; month < 9; month++) {
    portal.clock.advance(30 * DAY_MS);
    meet(cy, di);
  }
  const faded = await board();
  expect(namesOf(faded)[0]).toBe('Cy');

  const admin = await signedInAdmin(portal);
  for (const deed of ['ban', 'unban']) await admin.submit(`/admin/players/${ada}/${deed}`);
  expect(await board()).toEqual(faded);

  portal.clock.stepWallClock(70 * DAY_MS);
  await portal.restart();
  expect(namesOf(await board())).toEqual(['Cy', 'Di']);
  expect(stored()).toEqual(skill);
  const [{ rating, change }] = play(duel(ada, di));
  expect(figureOf(await board(), 'Ada')).toBe(rating);
  expect(rating - change).toBeLessThan(figureOf(faded, 'Ada'));
});

test('everyone on a long board fades', async () => {
  const { portal, addPlayer, play } = await league();
  for (let room = 0; room < 15; room++) {
    const finishes = [1, 2, 3, 4].map((placing) => [addPlayer('Owl'), placing]);
    for (let match = 0; match < 5; match++) play(finishes);
  }
  const lastPage = async () => ranking(await portal.visitor().get(`${BOARD}&page=3`));
  const before = await lastPage();
  portal.clock.advance(30 * DAY_MS);
  expect(figureOf((await lastPage()).slice(-1), 'Owl')).toBeLessThan(
    figureOf(before.slice(-1), 'Owl'),
  );
});

test('an upgrade keeps on the board, at the same figure, those who have played five', async () => {
  const DATA_DIR = scratchFolder();
  const file = join(DATA_DIR, 'curfew.sqlite');
  copyFileSync(join(import.meta.dirname, '../fixtures/schema-13.sqlite'), file);
  new Database(file)
    .exec(
      `INSERT INTO results (key, game, player_id, ranked, won, score, summary, details, finished_at)
       SELECT 'earlier:' || value, 'lights-out', 1, 1, 0, 0, '', '{}', value FROM json_each('[1, 2, 3, 4]');
       INSERT INTO board_entries (result_id, board, amount, out_of)
       SELECT id, 'rating', 1200, 0 FROM results WHERE key LIKE 'earlier:%'`,
    )
    .close();

  const visitor = (await startPortal({ env: { DATA_DIR } })).visitor();
  for (const period of ['today', 'week', 'all']) {
    expect(ranking(await visitor.get(`${BOARD}&period=${period}`))).toEqual([
      [1, 'Night Owl', '1,372'],
    ]);
  }
});
