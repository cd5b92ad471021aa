import { expect, test } from 'vitest';
import { MAX_UNFINISHED_RUNS } from '../../../server/games/hunt/play/player-runs.ts';
import { signedInAdmin } from '../../support/admin.ts';
import { enterArena } from '../../support/fighter.ts';
import { solutionOf, startHunt } from '../../support/hunter.ts';
import { newRun } from '../../support/janitor.ts';
import { games } from '../../support/listings.ts';
import { startPortal } from '../../support/portal.ts';
import { guestNamed, ranking, scorekeeper } from '../../support/results.ts';
import { openRoom } from '../../support/rooms.ts';
import { HTMX } from '../../support/visitor.ts';

const texts = ($, selector) => [...$(selector)].map((node) => $(node).text().trim());
const points = ($) =>
  texts($, '[aria-labelledby="points-title"] td').map((text) => Number(text.replace(/[,×]/g, '')));

async function scorePage(portal, id = 1) {
  return (await (await signedInAdmin(portal)).get(`/admin/scores/${id}`)).$;
}

async function win(portal, hunt) {
  const commands = solutionOf(portal, hunt.path);
  for (const command of commands) await hunt.send('commands', { command });
  return commands;
}

test('a hunt shows its points and its whole transcript, whatever its player does next', async () => {
  const portal = await startPortal({ env: { RATE_LIMIT: 'off' } });
  const hunt = await startHunt(portal);
  const opening = ['<b>boo</b>', 'save porch'];
  for (const command of opening) await hunt.send('commands', { command });
  const commands = await win(portal, hunt);

  for (const command of ['really restart', 'load porch']) await hunt.send('commands', { command });
  for (let run = 0; run < MAX_UNFINISHED_RUNS; run++) await startHunt(portal, {}, hunt.visitor);
  await (await startHunt(portal, {}, hunt.visitor)).type('load porch');
  await portal.restart();

  const $ = await scorePage(portal);
  expect(texts($, '.score-transcript__typed')).toEqual([...opening, ...commands]);
  expect($('#earning .notice')).toHaveLength(0);
  expect(texts($, '.score-points th')).toContain('List complete');
  expect([{ score: points($).at(-1) }]).toEqual(portal.query('SELECT score FROM leaderboard_hunt'));
});

test('a long hunt says that its start is missing', async () => {
  const portal = await startPortal({ env: { RATE_LIMIT: 'off' } });
  const hunt = await startHunt(portal);
  const command = Array(20).fill('score').join('. ');
  for (let chain = 0; chain < 11; chain++) await hunt.send('commands', { command });
  await hunt.type('really go home');

  const $ = await scorePage(portal);
  const [{ last }] = portal.query('SELECT max(number) AS last FROM hunt_replies');
  expect($('#earning .notice').text()).toContain(
    `latest 200 replies, and this one had ${last - 200}`,
  );
  expect($('.score-transcript li')).toHaveLength(200);
});

test('a match shows its points and links to its replay for as long as that is kept', async () => {
  const { portal, path, people, start } = await openRoom(['Ada', 'Ben']);
  await start();
  await Promise.all(people.map((person) => enterArena(person, path)));
  portal.clock.advance(5000);
  await people[1].post(`${path}/quit`);
  portal.clock.advance(50);
  await portal.restart();

  const [{ id, link }] = portal.query('SELECT id, link FROM results WHERE won');
  const $ = await scorePage(portal, id);
  expect(points($)).toEqual([500, 0, 0, 500]);
  expect($('#earning a').attr('href')).toBe(link);
  expect(texts($, '#earning bdi')).toEqual(['Ada', 'Ben']);

  portal.query('DELETE FROM replays');
  expect((await scorePage(portal, id))('#earning .notice').text()).toContain('replay is gone');
});

test('a run shows its floors', async () => {
  const { portal, run } = await newRun({});
  await run.finish(5000, 3);
  const $ = await scorePage(portal);
  expect(texts($, '#earning h3').at(-1)).toBe('Floor 3');
  expect(points($).slice(-2)).toEqual([5000, 5000]);
});

