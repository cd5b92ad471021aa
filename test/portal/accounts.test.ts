import { describe, expect, test } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { huntListing } from '../../server/games/hunt/listing.ts';
import { enterArena } from '../support/fighter.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed, ranking, scorekeeper } from '../support/results.ts';

const OWL = { username: 'owl', password: "it's café time" };

async function withAccount(options) {
  const portal = await startPortal(options);
  const owl = await guestNamed(portal, 'Night Owl');
  await owl.submit('/account', OWL);
  return { portal, owl };
}

const nameOf = async (visitor) => (await visitor.get('/me')).$('h1 bdi').text();
const alertOf = ({ $ }) => $('main [role=alert]').text();

describe('making an account', () => {
  test('lets the player sign in elsewhere, however the keyboard spells it', async () => {
    const { portal } = await withAccount();
    const phone = portal.visitor();
    await phone.submit('/sign-in', { username: ' OWL ', password: 'it’s cafe\u0301 time' });
    expect(await nameOf(phone)).toBe('Night Owl');
    expect(portal.query('SELECT password_hash FROM players')).toEqual([
      { password_hash: expect.stringMatching(/^scrypt\$/) },
    ]);
  });

  test.each([
    [{ username: 'Owl' }, 409, 'taken'],
    [{ username: 'two words' }, 422, 'no spaces'],
    [{ username: 'moth', password: 'short' }, 422, '8 to 200'],
  ])('refuses %o and keeps the username in the form', async (fields, status, reason) => {
    const { portal } = await withAccount();
    const page = await portal.visitor().post('/account', { ...OWL, ...fields });
    expect(page.status).toBe(status);
    expect(alertOf(page)).toContain(reason);
    expect(page.$('#username').val()).toBe(fields.username);
  });

  test('cannot replace the credentials of an account', async () => {
    const { owl } = await withAccount();
    const page = await owl.post('/account', { username: 'other', password: 'something else' });
    expect(alertOf(page)).toContain('already have an account');
  });

  test('gives a username that two people race for to one of them', async () => {
    const portal = await startPortal();
    const replies = await Promise.all([1, 2].map(() => portal.visitor().post('/account', OWL)));
    expect(replies.map(({ status }) => status).sort()).toEqual([303, 409]);
  });
});

describe('signing in', () => {
  test("on a guest's device keeps the progress of both", async () => {
    const { portal, owl } = await withAccount();
    const scores = scorekeeper(portal);
    const [first, second] = huntListing.achievements.map(({ id }) => id);
    const guest = await guestNamed(portal, 'Moth');
    const win = { entries: [{ board: 'wins', amount: 1 }] };
    scores.hunt(owl.id, 500, { achievements: [first] });
    scores.hunt(guest.id, 800, { achievements: [first, second] });
    for (const { id } of [owl, guest]) scores.record(id, 'lights-out', win);

    const { $ } = await guest.submit('/sign-in', OWL);
    expect($('#recent tbody tr')).toHaveLength(4);
    expect($('main .achievement:not(.achievement--locked)')).toHaveLength(2);
    expect(ranking(await owl.get('/leaderboards/hunt'))).toEqual([[1, 'Night Owl', '800']]);
    expect(ranking(await owl.get('/leaderboards/lights-out?board=wins'))).toEqual([
      [1, 'Night Owl', '2'],
    ]);
  });

  test('from another account leaves that account alone', async () => {
    const { portal } = await withAccount();
    const moth = await guestNamed(portal, 'Moth');
    await moth.submit('/account', { ...OWL, username: 'moth' });
    await moth.submit('/sign-in', OWL);
    expect(await nameOf(moth)).toBe('Night Owl');
    expect(portal.query('SELECT * FROM players')).toHaveLength(2);
  });

  test('with a wrong password says so and makes no guest', async () => {
    const { portal } = await withAccount();
    const page = await portal.visitor().post('/sign-in', { ...OWL, password: 'guesswork' });
    expect([page.status, alertOf(page)]).toEqual([403, 'That username and password do not match.']);
    expect(portal.query('SELECT * FROM players')).toHaveLength(1);
  });

  test.each([
    ['on', 429],
    ['off', 403],
  ])(
    'an eleventh guess with RATE_LIMIT=%s gets %i, and others at that address go on',
    async (RATE_LIMIT, status) => {
      const { portal } = await withAccount({ env: { RATE_LIMIT } });
      const guess = () =>
        portal.visitor().post('/sign-in', { username: 'nobody', password: 'guess' });
      for (let tries = 0; tries < 10; tries++) expect((await guess()).status).toBe(403);
      expect((await guess()).status).toBe(status);
      expect((await portal.visitor().post('/sign-in', OWL)).status).toBe(303);
    },
  );
});

