import { request } from 'undici';
import { expect, test } from 'vitest';
import { csvOf, ROWS_PER_BATCH } from '../../../server/portal/admin/score-csv.ts';
import { adminPassword, basicAuth } from '../../support/admin.ts';
import { startPortal } from '../../support/portal.ts';
import { scorekeeper } from '../../support/results.ts';

async function download(portal, game = 'hunt') {
  const { headers, body } = await request(`${portal.origin}/admin/leaderboards/${game}.csv`, {
    headers: basicAuth(adminPassword(portal)),
  });
  return { headers, text: Buffer.from(await body.arrayBuffer()).toString() };
}

test('the export holds every ranked game, in the form that spreadsheets expect', async () => {
  const portal = await startPortal();
  const keeper = scorekeeper(portal);
  const [zoe, owl] = ['Zoë, "Z"', 'Owl'].map(keeper.addPlayer);
  keeper.hunt(zoe, 900, { details: { difficulty: 'hard', outcome: 'time' } });
  keeper.hunt(owl, -5, { won: false, summary: 'Lost' });
  keeper.hunt(owl, 7, { entries: [] });
  keeper.storage.scores.setHidden(1, 1);
  keeper.storage.players.setBannedAt(owl, 1);

  const { headers, text } = await download(portal);
  expect(headers).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': 'attachment; filename="hunt-2026-10-28.csv"',
    'transfer-encoding': 'chunked',
  });
  expect(text.split('\r\n')).toEqual([
    '\ufeffid,player_id,player,score,won,difficulty,outcome,summary,finished_at,hidden,banned,board,house',
    '1,1,"Zoë, ""Z""",900,1,hard,time,Won,2026-10-28T20:00:00.000Z,1,0,normal,radley',
    '2,2,Owl,-5,0,,,Lost,2026-10-28T20:00:00.000Z,0,1,normal,radley',
    '',
  ]);
  expect((await download(portal, 'phack-man')).text).toMatch(
    /^\ufeffid,.*,floor,.*banned,board,mode,crew\r\n$/,
  );
});

test('a Lights Out row ends with its cabin and mode, which for an old match are the first', async () => {
  const portal = await startPortal();
  const keeper = scorekeeper(portal);
  const entries = [{ board: 'wins', amount: 1 }];
  for (const details of [{}, { cabin: 'lookout', mode: 'teams' }]) {
    keeper.record(keeper.addPlayer('Owl'), 'lights-out', { details, entries });
  }
  const { text } = await download(portal, 'lights-out');
  expect(text).toMatch(/,board,cabin,mode\r\n.*,pinecone,free-for-all\r\n.*,lookout,teams\r\n$/);
});

test('no name becomes a formula', async () => {
  const portal = await startPortal();
  const keeper = scorekeeper(portal);
  const signs = [...'=+-@＝＋－＠'];
  const formulas = ['', ' ', '\u00a0', '\u3000', '\u200b'].flatMap((lead) =>
    signs.map((sign) => `${lead}${sign}A1`),
  );
  const cells = {
    ...Object.fromEntries(formulas.map((name) => [name, `'${name}`])),
    '\t=A1': `"'\t'=A1"`,
    'x;=A1;': `"x;'=A1;"`,
    'Mary-Jo @ 2+2': 'Mary-Jo @ 2+2',
  };
  for (const name of Object.keys(cells)) keeper.hunt(keeper.addPlayer(name), 1);

  const rows = (await download(portal)).text.split('\r\n').slice(1, -1);
  expect(rows.map((row) => row.split(',')[2])).toEqual(Object.values(cells));
});

test('between batches the thread and the database are free, and no row is lost or repeated', async () => {
  const keeper = scorekeeper(await startPortal());
  const owl = keeper.addPlayer('Owl');
  const count = 2.5 * ROWS_PER_BATCH;
  for (let score = 0; score < count; score++) keeper.hunt(owl, score);

  let text = '';
  let turns = 0;
  for await (const chunk of csvOf(keeper.storage.scoreSheets.open('hunt'))) {
    text += chunk;
    keeper.storage.scores.setHidden(1, null);
    setImmediate(() => turns++);
  }
  const scores = text
    .split('\r\n')
    .slice(1, -1)
    .map((row) => Number(row.split(',')[3]));
  expect(scores).toEqual([...Array(count).keys()]);
  expect(turns).toBe(4);
});
