import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cardCalled } from '../../../server/games/hunt/cards/deck.ts';
import { backUp, restore } from '../../../server/main/backups.ts';
import { DAY_MS } from '../../../server/platform/calendar.ts';
import { signedInAdmin } from '../../support/admin.ts';
import {
  albumShownTo,
  cardsIn,
  collector,
  offerFields,
  offerOf,
  SOME,
} from '../../support/collector.ts';
import { ACCOUNT } from '../../support/every-form.ts';
import { scratchFolder, startPortal } from '../../support/portal.ts';

const [A, B, C, D] = SOME;
const ADAS = { [A]: 2, [B]: 2 };
const BENS = { [C]: 2, [D]: 1 };

/** Ada has offered her two spares for Ben's one. */
async function offered() {
  const portal = await startPortal();
  const ada = await collector(portal, ADAS);
  const ben = await collector(portal, BENS);
  const albums = () => Promise.all([ada, ben].map(albumShownTo));
  return { portal, ada, ben, albums, path: await offerOf(ada, [A, B], [C]) };
}

/** The page says what to do next, has no Accept button, and a post is refused all the same. */
async function expectRefused(visitor, path, advice, status = 409) {
  const { $ } = await visitor.get(path);
  expect($('#next-step').text()).toContain(advice);
  expect($('#next-step a').length).toBeGreaterThan(0);
  expect($('form[action$=accept]')).toHaveLength(0);
  const refused = await visitor.post(`${path}/accept`);
  expect(refused.status).toBe(status);
  expect(refused.$('[role=alert]')).toHaveLength(1);
  expect(refused.$('#next-step').text()).toContain(advice);
}

test('a friend sees both sides and accepts, once', async () => {
  const { ada, ben, path, albums } = await offered();
  expect((await ada.get(path)).$('#swap-link').val()).toContain(path);
  const { $ } = await ben.get(path);
  expect(cardsIn($, 'section:contains("You get")')).toEqual([A, B]);
  expect(cardsIn($, 'section:contains("You give")')).toEqual([C]);
  expect(await albums()).toEqual([ADAS, BENS]);

  for (const _ of [1, 2])
    expect((await ben.submit(`${path}/accept`)).$('h1').text()).toBe('Swapped!');
  expect(await albums()).toEqual([
    { [A]: 1, [B]: 1, [C]: 1 },
    { [A]: 1, [B]: 1, [C]: 1, [D]: 1 },
  ]);
  expect((await ada.get('/me/cards')).$('#swaps').text()).toContain('Taken by');
  expect((await ada.post(`${path}/withdraw`)).status).toBe(409);
});

