import { describe, expect, test } from 'vitest';
import { solutionOf, startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';

const texts = ($, selector) =>
  $(selector)
    .map((_, node) => $(node).text())
    .get();
const count = (portal, table) => portal.query(`SELECT count(*) AS n FROM ${table}`)[0].n;

describe('a whole hunt', () => {
  test('played to victory through the forms is on the board, also after a restart', async () => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    await hunt.visitor.submit('/me', { name: 'Wednesday' });
    for (const command of solutionOf(portal, hunt.path)) {
      portal.clock.advance(2000);
      await hunt.type(command);
    }
    const $ = await hunt.page();
    expect($('#ending h2').text()).toMatch(/Victory/);
    expect($('#list [data-found]')).toHaveLength(5);
    const total = $('#ending tfoot td').text();
    expect(Number($('#score').attr('data-score')).toLocaleString('en')).toBe(total);

    const board = async () =>
      texts((await portal.visitor().get('/leaderboards/hunt')).$, 'tbody tr');
    const rows = await board();
    expect(rows).toEqual([expect.stringContaining('Wednesday')]);
    expect(rows[0]).toContain(total);

    await portal.restart();
    expect((await hunt.type('look'))('#ending tfoot td').text()).toBe(total);
    expect(await board()).toEqual(rows);
    expect(count(portal, 'results')).toBe(1);
  });

  test('with a chosen seed is practice, and stays off the board', async () => {
    const portal = await startPortal();
    const hunt = await startHunt(portal, { seed: ' 0 ' });
    for (const command of solutionOf(portal, hunt.path)) await hunt.send('commands', { command });
    expect((await hunt.page())('#ending').text()).toContain('practice');
    expect(portal.query('SELECT won, ranked FROM results')).toEqual([{ won: 1, ranked: 0 }]);

    const { path } = await startHunt(portal, { seed: '４２' });
    expect(storedRun(portal, path)).toMatchObject({ seed: 42, practice: true });
  });

  test('does not end unless its result is stored too', async () => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    const commands = solutionOf(portal, hunt.path);
    const last = { command: commands.pop(), nonce: 'last' };
    for (const command of commands) await hunt.send('commands', { command });
    portal.query(
      "CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT raise(FAIL, 'full'); END",
    );
    expect((await hunt.send('commands', last)).status).toBe(500);
    expect(portal.takeLog()).toContain('SQLITE_CONSTRAINT_TRIGGER');
    expect(await hunt.status()).toBe('running');
    portal.query('DROP TRIGGER full');
    await hunt.send('commands', last);
    expect(await hunt.status()).toBe('over');
    expect(count(portal, 'results')).toBe(1);
  });
});

describe('starting', () => {
  test('reading the page of the hunt creates nothing', async () => {
    const portal = await startPortal();
    const { $ } = await portal.visitor().get('/hunt');
    expect($('[data-house=radley] [name=difficulty] option')).toHaveLength(4);
    expect([count(portal, 'players'), count(portal, 'hunt_runs')]).toEqual([0, 0]);
  });

  test('a run opens in the street with an empty bag and a full clock', async () => {
    const hunt = await startHunt(await startPortal(), { difficulty: ' Easy', seed: '' });
    const $ = await hunt.page();
    expect(
      $('[data-room]')
        .map((_, node) => node.attribs['data-room'])
        .get(),
    ).toEqual(['STREET-01']);
    expect($('#inventory [data-item]')).toHaveLength(0);
    expect($('#score').attr('data-score')).toBe('0');
    expect(await hunt.seconds()).toBe(900);
    expect($('#status').text()).not.toContain('practice');
  });

  test.each([
    [{}, 'difficulty'],
    [{ difficulty: 'gentle' }, 'difficulty'],
    [{ difficulty: 'easy', seed: '-1' }, 'seed'],
    [{ difficulty: 'easy', seed: '4294967296' }, 'seed'],
  ])('%j is refused with the reason', async (fields, cause) => {
    const portal = await startPortal();
    const { status, $ } = await portal.visitor().post('/hunt/runs', fields);
    expect(status).toBe(422);
    expect($('main').text()).toContain(cause);
    expect(count(portal, 'hunt_runs')).toBe(0);
  });

  test('a damaged run leaves the other pages working', async () => {
    const portal = await startPortal();
    const { visitor } = await startHunt(portal);
    portal.query("UPDATE hunt_runs SET state = '{}'");
    expect((await visitor.get('/')).status).toBe(200);
    expect((await visitor.get('/hunt')).status).toBe(200);
    expect(portal.takeLog()).toMatch(/Hunt .{6}… cannot be read/);
  });
});

