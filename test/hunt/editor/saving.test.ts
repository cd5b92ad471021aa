import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_UNDOS } from '../../../db/hunt/drafts.ts';
import { builtInHouses, starterHouse } from '../../../server/games/hunt/houses/built-in.ts';
import { editing } from '../../support/editing.ts';
import { startPortal } from '../../support/portal.ts';
import { sweep } from '../../support/sweep.ts';

const KITCHEN = { view: 'room', room: 'kitchen' };
const RADLEY = builtInHouses().written.radley.document;

const starter = async () => editing(await startPortal(), starterHouse());

test('saving a copied house’s pages untouched changes nothing, and one field changes one', async () => {
  const author = await editing(await startPortal(), RADLEY);
  const before = author.json();
  await (await author.open({ view: 'house' })).post();
  for (const [id, { room, lock }] of Object.entries(RADLEY.containers)) {
    if (lock) await (await author.open({ view: 'room', room, kind: 'container', part: id })).post();
  }
  expect(author.json()).toBe(before);

  const tab = await author.open({ view: 'room', room: 'FOYER', kind: 'door', part: 'front_door' });
  expect(tab.$('#thing .kept').text()).toContain('ready-made replies');
  await tab.post({ 'thing-description': 'Green.' });
  const expected = structuredClone(RADLEY);
  expected.doors.front_door.description = 'Green.';
  expect(author.house()).toEqual(expected);
});

test('two tabs that change different things both get their way', async () => {
  const author = await starter();
  const [one, other] = [await author.open(KITCHEN), await author.open(KITCHEN)];
  await one.post({ 'room-name': 'Scullery' });
  await other.post({ 'room-description': 'Steam.' });
  expect(author.house().rooms.kitchen).toMatchObject({ name: 'Scullery', description: 'Steam.' });
});

test.each([
  ['Keep mine', 'Mine.'],
  ['Keep the other', 'Theirs.'],
])('a clash shows both texts until she presses %s', async (choice, kept) => {
  const author = await starter();
  const [one, other] = [await author.open(KITCHEN), await author.open(KITCHEN)];
  await other.post({ 'room-description': 'Theirs.' });
  await one.post({ 'room-description': 'Mine.' });
  await one.press('Add scenery');
  expect(one.status).toBe(409);
  expect([one.value('room-description'), one.$('blockquote').text()]).toEqual(['Mine.', 'Theirs.']);
  await one.press(choice);
  expect(author.house().rooms.kitchen.description).toBe(kept);
  expect(one.$('#save-state').text()).toContain('Everything is saved');
});

test('words about something that another tab has deleted are handed back', async () => {
  const author = await starter();
  const cat = { ...KITCHEN, kind: 'scenery', part: 'cat' };
  const [one, other] = [await author.open(cat), await author.open({ ...cat, view: 'delete' })];
  await other.press('Delete it');
  const before = author.json();
  await one.post({ 'thing-description': 'A long purr.' });
  expect(one.value('thing-description')).toBe('A long purr.');
  expect(one.alerts()).toContain('Another tab has deleted');
  expect(author.json()).toBe(before);
});

test('a tab that is behind neither undoes nor deletes until it has caught up', async () => {
  const author = await starter();
  const undoing = await author.open();
  const deleting = await author.open({ view: 'delete', kind: 'room', part: 'bedroom' });
  await (await author.open(KITCHEN)).post({ 'room-name': 'Scullery' });
  const before = author.json();
  expect((await undoing.press('Undo')).status).toBe(409);
  expect((await deleting.press('Delete it')).status).toBe(409);
  expect(author.json()).toBe(before);
  await deleting.press('Delete it');
  expect(Object.keys(author.house().rooms)).toEqual(['garden', 'kitchen']);
});

test.each([true, false])('unticking a surprise asks first (script: %s)', async (hasScript) => {
  const author = await editing(await startPortal(), RADLEY);
  const tab = await author.open({ view: 'house' }, { hasScript });
  await tab.post({ 'house-features-rats': [], 'house-title': 'Quiet' });
  expect(tab.$('#question h2').text()).toBe('Delete “Rats”?');
  expect(author.house()).toEqual({ ...RADLEY, title: 'Quiet' });
  await tab.press('Delete it');
  expect(author.house().features).not.toHaveProperty('rats');
  await tab.post({ 'house-features-rats': 'on' });
  expect(author.house().features).toHaveProperty('rats');
});

test('a refused field keeps what was typed, and the others are saved', async () => {
  const author = await starter();
  const long = 'word '.repeat(900).trim();
  const tab = await author.open(KITCHEN);
  await tab.post({ 'room-name': 'garden', 'room-description': long, 'room-wayIn': 'on' });
  expect(tab.status).toBe(422);
  expect([tab.value('room-name'), tab.value('room-description')]).toEqual(['garden', long]);
  expect(tab.alerts()).toMatch(/has that name.*4,000 letters/s);
  expect(author.house().rooms.kitchen).toMatchObject({ name: 'Kitchen', wayIn: 'south' });
});

test('a full house refuses another thing, and still saves what was typed', async () => {
  const house = structuredClone(starterHouse());
  const author = await editing(await startPortal(), house);
  const scenery = Array.from({ length: 283 }, (_, n) => ({
    name: `pot ${n}`,
    description: 'A pot.',
  }));
  house.rooms.garden.scenery.push(...scenery);
  author.rewrite(house);
  const tab = await (await author.open(KITCHEN)).press('Add scenery', { 'room-name': 'Scullery' });
  expect(tab.alerts()).toContain('300 things');
  expect(author.house().rooms.kitchen.name).toBe('Scullery');
});

