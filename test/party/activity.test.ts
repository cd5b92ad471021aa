import { expect, test, vi } from 'vitest';
import { GAMES } from '../../server/main/games.ts';
import { Refusal } from '../../server/platform/refusal.ts';
import { guessingGame } from '../support/guessing-game.ts';
import { textOf } from '../support/matches.ts';
import { eventually, openRoom, watchRoom } from '../support/rooms.ts';

const DESERTED_MS = 62 * 60_000;

const LIGHTS_OUT_WORDS =
  /lights.?out|pillow|bunk|cabin|camper|\bmatch|\bbots?\b|\bbed\b|whisper|heart|counselor|arena/i;

/** A room of the guessing game, on a portal that has the usual games too. */
async function guessingRoom(names, { others = GAMES, ...options } = {}) {
  const { create, sessions } = guessingGame(options);
  const room = await openRoom(names, { game: 'nearest', games: [...others, create] });
  return { ...room, sessions };
}

/** A start that waits until the test lets it go. */
function slowStart() {
  let finish = null;
  const held = new Promise((resolve) => {
    finish = resolve;
  });
  const beforeStart = vi.fn(() => held);
  return { beforeStart, finish, begun: () => eventually(() => expect(beforeStart).toBeCalled()) };
}

test('a second game plays a round in a room, with no word of Lights Out on its pages', async () => {
  const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus'];
  const { portal, path, code, people, sessions, start } = await guessingRoom(names, { others: [] });
  const [ada, ben, cy] = people;
  const gus = people[6];
  const pages = await Promise.all(people.map((person) => watchRoom(person, path)));
  const seen = [];
  async function lookAround() {
    for (const person of [ada, ben, gus, portal.visitor()])
      seen.push((await person.get(path)).html);
  }

  await ada.submit(`${path}/settings`, { target: '8' });
  await ben.submit(`${path}/chat`, { message: 'Is it seven?' });
  expect(await textOf(ben, path, '[data-setting=target]')).toBe('8');
  for (const person of people.slice(3)) await person.submit(`${path}/sit-out`);
  expect(await textOf(ben, path, '#watcher-7')).toBe('Gus');
  await lookAround();

  await start([ben, cy]);
  await ada.submit(`${path}/guess`, { number: '2' });
  await eventually(() => {
    for (const page of pages) expect(page.text()).toContain('1 of 3 have guessed');
  });
  await lookAround();
  await ben.submit(`${path}/guess`, { number: '7' });
  await cy.submit(`${path}/guess`, { number: '5' });
  for (const person of [cy, ben, ada]) await person.submit(`${path}/again`);
  await eventually(() => {
    for (const page of pages) expect(page.text()).toContain('Ben won the round.');
  });
  expect(sessions[0].heard).toEqual(['over']);

  await ada.submit(`${path}/kick`, { member: 7 });
  await eventually(() => expect(pages[6].text()).toContain('The host removed you'));
  await lookAround();
  seen.push((await gus.get('/rooms/join')).html, (await gus.post('/rooms/join', { code })).html);
  for (const html of [...seen, ...pages.flatMap(({ pushes }) => pushes)]) {
    expect(html).not.toMatch(LIGHTS_OUT_WORDS);
  }
});

test('equal firsts are a draw', async () => {
  const { path, people, start } = await guessingRoom(['Ada', 'Ben']);
  await start();
  await people[0].submit(`${path}/guess`, { number: '4' });
  await people[1].submit(`${path}/guess`, { number: '6' });

  expect((await people[0].submit(`${path}/lobby`)).html).toContain('The round was a draw.');
});

test('a room takes only its own game’s settings and actions', async () => {
  const { portal, path, people, start } = await guessingRoom(['Ada', 'Ben']);
  const [ada] = people;
  const status = async (action, fields) => (await ada.post(`${path}/${action}`, fields)).status;

  expect(await status('settings', { target: '10', listed: 'true' })).toBe(422);
  expect((await ada.get(path)).$('#target-5').is('[checked]')).toBe(true);
  expect(await status('bots', { skill: 'sleepy' })).toBe(409);
  expect(await status('guess', { number: '5' })).toBe(409);
  await ada.submit(`${path}/settings`, { listed: 'true' });
  expect((await portal.visitor().get('/lights-out')).$('.open-room')).toHaveLength(0);

  await start();
  expect(await status('pause')).toBe(404);
  expect(await status('guess', { number: 'many' })).toBe(422);
});

test('a page whose room has gone is told so in its own game’s words', async () => {
  const { portal, path, people } = await guessingRoom(['Ada']);
  const live = (await people[0].get(path)).$('#room').attr('data-live');
  portal.clock.advance(DESERTED_MS);
  const pushes = [];
  await people[0].socket(live, (html) => pushes.push(html));

  await eventually(() => expect(pushes.join('')).toContain('Finished rounds are kept'));
  expect(pushes.join('')).not.toMatch(LIGHTS_OUT_WORDS);
});

test('a slow start cannot be made twice, and its session hears of anyone who left meanwhile', async () => {
  const { beforeStart, begun, finish } = slowStart();
  const { path, people, sessions, start } = await guessingRoom(['Ada', 'Ben'], { beforeStart });
  const starting = start();
  await begun();

  // The very same post would be taken for a double click, and wait for the first one's answer.
  expect((await people[0].post(`${path}/start`, { tab: '2' })).status).toBe(409);
  await people[1].post(`${path}/leave`);
  finish();
  await starting;
  expect(sessions.map(({ heard }) => heard)).toEqual([['Ben left']]);
});

test('a session whose room closed while it was starting is closed too', async () => {
  const { beforeStart, begun, finish } = slowStart();
  const { portal, path, people, sessions } = await guessingRoom(['Ada', 'Ben'], { beforeStart });
  await people[1].submit(`${path}/ready`, { ready: 'true' });
  const starting = people[0].post(`${path}/start`);
  await begun();
  portal.clock.advance(DESERTED_MS);
  finish();
  await starting;

  expect(sessions[0].heard.at(-1)).toBe('over');
});

test('a refused start leaves everyone in the lobby, and still ready', async () => {
  const beforeStart = vi.fn().mockRejectedValueOnce(new Refusal('conflict', 'No numbers left.'));
  const { path, people } = await guessingRoom(['Ada', 'Ben'], { beforeStart });
  await people[1].submit(`${path}/ready`, { ready: 'true' });
  const refused = await people[0].post(`${path}/start`);

  expect([refused.status, refused.html.includes('No numbers left.')]).toEqual([409, true]);
  expect((await people[0].submit(`${path}/start`)).$('#progress')).toHaveLength(1);
});
