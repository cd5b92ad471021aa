import { expect } from 'vitest';
import { starterHouse } from '../../../server/games/hunt/houses/built-in.ts';
import {
  accessibilityFaults,
  browserTest,
  follow,
  openPage,
  press,
  visitAs,
} from '../../support/browser.ts';
import { editing } from '../../support/editing.ts';
import { startPortal } from '../../support/portal.ts';

const saved = (page) => page.locator('#save-state[data-state=saved]').waitFor();
const field = (page, label) => page.getByLabel(label, { exact: true });

/** Presses something that saves first, and then leads to another page. */
async function leaveBy(page, role, name) {
  const control = page.getByRole(role, { name }).first();
  await Promise.all([page.waitForEvent('load'), control.click()]);
}

async function enter(page, room) {
  await leaveBy(page, 'link', 'Floor plan');
  await follow(page.locator('.tile', { hasText: room }));
}

/** Plays the commands in one line each, and waits for each reply. */
async function play(page, commands) {
  for (const command of commands) {
    await page.locator('#command').fill(command);
    await Promise.all([page.waitForResponse(/commands$/), page.keyboard.press('Enter')]);
  }
}

const BARE = {
  version: 1,
  title: 'My house',
  opening: 'Begin.',
  startRoom: 'first',
  list: [],
  rooms: { first: { name: 'Desert', floor: 0, x: 0, y: 0, description: 'Sand.', exits: {} } },
  items: {},
};

browserTest('a tomb is built, broken, mended, published, won and revised', async () => {
  const portal = await startPortal();
  const author = await editing(portal, BARE);
  const page = await openPage(portal, { reducedMotion: 'reduce' });
  await visitAs(page, author.visitor, `${author.path}/edit?view=house`);
  await field(page, 'Title').fill('The Tomb of Nefer');
  await field(page, 'One piece of treasure').fill('amulet');
  await field(page, 'Several pieces of treasure').fill('amulets');

  async function build(where, name) {
    await leaveBy(page, 'link', 'Floor plan');
    await press(page, `Add a room ${where}`);
    await follow(page.locator('.tile', { hasText: 'New room' }));
    await field(page, 'Name of the room').fill(name);
  }
  async function add(what, name) {
    await leaveBy(page, 'button', what);
    await field(page, 'Name').fill(name);
  }
  async function riddle(question, answers) {
    await press(page, 'A question');
    await field(page, 'The question').fill(question);
    await field(page, 'Answers that count').fill(answers);
  }

  await build('north of Desert', 'Passage');
  await add('Add a hiding place', 'urn');
  await field(page, 'What players see as they come in').fill('An urn stands by a [sealed] door.');
  await build('east of Passage', 'Shrine');
  await add('Add a hiding place', 'casket');
  await riddle('Which river feeds Egypt?', 'Nile\nthe river Nile');
  await add('Add treasure', 'scarab');
  await field(page, 'Where it starts').selectOption({ label: 'Hidden in the casket (Shrine)' });
  await build('west of Passage', 'Gallery');
  await build('north of Passage', 'Antechamber');
  await leaveBy(page, 'button', 'Lock the way between Antechamber and Passage');
  await build('on a new storey below', 'Burial chamber');
  await page.getByText('Picture of the room').click();
  await page.getByRole('radio', { name: 'Crypt' }).check();
  await add('Add a hiding place', 'sarcophagus');
  await riddle('Who is the sun god?', 'Ra\nRé');
  await add('Add treasure', 'ankh');
  const place = field(page, 'Where it starts');
  await place.selectOption({ label: 'Hidden in the sarcophagus (Burial chamber)' });

  await enter(page, 'Desert');
  await follow(page.getByRole('link', { name: 'brass key' }));
  await place.selectOption({ label: 'Lying in the Antechamber' });
  const problem = page.locator('#problems [data-problem]', {
    hasText: 'Brass key: Where it starts',
  });
  await problem.waitFor();
  expect(await problem.textContent()).toContain('behind the door that it opens');
  await place.selectOption({ label: 'Hidden in the urn (Passage)' });
  await page.getByText('We played it, and won.').waitFor();
  expect(Object.keys(author.house().rooms)).toHaveLength(6);
  expect(author.house().words).toEqual({ treasure: 'amulet', treasures: 'amulets' });

  await leaveBy(page, 'button', 'Test play');
  await play(page, ['north']);
  await page.getByText('by a [sealed] door').waitFor();
  await page.goto(`${author.path}/edit`);
  await page.getByText('We played it, and won.').waitFor();
  const route = await page.locator('#problems ol li').allTextContents();
  await leaveBy(page, 'button', 'Publish');
  const cover = new URL(page.url()).pathname;

  const stranger = await openPage(portal, { reducedMotion: 'reduce' });
  async function begin() {
    await stranger.goto(cover);
    await leaveBy(stranger, 'button', /^Play/);
  }
  const won = () => stranger.locator('#ending-title', { hasText: 'Victory' }).waitFor();
  await begin();
  await play(stranger, route);
  await won();
  await begin();
  await play(stranger, route.slice(0, 1));

  await page.goto(`${author.path}/edit`);
  await follow(page.locator('.tile', { hasText: 'Shrine' }));
  await follow(page.getByRole('link', { name: 'casket' }));
  await field(page, 'Answers that count').fill('Iteru');
  await leaveBy(page, 'button', 'Publish');
  expect(new URL(page.url()).pathname).toBe(cover);
  expect(author.json()).toContain('Iteru');
  await play(stranger, route.slice(1));
  await won();
});

