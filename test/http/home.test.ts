import { expect, test } from 'vitest';
import { startPortal } from '../support/portal.ts';

test('a new arcade says what would fill each list of scores', async () => {
  const { $ } = await (await startPortal()).visitor().get('/');
  expect($('.wins .empty')).toHaveLength(3);
  expect($('#unfinished-title')).toHaveLength(0);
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
  const win = $('.wins[data-game="hunt"] li');
  expect(win.find('bdi').text()).toBe('<i>Scout</i> & Jem');
  expect(win.find('.wins__score').text()).toBe('1,250');
  expect($('.wins .empty')).toHaveLength(2);
});

test('Phack Man offers no way to play, and says so', async () => {
  const visitor = (await startPortal()).visitor();
  const poster = (await visitor.get('/')).$('.poster[data-game="phack-man"]');
  expect(poster.find('form')).toHaveLength(0);
  expect(poster.text()).toContain('Not open yet');
  expect((await visitor.get('/phack-man')).$('main').text()).toContain('Not open yet');
});