test('undo outlasts a restart, takes back a spell of typing at once, and is bounded', async () => {
  const portal = await startPortal();
  const author = await editing(portal, starterHouse());
  const tab = await author.open({ view: 'house' }, { hasScript: true });
  for (const title of ['T', 'To', 'Tomb']) await tab.post({ 'house-title': title });
  await portal.restart();
  await tab.press('Undo');
  expect(author.house().title).toBe(starterHouse().title);

  for (let count = 0; count < MAX_UNDOS + 2; count++) {
    portal.clock.advance(20_000);
    await tab.post({ 'house-title': `Tomb ${count}` });
  }
  expect(portal.query('SELECT count(*) AS n FROM hunt_draft_undos')).toEqual([{ n: MAX_UNDOS }]);
});

test('an unfinished draft is kept, and each problem leads to its field', async () => {
  const author = await starter();
  const box = await author.open({
    view: 'room',
    room: 'bedroom',
    kind: 'container',
    part: 'toy_box',
  });
  await box.post({ 'lock-riddles-0-answers': ' ' });
  const cat = await author.open({ ...KITCHEN, kind: 'scenery', part: 'cat' });
  await cat.post({ 'thing-description': '' });
  const problems = await author.problems();
  expect(problems.map(({ href }) => href.split('#')[1]).sort()).toEqual([
    'lock-riddles-0-answers',
    'thing-description',
  ]);
  for (const { href } of problems) {
    expect((await cat.go(href)).value(href.split('#')[1])).toBe('');
  }
});

test('without a script, a chosen clue goes on the end of its text', async () => {
  const author = await starter();
  const tab = await author.open({ ...KITCHEN, kind: 'scenery', part: 'table' });
  await tab.post({
    'thing-description': 'It is',
    'add:thing-description': '«where the gold coin is»',
  });
  expect(author.house().rooms.kitchen.scenery[1].description).toBe('It is {clue:coin}');
});

const AWKWARD = [
  '',
  '  ',
  '7',
  'cat',
  '__proto__',
  'constructor',
  '<img src=x onerror=alert(1)>"\'',
  '[quit|quit] {clue:key} {piece:toy_box:0} \\',
  '# $& $1 (.*',
  '«where the brass key is»',
  'Ünïcödé “curly” 猫 قطة 🐈',
  'two\r\n\r\nlines\0',
  'W'.repeat(5000),
];

test.each(sweep(30, 3))(
  'random edits lose no draft, and undo takes each back (seed %i)',
  async (seed) => {
    const portal = await startPortal();
    const author = await editing(portal, seed % 3 === 2 ? RADLEY : starterHouse());
    const tabs = [await author.open(), await author.open(KITCHEN, { hasScript: true })];
    const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1000 });
    const pick = (list) => list[draws.pop() % list.length];
    const history = [author.json()];
    const undos = () => portal.query('SELECT count(*) AS n FROM hunt_draft_undos')[0].n;

    function typing({ $ }) {
      const controls = $('[data-field]')
        .find('input:not([type=hidden]), textarea, select')
        .toArray();
      const names = [...new Set(controls.map(({ attribs }) => attribs.name))];
      if (names.length === 0) return {};
      const name = pick(names);
      const offered = $(
        `[name="${name}"] option, [name="${name}"]:is([type=radio], [type=checkbox])`,
      );
      const values = offered.toArray().map(({ attribs }) => attribs.value ?? 'on');
      return { [name]: pick(values.length > 0 ? [...values, []] : AWKWARD) };
    }

    for (let step = 0; step < 120 && history.length <= 30; step++) {
      const tab = pick(tabs);
      const [presses, links] = [
        tab.$('#desk [name=press]:not(#undo)').toArray(),
        tab.$('#desk a[href^="/"]').toArray(),
      ];
      const move = pick(['type', 'type', 'press', 'press', 'follow', 'follow']);
      const before = undos();
      portal.clock.advance(20_000);
      if (move === 'type') await tab.post(typing(tab));
      else if (move === 'press' && presses.length > 0)
        await tab.post({}, pick(presses).attribs.value);
      else await tab.go(pick(links).attribs.href);

      expect([200, 409, 422]).toContain(tab.status);
      expect(tab.$('#desk').length).toBe(1);
      expect(tab.$('[onerror]').length).toBe(0);
      // A press may first save a field that had been refused, which is a change of its own.
      const changes = undos() - before;
      if (changes === 0) expect(author.json()).toBe(history.at(-1));
      else history.push(...Array(changes - 1), author.json());
    }

    expect(history.length).toBeGreaterThan(10);
    const tab = await author.open({ view: 'house' });
    for (const { href } of (await author.problems()).slice(0, 5)) {
      expect((await tab.go(href)).$(`#${href.split('#')[1]}`).length, href).toBe(1);
    }
    for (const json of history.reverse().slice(1)) {
      await tab.press('Undo');
      if (json) expect(author.json()).toBe(json);
    }
  },
);

test('a problem speaks of a missing clue in the editor’s words, not a file’s', async () => {
  const document = JSON.parse(JSON.stringify(RADLEY).replaceAll('{piece:study_safe:0}', 'ink'));
  const author = await editing(await startPortal(), document);
  const text = (await author.problems()).map((problem) => problem.text).join();
  expect(text).toMatch(/Nothing shows «.+ for the .*safe»/);
  expect(text).not.toContain('study_safe');
});