async function inKitchen(options) {
  const portal = await startPortal();
  const author = await editing(portal, starterHouse());
  const page = await openPage(portal, { reducedMotion: 'reduce', ...options });
  const kitchen = `${author.path}/edit?view=room&room=kitchen`;
  await visitAs(page, author.visitor, kitchen);
  return { portal, author, page, kitchen, text: field(page, 'What players see as they come in') };
}

browserTest(
  'typing outlasts a slow answer, a dead link, another tab and an ended session',
  async () => {
    const { author, page, text } = await inKitchen();
    const stored = () => author.house().rooms.kitchen;

    let release = null;
    const slow = new Promise((resolve) => (release = resolve));
    await page.route('**/edit', (route) => slow.then(() => route.continue()), { times: 1 });
    await Promise.all([page.waitForRequest('**/edit'), text.fill('Steam ')]);
    await text.pressSequentially('and smoke.');
    await field(page, 'Name of the room').fill('Scullery');
    release();
    await saved(page);
    expect(stored()).toMatchObject({ name: 'Scullery', description: 'Steam and smoke.' });

    await page.route('**/edit', (route) => route.abort(), { times: 1 });
    await text.fill('Fog.');
    await page.getByText('Not saved yet').waitFor();
    await press(page, 'Save');
    await saved(page);
    expect(stored().description).toBe('Fog.');

    await page.locator('#undo').press('Enter');
    await page.getByText('Undid').waitFor();
    expect(await text.inputValue()).toBe('Steam and smoke.');

    await (await author.open({ view: 'room', room: 'kitchen' })).post({
      'room-description': 'Theirs.',
    });
    await text.fill('Mine.');
    await page.locator('blockquote', { hasText: 'Theirs.' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, 'Keep mine');
    await saved(page);
    expect(stored().description).toBe('Mine.');

    await page.context().clearCookies();
    await text.fill('Too late.');
    await page.getByText('Not saved yet').waitFor();
    expect([await text.inputValue(), stored().description]).toEqual(['Too late.', 'Mine.']);
  },
);

browserTest('on a tablet, every view fits and passes axe-core, and keys work it', async () => {
  const { author, page, kitchen } = await inKitchen({ viewport: { width: 768, height: 1024 } });
  const plan = `${author.path}/edit`;
  const views = [
    `${kitchen}&kind=item&part=coin`,
    `${plan}?view=room&room=bedroom&kind=container&part=toy_box`,
    `${plan}?view=house`,
    `${plan}?view=delete&kind=room&part=bedroom`,
    `${plan}?view=move&room=bedroom`,
    plan,
  ];
  for (const view of views) {
    await page.goto(view);
    expect(await accessibilityFaults(page), view).toEqual([]);
  }

  const verdict = await page.locator('#verdict').boundingBox();
  expect(verdict.y + verdict.height).toBeLessThanOrEqual(1024);
  expect(await page.locator('#save').isVisible()).toBe(false);
  await page.getByText('List of rooms').press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').textContent()).toBe('Bedroom');

  await page.getByRole('button', { name: 'Add a room east of Kitchen' }).press('Enter');
  await page.locator('.tile:focus', { hasText: 'New room' }).waitFor();
  await page.getByRole('button', { name: 'Add a room west of Kitchen' }).dblclick();
  await page.getByText('Finished adding the New room 2').waitFor();
  expect(Object.keys(author.house().rooms)).toHaveLength(5);

  await page.goto(kitchen);
  const text = field(page, 'What players see as they come in');
  await text.fill('Steam and smoke. '.repeat(60));
  expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await field(page, 'Name of the room').press('Enter');
  await leaveBy(page, 'link', 'The house');
  await field(page, 'Wind').check();
  await saved(page);
  await leaveBy(page, 'checkbox', 'Wind');
  await leaveBy(page, 'link', 'Keep it');
  expect(await field(page, 'Wind').isChecked()).toBe(true);
});

browserTest('without scripts, the Save button shows', async () => {
  const { page } = await inKitchen({ javaScriptEnabled: false });
  expect(await page.locator('#save').isVisible()).toBe(true);
});