describe('commands', () => {
  test('htmx gets the new replies alone, and the panels', async () => {
    const hunt = await startHunt(await startPortal());
    const { status, $ } = await hunt.send('commands', { command: 'take hersheys' });
    expect(status).toBe(200);
    expect(texts($, '[data-outcome=done] .echo')).toEqual(['take hersheys']);
    expect($('[data-outcome]')).toHaveLength(1);
    expect($('#inventory [data-item=hersheys_mini]')).toHaveLength(1);
  });

  test('a repeated nonce acts once and still gets its reply, even after a restart', async () => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    const north = { command: 'north', nonce: 'abc' };
    const first = await hunt.send('commands', north);
    await portal.restart();
    const second = await hunt.send('commands', north);
    expect(second.$('[data-outcome]').text()).toBe(first.$('[data-outcome]').text());
    expect(texts(await hunt.type('north', north), '.echo')).toEqual(['north']);
  });

  test('without a nonce, each post acts', async () => {
    const hunt = await startHunt(await startPortal());
    await hunt.type('look', { nonce: '' });
    expect(texts(await hunt.type('look', { nonce: '' }), '.echo')).toEqual(['look', 'look']);
  });

  test('a stored run stops growing', async () => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    async function sizeAfter(from, to) {
      for (let n = from; n < to; n++) await hunt.send('commands', { command: 'look', nonce: n });
      return portal.query('SELECT length(state) + length(receipts) AS n FROM hunt_runs')[0].n;
    }
    const size = await sizeAfter(100, 240);
    expect(await sizeAfter(240, 320)).toBe(size);
    expect(count(portal, 'hunt_replies')).toBe(200);
  });

  test.each([
    ['x'.repeat(201), '200 characters'],
    ['n. '.repeat(21), '20 steps'],
  ])('too much is refused, handed back, and changes nothing (%#)', async (command, reason) => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    const before = storedRun(portal, hunt.path);
    const { status, $ } = await hunt.visitor.post(`${hunt.path}/commands`, { command });
    expect(status).toBe(422);
    expect($('#problem').text()).toContain(reason);
    expect($('#command').val()).toBe(command);
    expect((await hunt.send('commands', { command })).status).toBe(422);
    expect(storedRun(portal, hunt.path)).toEqual(before);
  });

  test.each([
    [{}],
    [{ command: 'look', nonce: 'n'.repeat(65) }],
    [{ command: 'look', after: 'x' }],
  ])('a malformed form is refused (%#)', async (fields) => {
    const hunt = await startHunt(await startPortal());
    expect((await hunt.send('commands', fields)).status).toBe(422);
  });

  test('prose keeps its spacing and punctuation around the buttons', async () => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    const paragraphs = portal
      .query('SELECT reply FROM hunt_replies ORDER BY number')
      .flatMap(({ reply }) => JSON.parse(reply).paragraphs);
    expect(texts(await hunt.page(), '#transcript p')).toEqual(
      paragraphs.map((segments) => segments.map(({ text }) => text).join('')),
    );
  });

  test('what is typed stays text', async () => {
    const hunt = await startHunt(await startPortal());
    const command = '"><img src=x></hx-partial> [noun] &amp;';
    for (const $ of [(await hunt.send('commands', { command })).$, await hunt.page()]) {
      expect(texts($, '.echo')).toEqual([command]);
      expect($('img[src=x]')).toHaveLength(0);
    }
  });

  test('a refused command does not hand back another’s page', async () => {
    const portal = await startPortal();
    const { path } = await startHunt(portal);
    const { visitor: other } = await startHunt(portal);
    expect((await other.post(`${path}/commands`, { command: 'x'.repeat(201) })).status).toBe(404);
  });
});
