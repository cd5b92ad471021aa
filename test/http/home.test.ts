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

test('Phack Man’s poster starts a run in one click, which can then be continued', async () => {
  const visitor = (await startPortal()).visitor();
  const form = (await visitor.get('/')).$('.poster[data-game="phack-man"] form');
  const { location } = await visitor.submit(form.attr('action'));
  expect(location).toMatch(/^\/phack-man\/runs\/[^/]+$/);
  for (const path of ['/', '/phack-man']) {
    expect((await visitor.get(path)).$(`a[href="${location}"]`).text()).toContain('Continue');
  }
});
