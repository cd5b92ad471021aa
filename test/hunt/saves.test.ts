import { expect, test } from 'vitest';
import { startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { ranking, scorekeeper } from '../support/results.ts';

const OWL = { username: 'owl', password: 'a long password' };

const lastReply = ($) => $('#transcript [data-outcome]').last().text();
const namesOn = ($) =>
  $('[data-save] bdi')
    .toArray()
    .map((name) => $(name).text());
const loadPathOf = async (visitor) => (await visitor.get('/hunt')).$('#saves form').attr('action');
const giveUp = async (hunt) => (await hunt.type('go home')) && hunt.type('yes');

test('a save made and loaded by the buttons outlives a restart, and its name stays text', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  const name = '<b>Zoë’s "x"</b> &';
  await hunt.visitor.submit(`${hunt.path}/saves`, { name: ` ${name} ` });
  await portal.restart();
  const $ = await hunt.type('north');
  expect(namesOn($)).toEqual([name]);
  expect(namesOn((await hunt.visitor.get('/hunt')).$)).toEqual([name]);

  const loaded = await hunt.type($('#slots button').first().attr('value'));
  expect(lastReply(loaded)).toContain(`Loaded “${name}”. This hunt is practice`);
  expect(loaded('[data-room]').attr('data-room')).toBe('STREET-01');
  expect(loaded('#transcript b, #slots b')).toHaveLength(0);
});

test('a name that is too long is refused, and nothing happens', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  const before = storedRun(portal, hunt.path);
  const { status, html } = await hunt.visitor.post(`${hunt.path}/saves`, { name: 'x'.repeat(25) });
  expect([status, html]).toEqual([422, expect.stringContaining('24 characters')]);
  expect(storedRun(portal, hunt.path)).toEqual(before);
});

test.each([
  ['undoing', {}, ['north', 'undo']],
  ['loading', {}, ['save', 'load', 'first']],
  ['a chosen seed', { seed: '7' }, []],
  ['untimed play', { untimed: 'true' }, []],
])('%s makes a hunt practice, and the page says so', async (_, fields, commands) => {
  const hunt = await startHunt(await startPortal(), fields);
  for (const command of commands) await hunt.type(command);
  expect((await hunt.page())('#transcript').text()).toContain('stays off the leaderboard');
  await hunt.type('take all');
  expect((await giveUp(hunt))('#placing').text()).toContain('This was practice');
  expect(ranking(await hunt.visitor.get('/leaderboards/hunt?board=normal'))).toEqual([]);
});

test('a hunt that was only saved gets its place on the board, and among its player’s bests', async () => {
  const portal = await startPortal();
  const rival = scorekeeper(portal);
  rival.hunt(rival.addPlayer('Moth'), 9000);
  const hunt = await startHunt(portal);
  await hunt.type('take all. save');
  const $ = await giveUp(hunt);
  expect($('#placing').text()).toContain('A new best! Rank 2 on Normal');
  const bests = (await hunt.visitor.get('/hunt')).$('[data-house=radley] [data-best]');
  expect(bests.text()).toBe(`Best ${$('#score').text()}, rank 2`);
});

test('loading a save as a hunt of its own makes practice of the hunt that it came from', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  await hunt.type('north. save porch');
  const copy = await hunt.visitor.submit(await loadPathOf(hunt.visitor));
  expect(copy.location).not.toBe(hunt.path);
  expect(copy.$('[data-room]').attr('data-room')).toBe('FRONT-PORCH');
  expect(storedRun(portal, copy.location).practice).toBe(true);
  expect(lastReply(await hunt.page())).toContain('practice');
});

test('a hunt that has been restarted is not harmed by its earlier saves', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  await hunt.type('save. restart');
  await hunt.type('yes');
  await hunt.visitor.submit(await loadPathOf(hunt.visitor));
  expect(storedRun(portal, hunt.path).practice).toBe(false);
});

test('nobody else can see, load or delete a save', async () => {
  const portal = await startPortal();
  const owner = await startHunt(portal);
  await owner.type('save secret');
  const load = await loadPathOf(owner.visitor);
  const erase = load.replace('load', 'delete');
  const other = await startHunt(portal);
  await other.type('save mine');

  expect(lastReply(await other.type('load secret'))).toContain('no save called');
  for (const path of [load, erase, `${owner.path}/saves`]) {
    expect((await other.visitor.post(path)).status).toBe(404);
  }
  expect(namesOn((await other.visitor.get('/hunt')).$)).toEqual(['mine']);
  expect(namesOn(await owner.page())).toEqual(['secret']);
  expect(namesOn((await owner.visitor.submit(erase)).$)).toEqual([]);
});

