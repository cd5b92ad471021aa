import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { RADLEY_FOLDER, readHouse } from '../../server/games/hunt/houses/folder.ts';
import { HOUSES_CACHED, Revisions, revisionOf } from '../../server/games/hunt/play/revisions.ts';
import { databaseIn } from '../../server/main/data-folder.ts';
import { furnishedPortal } from '../support/furnished.ts';
import { huntWith } from '../support/houses.ts';
import { startHunt } from '../support/hunter.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';

const RADLEY = JSON.stringify(readHouse(RADLEY_FOLDER).document);
const withPorchCalled = (name) => JSON.parse(RADLEY.replaceAll('"Front Porch"', `"${name}"`));

const roomOn = ($) => $('[data-room]').text();
const revisionCount = (portal) => portal.query('SELECT id FROM hunt_revisions').length;

/** A portal whose host can rename a room in the house's files and restart. */
async function editablePortal(env) {
  let house = JSON.parse(RADLEY);
  const portal = await startPortal({
    env,
    games: [huntWith(() => ({ written: { radley: house } }))],
  });
  async function renamePorch(name) {
    house = withPorchCalled(name);
    await portal.restart();
  }
  return { portal, renamePorch };
}

describe('after the house is changed', () => {
  test('a run goes on in the house that it began in, and a new run has the new one', async () => {
    const { portal, renamePorch } = await editablePortal();
    const before = await startHunt(portal);
    await renamePorch('Veranda');
    const after = await startHunt(portal);
    expect(roomOn(await before.type('north'))).toBe('Front Porch');
    expect(roomOn(await after.type('north'))).toBe('Veranda');
  });

  test('an older save cannot be loaded into a new run, whose button opens it as its own', async () => {
    const { portal, renamePorch } = await editablePortal();
    const { visitor, path, type } = await startHunt(portal);
    await type('north. save porch');
    await visitor.submit(`${path}/dismiss`, { confirm: 'yes' });
    await renamePorch('Veranda');

    const $ = await (await startHunt(portal, {}, visitor)).type('load porch');
    expect($('.reply').last().text()).toContain('another version of the house');
    expect($('#status').text()).not.toContain('practice');
    const opened = await visitor.submit($('#slots [data-save=porch] form').attr('action'));
    expect(roomOn(opened.$)).toBe('Front Porch');
  });

  test('a run whose house is damaged can be dismissed, and other runs play on', async () => {
    const { portal, renamePorch } = await editablePortal();
    const { visitor, path } = await startHunt(portal);
    portal.query("UPDATE hunt_revisions SET document = x'00'");
    await renamePorch('Veranda');
    expect((await visitor.get(path)).$('h1').text()).toBe('This run cannot be opened');
    expect(roomOn(await (await startHunt(portal, {}, visitor)).type('north'))).toBe('Veranda');
    await visitor.submit(`${path}/dismiss`, { confirm: 'yes' });
    expect(revisionCount(portal)).toBe(1);
    expect(portal.takeLog()).toMatch(/cannot be read/);
  });

  test('a released run and save keep the house that the upgrade found', async () => {
    const { portal: upgraded, facts, guest } = await furnishedPortal('schema-13.sqlite');
    const { portal, renamePorch } = await editablePortal({ DATA_DIR: copyOf(upgraded) });
    await renamePorch('Veranda');
    const visitor = portal.visitor();
    for (const cookie of guest.jar) visitor.jar.set(...cookie);
    const type = async (command) =>
      (await visitor.submit(`${facts.hunt.path}/commands`, { command })).$;
    expect(roomOn(await type('look'))).toBe('Front Porch');
    expect(roomOn(await type('load gate'))).not.toBe('Front Porch');
    expect(roomOn(await type('north'))).toBe('Front Porch');
  });
});

describe('a revision', () => {
  test('is stored once for all of its runs, compressed', async () => {
    const portal = await startPortal();
    await startHunt(portal);
    await startHunt(portal);
    const [{ document }, ...others] = portal.query('SELECT document FROM hunt_revisions');
    expect(others).toEqual([]);
    expect(gunzipSync(document).toString()).toBe(RADLEY);
    expect(document.length).toBeLessThan(RADLEY.length / 2);
  });

  test('is deleted with its last run or save, and stored again for the next', async () => {
    const portal = await startPortal();
    const { visitor, path, type } = await startHunt(portal);
    await type('save gate');
    await visitor.submit(`${path}/dismiss`, { confirm: 'yes' });
    expect([portal.query('SELECT id FROM hunt_runs'), revisionCount(portal)]).toEqual([[], 1]);
    const [{ id }] = portal.query('SELECT id FROM hunt_saves');
    await visitor.submit(`/hunt/saves/${id}/delete`);
    expect(revisionCount(portal)).toBe(0);
    await startHunt(portal, {}, visitor);
    expect(revisionCount(portal)).toBe(1);
  });

  test('is deleted when its last save is replaced', async () => {
    const { portal, renamePorch } = await editablePortal();
    const { visitor, path, type } = await startHunt(portal);
    await type('save gate');
    await visitor.submit(`${path}/dismiss`, { confirm: 'yes' });
    await renamePorch('Veranda');
    const next = await startHunt(portal, {}, visitor);
    expect(revisionCount(portal)).toBe(2);
    await next.type('really save gate');
    expect(revisionCount(portal)).toBe(1);
  });

  test('is in no export, and is deleted with the last player who uses it', async () => {
    const portal = await startPortal();
    const [first, second] = [await startHunt(portal), await startHunt(portal)];
    await first.type('save gate');
    expect((await first.visitor.get('/account/export')).html).not.toMatch(/revision|Attic/i);
    await first.visitor.submit('/account/delete', { confirm: 'yes' });
    expect(revisionCount(portal)).toBe(1);
    await second.visitor.submit('/account/delete', { confirm: 'yes' });
    expect(revisionCount(portal)).toBe(0);
  });

  test('counts towards the allowance of a finished run that has it to itself', async () => {
    const portal = await startPortal();
    for (let run = 0; run < 2; run++) {
      await (await startHunt(portal, { seed: '1' })).type('take all. really go home');
    }
    const [alone, shared] = portal.query('SELECT kept_bytes FROM hunt_runs ORDER BY rowid');
    const [{ document }] = portal.query('SELECT document FROM hunt_revisions');
    expect(alone.kept_bytes - shared.kept_bytes).toBe(document.length);
  });

  test('is read once while it is in use, and again after enough others', () => {
    const { gzipped, content } = revisionOf(withPorchCalled('Veranda'));
    const reads = [];
    const documentOf = (id) => reads.push(id) && gzipped;
    const revisions = new Revisions(
      { documentOf, add() {}, pinOlderRows() {} },
      revisionOf(JSON.parse(RADLEY)),
    );
    expect(revisions.get('first')).toBe(revisions.get('first'));
    for (let id = 0; id < HOUSES_CACHED; id++) revisions.keep({ id: `${id}`, gzipped, content });
    for (const id of ['0', 'first']) revisions.get(id);
    expect(reads).toEqual(['first', 'first']);
  });
});

/** A data folder with a consistent copy of this portal's database. */
function copyOf(portal) {
  const folder = scratchFolder();
  portal.query('VACUUM INTO ?', databaseIn(folder));
  return folder;
}
