import { expect, test } from 'vitest';
import { z } from 'zod';
import { fileOf, houseIn } from '../../server/games/hunt/editor/house-file.ts';
import { builtInHouses } from '../../server/games/hunt/houses/built-in.ts';
import { DIFFICULTIES, generateHouse, validate } from '../../server/games/hunt/rules/index.ts';
import { integer, pick, seedRandom } from '../../server/games/kit/random.ts';
import { Refusal } from '../../server/platform/refusal.ts';
import { hiddenFieldsOf } from '../support/every-form.ts';
import { largestHouse } from '../support/largest-house.ts';
import { startPortal } from '../support/portal.ts';
import { sweepSize } from '../support/sweep.ts';
import { tomb } from './rules/strangers.ts';

const IMPORT = '/hunt/houses/import';
const { written, library } = builtInHouses();
const exported = (house) => fileOf(house, 'http://localhost');
const FILE = exported(tomb());

test.each(Object.keys(written))('%s comes back from its file the same', (id) => {
  const file = exported(written[id].document);
  expect(file).not.toContain('"unfinished"');
  expect(houseIn(file)).toEqual(written[id].document);
});

test('so do generated houses, the largest house and an unfinished draft', () => {
  const generated = Array.from({ length: sweepSize(100, 8) }, (_, seed) =>
    generateHouse(library, { seed, difficulty: DIFFICULTIES[seed % 4] }),
  );
  const unfinished = tomb((house) => {
    Object.assign(house, { title: '', list: [], startRoom: 'gone' });
    house.containers.chest.lock.riddles[0].answers = [];
  });
  for (const house of [...generated, largestHouse(), unfinished]) {
    expect(houseIn(exported(house))).toEqual(house);
  }
});

test('line ends, comments, trailing commas and loosely typed references change nothing', () => {
  const typed = FILE.replace('"startRoom": "hall",', '"startRoom": " Hall", // the way in')
    .replace('"north": "tomb"', '/* up */ "North": "TOMB",')
    .replace('container:chest', 'Container: Chest')
    .replace('{piece:chest:0}', '{Piece: CHEST : 0}')
    .replace('"riddle"', '"Riddle "')
    .replaceAll('\n', '\r\n');
  expect(houseIn(typed)).toEqual(tomb());
});

test.each([
  ['Line 4: “title” is given twice.', FILE.replace('"title"', '"title": "A", "title"')],
  [
    'Line 3, version: Version 2 is from a newer release',
    FILE.replace('"version": 1', '"version": 2'),
  ],
  ['Line 5: a comma is missing.', FILE.replace('"Tomb",', '"Tomb"')],
  ['Line 4: “Tomb” is not JSON', FILE.replace('"Tomb"', '“Tomb”')],
  ['Line 6, startRoom: There is no “hal” among the rooms.', FILE.replace('"hall"', '"hal"')],
  [
    'Line 13, rooms.hall.floor: The floor of the Hall must be a number.',
    FILE.replace('"floor": 0', '"floor": "0"'),
  ],
  [
    'Line 5, openning: The house has a field called “openning”',
    FILE.replace('opening', 'openning'),
  ],
  ['“__proto__” cannot be used', FILE.replace('"hall": {', '"__proto__": {')],
  ['Line 1: brackets are nested too deeply.', '['.repeat(1_000_000)],
  ['far more than a house can', `[${'0,'.repeat(500_000)}]`],
  ['not a house', '[]'],
  [
    '60 rooms at most',
    exported({ ...largestHouse(), rooms: { ...largestHouse().rooms, ...tomb().rooms } }),
  ],
])('a file is refused with: %s', (message, file) => {
  expect(() => houseIn(file)).toThrow(message);
});

test('a damaged file is refused, or opens as a house that can be checked', () => {
  const scraps = [
    '',
    '"',
    '[]',
    '{}',
    'null',
    '0',
    '1e999',
    '""',
    ',',
    '\\',
    '/*',
    '"toString"',
    'true',
  ];
  const outcomes = new Set();
  for (let seed = 0; seed < sweepSize(5000, 500); seed++) {
    const random = seedRandom(seed);
    const tokens = FILE.split(/("[^"]*"|\d+|\[[^[\]{}]*\]|\{[^[\]{}]*\})/);
    for (let n = integer(random, 1, 2); n > 0; n--) {
      tokens[integer(random, 0, tokens.length - 1)] = pick(random, [
        ...scraps,
        pick(random, tokens),
      ]);
    }
    try {
      validate(houseIn(tokens.join('')));
      outcomes.add('opened');
    } catch (error) {
      expect(error, `seed ${seed}`).toBeInstanceOf(Refusal);
      outcomes.add('refused');
    }
  }
  expect(outcomes.size).toBe(2);
});

test('an author opens a file and downloads it again, and nobody else can', async () => {
  const portal = await startPortal();
  const author = portal.visitor();
  const house = { ...tomb(), title: '../Ra’s "Tómb"\r\n' };
  const { status, location } = await author.upload(IMPORT, `\ufeff${exported(house)}`);
  expect(status).toBe(303);
  expect((await author.get(location)).status).toBe(200);

  const address = location.replace(/edit$/, 'export');
  const { html, headers } = await author.get(address);
  expect(headers['content-disposition']).toBe('attachment; filename="ras-tomb-house.json"');
  const { $schema, ...document } = JSON.parse(html);
  expect(document).toEqual(house);
  expect((await portal.visitor().get(address)).status).toBe(404);

  const schema = z.fromJSONSchema(JSON.parse((await author.get(new URL($schema).pathname)).html));
  for (const { document } of Object.values(written)) {
    expect(schema.safeParse(JSON.parse(exported(document))).error).toBeUndefined();
  }
  expect(schema.safeParse({ ...house, rooms: 3 }).success).toBe(false);
});

test('a double click opens one draft, and a bad upload none', async () => {
  const portal = await startPortal();
  const author = portal.visitor();
  const stamp = hiddenFieldsOf(await author.get('/hunt/houses'), IMPORT);
  const [first, second] = await Promise.all([1, 2].map(() => author.upload(IMPORT, FILE, stamp)));
  expect(second.location).toBe(first.location);

  for (const [file, cause] of [
    ['', 'Choose a house file'],
    [Buffer.from(FILE.replace('Sand', 'Café'), 'latin1'), 'not UTF-8'],
    [' '.repeat(2 ** 21), '2 MB at most'],
  ]) {
    const { status, html } = await author.upload(IMPORT, file);
    expect([status, html]).toEqual([422, expect.stringContaining(cause)]);
  }
  const garbled = await author.post(
    IMPORT,
    {},
    { 'content-type': 'multipart/form-data; boundary=x' },
  );
  expect(garbled.status).toBe(422);
  expect(portal.query('SELECT id FROM hunt_drafts')).toHaveLength(1);
});