test('boards, bests, ranks and the front page follow hiding and restoring at once', async () => {
  const portal = await startPortal();
  const [admin, ada] = [await signedInAdmin(portal), await guestNamed(portal, 'Ada')];
  const keeper = scorekeeper(portal);
  keeper.hunt(ada.id, 900);
  keeper.hunt(ada.id, 100);
  keeper.hunt(keeper.addPlayer('Ben'), 500);
  const seen = async () => ({
    board: ranking(await ada.get('/leaderboards/hunt?period=today')).join(' '),
    front: texts((await ada.get('/')).$, '.high-scores__score').join(' '),
    bests: (await ada.get('/hunt')).$('[data-best]').text(),
  });
  const before = await seen();
  expect(before).toMatchObject({ board: '1,Ada,900 2,Ben,500', front: '900 500' });

  for (const _ of ['click', 'double click']) {
    const { $ } = await admin.post('/admin/scores/1', { hidden: 'true' }, HTMX);
    expect($('button').text()).toBe('Restore 900 points by Ada');
  }
  expect(await seen()).toEqual({
    board: '1,Ben,500 2,Ada,100',
    front: '500 100',
    bests: expect.stringContaining('100'),
  });
  expect(texts((await ada.get('/me')).$, '#recent .tag')).toEqual(['Hidden by the admin']);

  expect((await admin.post('/admin/scores/1', { hidden: 'false' })).location).toBe(
    '/admin/scores/1',
  );
  expect(await seen()).toEqual(before);
  const detail = 'The Halloween Hunt, 900 points';
  expect(portal.query('SELECT action, subject, detail FROM audit_log')).toEqual([
    { action: 'hide-score', subject: '1', detail },
    { action: 'restore-score', subject: '1', detail },
  ]);
});

test('a banned player gains no standing by finishing a game, or by a restored score', async () => {
  const portal = await startPortal();
  const admin = await signedInAdmin(portal);
  const keeper = scorekeeper(portal);
  const owl = keeper.addPlayer('Owl');
  keeper.storage.players.setBannedAt(owl, portal.clock.now());
  keeper.hunt(owl, 900);
  expect(ranking(await admin.get('/leaderboards/hunt'))).toEqual([]);
  for (const hidden of ['true', 'false']) await admin.post('/admin/scores/1', { hidden });
  expect(ranking(await admin.get('/leaderboards/hunt'))).toEqual([]);
  expect((await admin.get('/')).$('.high-scores li')).toHaveLength(0);
});

test('a deleted score’s number is not given to another', async () => {
  const portal = await startPortal();
  const keeper = scorekeeper(portal);
  const [ada, ben] = ['Ada', 'Ben'].map(keeper.addPlayer);
  for (const player of [ada, ben, ben]) keeper.hunt(player, 900);
  keeper.storage.players.remove(ben);
  for (const score of [100, 200]) keeper.hunt(ada, score);
  expect(portal.query('SELECT id FROM results ORDER BY id').map(({ id }) => id)).toEqual([1, 4, 5]);
  expect((await (await signedInAdmin(portal)).get('/admin/scores/3')).status).toBe(404);
});

test('hiding a score writes only the standings that it changes', async () => {
  const portal = await startPortal();
  const keeper = scorekeeper(portal);
  const ada = keeper.addPlayer('Ada');
  for (const score of [900, 100, 500]) {
    keeper.hunt(ada, score);
    portal.clock.advance(7 * 86_400_000);
  }
  portal.query('CREATE TABLE written (period, value)');
  portal.query(`CREATE TRIGGER watch AFTER INSERT ON standings
                BEGIN INSERT INTO written VALUES (new.period, new.value); END`);
  await (await signedInAdmin(portal)).post('/admin/scores/1', { hidden: 'true' });
  expect(portal.query('SELECT * FROM written')).toEqual([{ period: 'all', value: 500 }]);
  expect(portal.query('SELECT max(value) AS best, count(*) AS kept FROM standings')).toEqual([
    { best: 500, kept: 5 },
  ]);
});

test('only the admin may list, open, export or hide a score', async () => {
  const portal = await startPortal();
  const ada = await guestNamed(portal, 'Ada');
  scorekeeper(portal).hunt(ada.id, 900);
  for (const path of ['leaderboards/hunt', 'leaderboards/hunt.csv', 'scores/1']) {
    expect((await ada.get(`/admin/${path}`)).status).toBe(401);
  }
  expect((await ada.post('/admin/scores/1', { hidden: 'true' })).status).toBe(401);
  expect(portal.query('SELECT hidden_at FROM results')).toEqual([{ hidden_at: null }]);
});

test.each(Object.keys(games))(
  'a %s score with no details opens, and can be hidden',
  async (game) => {
    const portal = await startPortal();
    const keeper = scorekeeper(portal);
    const entries = [{ board: games[game].boards[0].id, amount: 900 }];
    keeper.record(keeper.addPlayer('Ada'), game, { score: 900, entries, details: {} });
    const $ = await scorePage(portal);
    expect($('#earning').text()).toContain('no record of how');
    expect([points($), $('#toggle-1').length]).toEqual([[900], 1]);
  },
);