test('a damaged save is refused, and the hunt goes on counting', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  await hunt.type('save gate');
  portal.query("UPDATE hunt_saves SET state = '{}'");
  expect(lastReply(await hunt.type('load gate'))).toContain('damaged');
  expect((await hunt.visitor.post(await loadPathOf(hunt.visitor))).status).toBe(409);
  expect(storedRun(portal, hunt.path).practice).toBe(false);
});

test('signing in keeps every save, an export lists them, and deletion removes them', async () => {
  const portal = await startPortal();
  const account = await startHunt(portal);
  await account.type('save Ant. save Bat. save Cat');
  await account.visitor.submit('/account', OWL);
  const guest = await startHunt(portal);
  await guest.type('north. save ant');
  await guest.visitor.submit('/sign-in', OWL);
  expect((await account.type('load ant 2'))('[data-room]').attr('data-room')).toBe('FRONT-PORCH');

  const { huntSaves } = JSON.parse((await account.visitor.get('/account/export')).html);
  expect(huntSaves.map(({ name }) => name)).toEqual(['Ant', 'Bat', 'Cat', 'ant 2']);
  expect(Object.keys(huntSaves[0])).toEqual(['name', 'detail', 'savedAt']);
  await account.visitor.submit('/account/delete', { confirm: 'yes', current: OWL.password });
  expect(portal.query('SELECT * FROM hunt_saves')).toEqual([]);
});

test('hours of moving, saving, loading and undoing do not grow what is stored', async () => {
  const portal = await startPortal({ env: { RATE_LIMIT: 'off' } });
  const hunt = await startHunt(portal, { seed: '1', untimed: 'true' });
  const pacing = 'n. s. take all. drop all. '.repeat(3);
  async function largestOver(rounds) {
    let largest = 0;
    for (let round = 0; round < rounds; round++) {
      await hunt.send('commands', {
        command: `overwrite gate. load gate. ${pacing}undo. drop all`,
      });
      portal.clock.advance(300_000);
      const [{ size }] = portal.query(
        'SELECT length(r.state) + length(s.state) AS size FROM hunt_runs r, hunt_saves s',
      );
      largest = Math.max(largest, size);
    }
    return largest;
  }
  await hunt.type('save gate');
  const early = await largestOver(10);
  expect(await largestOver(40)).toBeLessThan(early * 1.1);
  expect(storedRun(portal, hunt.path).undo).toHaveLength(10);
});

test('a paused hunt’s page and polls hold nothing of the room, until it resumes', async () => {
  const hunt = await startHunt(await startPortal());
  await hunt.type('look');
  const answers = [
    await hunt.send('pause', { paused: 'true', after: '0' }),
    await hunt.visitor.get(hunt.path),
    await hunt.visitor.get(`${hunt.path}/changes?status=running&after=0`),
  ];
  for (const { html } of answers) expect(html).not.toMatch(/mailbox|Milky Way/i);
  expect((await hunt.send('pause', { paused: 'false', after: '0' })).html).toContain('mailbox');
});

test('a double click in the Saves dialog acts once', async () => {
  const hunt = await startHunt(await startPortal());
  async function doubleClick(selector) {
    const $ = await hunt.page();
    const button = $(`#saves ${selector}`);
    const form = button.attr('form') ? $(`#${button.attr('form')}`) : button.closest('form');
    const fields = {
      nonce: form.find('[name=nonce]').val() ?? '',
      command: button.attr('value') ?? '',
    };
    await hunt.visitor.submit(form.attr('action'), fields);
    return (await hunt.visitor.submit(form.attr('action'), fields)).$;
  }

  expect(lastReply(await doubleClick('.saves__new button'))).toContain('Saved as “Street”');
  await hunt.type('take hersheys. north');
  expect((await doubleClick('[value=undo]'))('#inventory [data-item]')).toHaveLength(1);
  expect(
    (await doubleClick('[value^=load]'))('#transcript')
      .text()
      .match(/Loaded/g),
  ).toHaveLength(1);
});