test('changing the password needs the old one, and signs other devices out', async () => {
  const { portal, owl } = await withAccount();
  const phone = portal.visitor();
  await phone.submit('/sign-in', OWL);
  const password = 'a new password';
  expect((await owl.post('/account/password', { current: 'wrong', password })).status).toBe(403);

  await owl.submit('/account/password', { current: OWL.password, password });
  expect(await nameOf(owl)).toBe('Night Owl');
  expect(await nameOf(phone)).not.toBe('Night Owl');
  expect((await phone.post('/sign-in', OWL)).status).toBe(403);
  expect((await phone.post('/sign-in', { ...OWL, password })).status).toBe(303);
});

test('changing the password puts other devices out of their games', async () => {
  const { portal, owl } = await withAccount();
  const phone = portal.visitor();
  await phone.submit('/sign-in', OWL);
  const janitor = await (await beginRun(portal, phone)).connect();
  const fighter = await enterArena(phone, (await phone.post('/lights-out/quick')).location);

  await owl.submit('/account/password', { current: OWL.password, password: 'a new password' });
  expect([await janitor.closed, await fighter.closed]).toEqual([CLOSE.over, CLOSE.over]);
});

test('signing out ends the session on the server; a guest is stopped from losing theirs', async () => {
  const { portal, owl } = await withAccount();
  await owl.submit((await owl.get('/me')).$('form:contains("Sign out")').attr('action'));
  expect(owl.jar.size).toBe(0);
  expect(portal.query('SELECT * FROM sessions')).toEqual([]);

  const guest = await guestNamed(portal, 'Moth');
  expect((await guest.post('/sign-out')).status).toBe(409);
  expect(await nameOf(guest)).toBe('Moth');
});

test("an export holds the player's own things and no secret", async () => {
  const { portal, owl } = await withAccount();
  const scores = scorekeeper(portal);
  scores.hunt(owl.id, 500, { details: { candy: 3 } });
  scores.hunt(scores.addPlayer('Moth'), 900);
  const { html: json, headers } = await owl.get('/account/export');
  expect(headers['content-disposition']).toContain('attachment');
  expect(JSON.parse(json)).toMatchObject({
    player: { name: 'Night Owl', username: 'owl' },
    results: [{ game: 'hunt', score: 500, won: true, details: { candy: 3 } }],
  });
  expect(json).not.toContain('scrypt');
});

test('deleting needs the tick and the password, then leaves no row behind', async () => {
  const { portal, owl } = await withAccount();
  scorekeeper(portal).hunt(owl.id, 500, { achievements: [huntListing.achievements[0].id] });
  await owl.submit('/hunt/runs', { difficulty: 'easy' });
  expect((await owl.post('/account/delete', { current: OWL.password })).status).toBe(422);
  expect((await owl.post('/account/delete', { confirm: 'yes', current: 'wrong' })).status).toBe(
    403,
  );

  await owl.submit('/account/delete', { confirm: 'yes', current: OWL.password });
  const tables = portal.query(
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
  );
  // Like SQLite's own sequences, a counter of ids remains, as do the arcade's own secrets.
  expect(tables.filter(({ name }) => portal.query(`SELECT 1 FROM ${name}`).length > 0)).toEqual([
    { name: 'deleted_results' },
    { name: 'secrets' },
  ]);
  expect(portal.query('SELECT * FROM deleted_results')).toEqual([
    { highest_id: expect.any(Number) },
  ]);
});