test('of two friends who accept at once, one gets the cards and the other is told', async () => {
  const { portal, ben, path } = await offered();
  const friends = [ben, await collector(portal, BENS)];
  const answers = await Promise.all(friends.map((friend) => friend.post(`${path}/accept`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 409]);
  const late = friends[answers.findIndex(({ status }) => status === 409)];
  await expectRefused(late, path, 'already been taken');
  expect(await albumShownTo(late)).toEqual(BENS);
});

test('nothing moves if the friend lacks one spare', async () => {
  const { ada, ben, albums } = await offered();
  await expectRefused(ben, await offerOf(ada, [A], [C, D]), `a spare of ${cardCalled(D).name} to`);
  expect(await albums()).toEqual([ADAS, BENS]);
});

test('nothing moves if one of the spares on offer has gone elsewhere', async () => {
  const { portal, ada, ben, path, albums } = await offered();
  await portal.visitor().submit(`${await offerOf(ada, [B])}/accept`);
  await expectRefused(ben, path, 'no longer has all these spares');
  await expectRefused(ada, path, `no longer have a spare ${cardCalled(B).name}`);
  expect(await albums()).toEqual([{ [A]: 2, [B]: 1 }, BENS]);
});

test('a newcomer is told where cards come from, and can take a gift', async () => {
  const { portal, ada, path } = await offered();
  await expectRefused(portal.visitor(), path, 'You have no cards yet');
  const newcomer = portal.visitor();
  await newcomer.submit(`${await offerOf(ada, [A])}/accept`);
  expect(await albumShownTo(newcomer)).toEqual({ [A]: 1 });
});

test('its maker cannot accept an offer, and nobody else can withdraw it', async () => {
  const { portal, ada, ben, path, albums } = await offered();
  await expectRefused(ada, path, 'Send this link');
  for (const other of [ben, portal.visitor()]) {
    expect((await other.post(`${path}/withdraw`)).status).toBe(403);
  }
  await ada.submit(`${path}/withdraw`);
  await expectRefused(ben, path, 'It was withdrawn', 404);
  expect(await albums()).toEqual([ADAS, BENS]);
});

test('an offer lasts a week', async () => {
  const { portal, ben, path } = await offered();
  await portal.restart(() => portal.clock.advance(7 * DAY_MS - 1));
  expect((await ben.get(path)).$('#swap').attr('data-state')).toBe('open');
  portal.clock.advance(1);
  await expectRefused(ben, path, 'has expired');
});

test('an offer goes with its maker’s ban or deletion, and outlives its taker', async () => {
  const { portal, ada, ben, path } = await offered();
  const admin = await signedInAdmin(portal);
  await admin.post('/admin/players/1/ban');
  await expectRefused(ben, path, 'has gone', 404);
  await admin.post('/admin/players/1/unban');
  await ben.submit(`${path}/accept`);
  await ben.submit('/account/delete', { confirm: 'yes' });
  expect((await ada.get(path)).$('#next-step').text()).toContain('A friend accepted');
  await ada.submit('/account/delete', { confirm: 'yes' });
  expect(portal.query('SELECT 1 FROM hunt_swaps UNION SELECT 1 FROM hunt_cards')).toEqual([]);
});

test('a player has five offers waiting at most, and old ones are cleared away', async () => {
  const portal = await startPortal();
  const ada = await collector(portal, { [A]: 30 });
  const ben = portal.visitor();
  for (let gift = 0; gift < 8; gift++) await ben.submit(`${await offerOf(ada, [A])}/accept`);
  for (let gift = 0; gift < 5; gift++) await offerOf(ada, [A]);
  const { status, $ } = await ada.post('/hunt/swaps', { give: A });
  expect([status, $('[role=alert]').text()]).toEqual([409, expect.stringContaining('Withdraw')]);
  expect(portal.query('SELECT 1 FROM hunt_swaps')).toHaveLength(10);
});

test('a bad offer is refused with its reason, and keeps what was ticked', async () => {
  const { portal, ada } = await offered();
  for (const [gives, wants, reason] of [
    [[], [C], 'at least one spare'],
    [[A, 'fudge'], [], 'no such card'],
    [[A], [A], 'both sides'],
    [[A], SOME, '5 cards on each side'],
    [[A, C], [], `no spare ${cardCalled(C).name}`],
  ]) {
    const { $ } = await ada.post('/hunt/swaps', offerFields(gives, wants));
    expect($('[role=alert]').text()).toContain(reason);
    expect($(`[name=give][value=${A}]`).is(':checked')).toBe(gives.includes(A));
  }
  expect(portal.query('SELECT 1 FROM hunt_swaps')).toHaveLength(1);
});

test('a card that is named twice counts once', async () => {
  const { ada, ben } = await offered();
  await ben.submit(`${await offerOf(ada, [A, ` ${A.toUpperCase()}`], [''])}/accept`);
  expect(await albumShownTo(ben)).toEqual({ ...BENS, [A]: 1 });
});

test('signing in adds a guest’s cards and offers to the account’s', async () => {
  const { portal, ada, ben, path } = await offered();
  const account = await collector(portal, { [A]: 1, [D]: 3 });
  await account.submit('/account', ACCOUNT);
  await ada.submit('/sign-in', ACCOUNT);
  expect(await albumShownTo(account)).toEqual({ [A]: 3, [B]: 2, [D]: 3 });
  await ben.submit(`${path}/accept`);
  expect(await albumShownTo(account)).toEqual({ [A]: 2, [B]: 1, [C]: 1, [D]: 3 });
});

test('the export has the album and the offers', async () => {
  const { ada } = await offered();
  const { huntCards, huntSwaps } = JSON.parse((await ada.get('/account/export')).html);
  expect(Object.fromEntries(huntCards.map(({ card, copies }) => [card, copies]))).toEqual(ADAS);
  expect(huntSwaps).toMatchObject([{ gives: [A, B], wants: [C], takenAt: null }]);
});

test('a restored backup has both albums and the offer as they were', async () => {
  const { portal, ben, path, albums } = await offered();
  const backup = join(scratchFolder(), 'backup.sqlite');
  backUp(portal.dataDir, backup);
  await ben.submit(`${path}/accept`);
  const swapped = await albums();
  await portal.restart(() => restore(portal.dataDir, backup));
  expect(await albums()).toEqual([ADAS, BENS]);
  await ben.submit(`${path}/accept`);
  expect(await albums()).toEqual(swapped);
});
