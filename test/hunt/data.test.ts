import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { huntRunStore } from '../../db/hunt/runs.ts';
import { openStorage } from '../../db/storage.ts';
import { RADLEY_FOLDER, readHouse } from '../../server/games/hunt/houses/folder.ts';
import { paths } from '../../server/platform/paths.ts';
import { StartupError } from '../../server/platform/refusal.ts';
import { startHunt, storedRun } from '../support/hunter.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';

function loadWithRooms(edit) {
  const folder = scratchFolder();
  cpSync(RADLEY_FOLDER, folder, { recursive: true });
  const file = join(folder, 'rooms.json');
  writeFileSync(file, edit(readFileSync(file, 'utf8')));
  return () => readHouse(folder).document;
}

test('a mistake in the content stops the start, naming the file and the field', () => {
  const load = loadWithRooms((json) => json.replace('"floor": 0', '"floor": "ground"'));
  expect(load).toThrow(StartupError);
  expect(load).toThrow(/rooms\.json.*STREET-01\.floor/);
});

test('content that is not JSON is named too', () => {
  expect(loadWithRooms((json) => `${json},`)).toThrow(/rooms\.json: Line \d+: there is more after/);
});

test('content saved by a Windows editor loads', () => {
  expect(loadWithRooms((json) => `\ufeff${json.replaceAll('\n', '\r\n')}`)).not.toThrow();
});

test('a run is exported without its secrets, and can change hands', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  await hunt.type('open mailbox');
  const { visitor: heir } = await startHunt(portal);
  const [from, to] = portal.query('SELECT id FROM players ORDER BY id').map(({ id }) => id);

  const storage = openStorage(join(portal.dataDir, 'curfew.sqlite'), paths.migrations);
  const exported = JSON.stringify([...storage.open(huntRunStore).exportFor(from)]);
  storage.open(huntRunStore).reassign(from, to);
  storage.close();

  expect(exported).toContain('open mailbox');
  expect(exported).not.toMatch(/seed|random|hiddenIn|places/);
  expect(storedRun(portal, hunt.path)).toHaveProperty('hiddenIn');
  expect((await heir.get('/hunt')).$('#unfinished a')).toHaveLength(2);
});
