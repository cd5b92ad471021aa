import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { readAssets } from '../../server/http/assets.ts';
import { MAX_PLAYERS } from '../../server/party/roster.ts';
import { playTo, send } from '../support/challenges.ts';
import { guessingGame } from '../support/guessing-game.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed, scorekeeper } from '../support/results.ts';
import { eventually, openRoom, watchRoom } from '../support/rooms.ts';

const WITCH = 'hunt/art/costumes/witch-face.svg';
const ROBOT = 'hunt/art/costumes/robot-face.svg';
const DROPPED = 'hunt/art/costumes/werewolf-face.svg';
const ACCOUNT = { username: 'owl', password: 'past my bedtime' };

const addressOf = (picture) => readAssets().asset(picture);

/** A night of a game that gives avatars when the test says so. */
async function night(names) {
  let players = null;
  function create(services) {
    ({ players } = services);
    return guessingGame().create(services);
  }
  const room = await openRoom(names, { game: 'nearest', games: [create] });
  const idOf = (name) => room.portal.query('SELECT id FROM players WHERE name = ?', name)[0].id;
  return { ...room, dress: (name, picture) => players.setAvatar(idOf(name), picture) };
}

const picturesIn = ({ $ }, selector) =>
  [...$(`${selector} .avatar`)].map((avatar) => $(avatar).find('image').attr('href'));

async function champion(avatar) {
  const portal = await startPortal();
  const owl = await guestNamed(portal, 'Owl');
  const scores = scorekeeper(portal);
  scores.hunt(owl.id, 2000);
  scores.storage.players.setAvatar(owl.id, avatar);
  return { portal, owl, scores };
}

test('an avatar is in the masthead, on the boards and in the export', async () => {
  const { owl } = await champion(WITCH);
  const { $ } = await owl.get('/leaderboards/hunt');
  expect($('.masthead img').attr('src')).toBe(addressOf(WITCH));
  expect($('.ranking img').attr('src')).toBe(addressOf(WITCH));
  expect(JSON.parse((await owl.get('/account/export')).html).player.avatar).toBe(WITCH);
});

test('the front page’s high scores wear it without another request', async () => {
  const { portal } = await champion(WITCH);
  const { $ } = await portal.visitor().get('/');
  expect($('.high-scores .face svg')).toHaveLength(1);
  expect($('.high-scores img')).toHaveLength(0);
});

test('both sides of a challenge wear theirs', async () => {
  const { portal, owl, scores } = await champion(WITCH);
  const { location } = await send(owl, (await playTo(portal, owl, '/phack-man/runs', 500)).path);
  const moth = await guestNamed(portal, 'Moth');
  scores.storage.players.setAvatar(moth.id, ROBOT);
  await moth.post(location);
  const { $ } = await owl.get(location);
  const pictures = [...$('#head-to-head img')].map(({ attribs }) => attribs.src);
  expect(pictures).toEqual([WITCH, ROBOT].map(addressOf));
});

test.each(['/', '/me', '/leaderboards/hunt'])('%s does without a dropped picture', async (path) => {
  const { owl } = await champion(DROPPED);
  const { status, $ } = await owl.get(path);
  expect([status, $('.masthead .face:empty').length]).toEqual([200, 1]);
});

test.each([
  [null, WITCH],
  [ROBOT, ROBOT],
])('an account with %s has %s once a witch signs in to it', async (own, kept) => {
  const { portal, owl, scores } = await champion(own);
  await owl.submit('/account', ACCOUNT);
  const guest = await guestNamed(portal, 'Moth');
  scores.storage.players.setAvatar(guest.id, WITCH);
  const { $ } = await guest.submit('/sign-in', ACCOUNT);
  expect($('.masthead img').attr('src')).toBe(addressOf(kept));
});

test('a party shows it from the lobby to the podium, and through a restart', async () => {
  const { portal, path, people, start, dress } = await night(['Ada', 'Ben', 'Cy']);
  const [ada] = people;
  dress('Ada', WITCH);
  dress('Ben', DROPPED);
  const pictures = [addressOf(WITCH), undefined, undefined];
  const screen = () => ada.get(`${path}/screen`);
  expect(picturesIn(await ada.get(path), '#standings')).toEqual(pictures);
  expect(picturesIn(await screen(), '#standings')).toEqual(pictures);

  await start();
  expect(picturesIn(await screen(), '#race')).toEqual(pictures);
  for (const [index, person] of people.entries()) {
    await person.submit(`${path}/guess`, { number: 5 + index });
  }
  expect(picturesIn(await screen(), '#placings')).toEqual(pictures);

  await portal.restart();
  const results = await ada.submit(`${path}/finish`);
  for (const part of ['#podium', '#standings', '#rounds']) {
    expect(picturesIn(results, part)).toEqual(pictures);
  }
  expect(picturesIn(await screen(), '#podium')).toEqual(pictures);
});

test('a full room of witches are all told apart, and a change sends only its row', async () => {
  const names = Array.from({ length: MAX_PLAYERS }, (_, index) => `Camper ${index}`);
  const { path, people, dress } = await night(names);
  for (const name of names) dress(name, WITCH);
  const { $ } = await people[1].get(path);
  expect(new Set([...$('#standings .avatar')].map((one) => $.html(one))).size).toBe(MAX_PLAYERS);

  const { pushes } = await watchRoom(people[1], path);
  pushes.length = 0;
  dress('Camper 7', ROBOT);
  await eventually(() => expect(pushes).toHaveLength(1));
  expect(picturesIn({ $: load(pushes[0]) }, 'li')).toEqual([addressOf(ROBOT)]);
  expect(Buffer.byteLength(pushes[0])).toBeLessThan(1000);
});

test('a party follows someone who signs in to an account with an avatar', async () => {
  const { portal, path, people, dress } = await night(['Ada']);
  await (await guestNamed(portal, 'Owl')).submit('/account', ACCOUNT);
  dress('Owl', ROBOT);
  await people[0].submit('/sign-in', ACCOUNT);
  expect(picturesIn(await people[0].get(path), '#standings')).toEqual([addressOf(ROBOT)]);
});
