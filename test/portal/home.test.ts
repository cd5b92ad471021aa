import { expect, test } from 'vitest';
import { startPortal } from '../support/portal.ts';
import { scorekeeper } from '../support/results.ts';

test('a new arcade says what would fill each list of scores', async () => {
  const { $ } = await (await startPortal()).visitor().get('/');
  expect($('.high-scores .empty')).toHaveLength(3);
  expect($('#unfinished-title')).toHaveLength(0);
});

test('each poster’s How to play leads to the instructions themselves', async () => {
  const visitor = (await startPortal()).visitor();
  const links = (await visitor.get('/')).$('.poster a:contains(How to play)').toArray();
  expect(links).toHaveLength(3);
  for (const { attribs } of links) {
    const [path, id] = attribs.href.split('#');
    expect((await visitor.get(path)).$(`#${id} h2`).first().text()).toBe('How to play');
  }
});

test('a win is listed under its own game, with the winner’s name as text', async () => {
  const portal = await startPortal();
  await portal.visitor().post('/me', { name: '<i>Scout</i> & Jem' });
  portal.query(
    `INSERT INTO results (key, game, player_id, ranked, won, score, summary, details, finished_at)
     SELECT 'hunt:1', 'hunt', id, 1, 1, 1250, 'Won on Normal', '{}', ? FROM players`,
    portal.clock.now(),
  );

  const { $ } = await portal.visitor().get('/');
  const win = $('.high-scores[data-game="hunt"] li');
  expect(win.find('bdi').text()).toBe('<i>Scout</i> & Jem');
  expect(win.find('.high-scores__score').text()).toBe('1,250');
  expect($('.high-scores .empty')).toHaveLength(2);
});

test('high scores are each player’s best of the latest hundred ranked games, won or lost', async () => {
  const portal = await startPortal();
  const keeper = scorekeeper(portal);
  const [ada, ben, cy] = ['Ada', 'Ben', 'Cy'].map(keeper.addPlayer);
  const play = (player, score, entries = [{ board: 'score', amount: score }]) =>
    keeper.record(player, 'phack-man', { won: false, score, entries });
  play(cy, 9000);
  play(ben, 500);
  for (let score = 99; score > 0; score--) play(ada, score);
  play(cy, 8000, []);
  play(cy, 0);

  const { $ } = await portal.visitor().get('/');
  const listed = $('.high-scores[data-game="phack-man"]').find('bdi, .high-scores__score');
  expect([...listed].map((node) => $(node).text())).toEqual(['Ben', '500', 'Ada', '99']);
});

test('Phack Man’s poster starts a run in one click, which can then be continued', async () => {
  const visitor = (await startPortal()).visitor();
  const form = (await visitor.get('/')).$('.poster[data-game="phack-man"] form');
  const { location } = await visitor.submit(form.attr('action'));
  expect(location).toMatch(/^\/phack-man\/runs\/[^/]+$/);
  for (const path of ['/', '/phack-man']) {
    expect((await visitor.get(path)).$(`a[href="${location}"]`).text()).toContain('Continue');
  }
});

test('a guest is told how to keep their progress, until they have', async () => {
  const visitor = (await startPortal()).visitor();
  const reminders = async () => (await visitor.get('/')).$('a[href="/settings#account"]').length;
  expect(await reminders()).toBe(0);
  await visitor.submit('/hunt/runs', { difficulty: 'easy' });
  expect(await reminders()).toBe(1);
  await visitor.submit('/account', { username: 'owl', password: 'past my bedtime' });
  expect(await reminders()).toBe(0);
});
