import { describe, expect, test } from 'vitest';
import { furnishedPortal } from '../support/furnished.ts';
import { startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { HTMX } from '../support/visitor.ts';

const exportOf = async (visitor) => JSON.parse((await visitor.get('/account/export')).html);

describe('a paused ranked hunt', () => {
  const STREET = /mailbox|Milky Way/i;

  test.each([
    ['asking', ({ send }) => send('pause', { paused: 'true' })],
    ['typing', ({ send }) => send('commands', { command: 'look. pause', after: '0' })],
    ['leaving', ({ send }) => send('visibility', { visible: 'false', watcher: 'tab' })],
    ['silence', (_, portal) => portal.clock.advance(100_000)],
  ])('cannot be read by any route after a pause by %s', async (_, pause) => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    const { visitor, path, send } = hunt;
    const look = { command: 'look', nonce: 'once', after: '0' };
    await send('commands', look);
    const answers = [
      await pause(hunt, portal),
      await visitor.get('/account/export'),
      await send('commands', look),
      await send('saves', look),
      await visitor.submit(`${path}/commands`, look),
      await visitor.post(`${path}/commands`, { command: 'x'.repeat(201) }),
      await send('visibility', { visible: 'false', watcher: 'tab', after: '0' }),
      await visitor.get(`${path}/changes?status=running&after=0`, HTMX),
    ];
    expect(answers.map((answer) => STREET.test(answer?.html))).toEqual(answers.map(() => false));
    expect(await hunt.status()).toBe('paused');
    expect((await send('pause', { paused: 'false', after: '0' })).html).toMatch(STREET);
  });

  test('is withheld from the export after a crash, and whole once it is over', async () => {
    const portal = await startPortal();
    const { visitor, type } = await startHunt(portal);
    await type('look');
    portal.query("UPDATE hunt_runs SET stored_by = 'a process that was killed'");
    const { huntRuns } = await exportOf(visitor);
    expect(huntRuns[0].transcript.at(-1)).toMatchObject({ echo: 'look', withheld: true });
    expect(JSON.stringify(huntRuns)).not.toMatch(STREET);
    await type('really go home');
    expect(JSON.stringify(await exportOf(visitor))).toMatch(STREET);
  });

  test('is exported whole if it is only practice', async () => {
    const { visitor, send } = await startHunt(await startPortal(), { seed: '1' });
    await send('pause', { paused: 'true' });
    expect(JSON.stringify(await exportOf(visitor))).toMatch(STREET);
  });
});

describe('what one player’s hunts take', () => {
  const storedBytes = (portal) =>
    portal.query(
      `SELECT (SELECT total(octet_length(state)) FROM hunt_runs) +
              (SELECT total(octet_length(reply)) FROM hunt_replies) AS bytes`,
    )[0].bytes;

  /** Its one earlier reply stands for a long evening's typing. */
  async function finishWordy(portal, visitor, fields) {
    const hunt = await startHunt(portal, fields, visitor);
    portal.query(
      "UPDATE hunt_replies SET reply = json_set(reply, '$.echo', ?) WHERE run_id = ?",
      'x'.repeat(190_000),
      hunt.path.split('/').at(-1),
    );
    await hunt.send('commands', { command: 'take all. really go home' });
    return hunt;
  }

  test('a transcript stays within 200 KB', async () => {
    const portal = await startPortal();
    const { send } = await startHunt(portal, { seed: '1' });
    const command = Array(20).fill('help').join('. ');
    for (let chain = 0; chain < 10; chain++) await send('commands', { command });
    const [{ bytes }] = portal.query(
      'SELECT total(octet_length(reply)) AS bytes FROM hunt_replies',
    );
    expect(bytes).toBeGreaterThan(190_000);
    expect(bytes).toBeLessThanOrEqual(200_000);
  });

  test('finished hunts stay within 2 MB, old practice goes first, and scores stay', async () => {
    const portal = await startPortal({ env: { RATE_LIMIT: 'off' } });
    const visitor = portal.visitor();
    const ranked = await finishWordy(portal, visitor, {});
    const practice = [];
    for (let n = 0; n < 12; n++) practice.push(await finishWordy(portal, visitor, { seed: '1' }));

    expect(storedBytes(portal)).toBeLessThanOrEqual(2_000_000);
    for (const kept of [ranked, practice.at(-1)]) {
      expect((await kept.page())('#transcript').text()).toContain('take all');
    }
    const scores = portal.query('SELECT score FROM results ORDER BY id');
    expect(scores).toHaveLength(13);
    const { status, $ } = await visitor.get(practice[0].path);
    expect([status, $('h1').text()]).toEqual([200, 'Empty Handed on Normal']);
    expect(Number($('#score').attr('data-score'))).toBe(scores[1].score);
    expect((await (await startHunt(portal)).visitor.get(practice[0].path)).status).toBe(404);
  });

  test('the hunts that an earlier release finished are never dropped', async () => {
    const { portal, owl } = await furnishedPortal('schema-13.sqlite');
    portal.query('UPDATE results SET ranked = 0');
    const inherited = portal.query('SELECT id, state FROM hunt_runs WHERE finished');
    expect(inherited.length).toBeGreaterThan(0);
    for (let n = 0; n < 11; n++) await finishWordy(portal, owl, {});
    expect(portal.query('SELECT id, state FROM hunt_runs')).toEqual(
      expect.arrayContaining(inherited),
    );
  });
});

describe('damage', () => {
  test.each([
    ['a state that is cut short', 'state = substr(state, 1, 100)'],
    ['a state of another shape', "state = '{}'"],
    ['a room that does not exist', "state = json_set(state, '$.room', 'MOON')"],
    ['broken receipts', "receipts = '['"],
  ])('with %s, the hunt’s page offers to dismiss it, and the export works', async (_, damage) => {
    const portal = await startPortal();
    const { visitor, path, send } = await startHunt(portal);
    portal.query(`UPDATE hunt_runs SET ${damage}`);
    expect((await exportOf(visitor)).huntRuns).toHaveLength(1);
    expect((await send('commands', { command: 'look' })).status).toBe(409);
    const { status, $ } = await visitor.get(path);
    expect([status, $('h1').text()]).toEqual([409, 'This run cannot be opened']);
    await visitor.submit($('#dismissal form').attr('action'), { confirm: 'yes' });
    expect(portal.query('SELECT id FROM hunt_runs')).toEqual([]);
    expect(portal.takeLog()).toMatch(/Hunt .{6}… cannot be read/);
  });

  test('a finished hunt that is damaged still shows its score', async () => {
    const portal = await startPortal();
    const { type, page } = await startHunt(portal);
    const score = (await type('take all. really go home'))('#score').text();
    portal.query("UPDATE hunt_runs SET state = '{'");
    expect((await page())('#past-result #score').text()).toBe(score);
    expect(portal.takeLog()).toMatch(/cannot be read/);
  });

  test('a damaged reply is left out of the page and the export', async () => {
    const portal = await startPortal();
    const { visitor, type, page } = await startHunt(portal);
    const others = (await type('look'))('.reply').length - 1;
    portal.query("UPDATE hunt_replies SET reply = '{' WHERE number = 1");
    expect((await page())('.reply')).toHaveLength(others);
    expect((await exportOf(visitor)).huntRuns[0].transcript).toHaveLength(others);
  });
});
