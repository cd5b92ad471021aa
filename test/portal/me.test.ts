import { describe, expect, test } from 'vitest';
import { huntListing } from '../../server/games/hunt/listing.ts';
import { outlinesIn, outlinesOf } from '../support/drawings.ts';
import { startPortal } from '../support/portal.ts';
import { guestNamed, scorekeeper } from '../support/results.ts';
import { HTMX } from '../support/visitor.ts';

describe('a guest', () => {
  test('is made by the first post, with a friendly name, and only once', async () => {
    const portal = await startPortal();
    const visitor = portal.visitor();
    await visitor.post('/me', {});
    await visitor.post('/me', {});
    expect(portal.query('SELECT name FROM players')).toEqual([
      { name: expect.stringMatching(/^[A-Z][a-z]+ [A-Z][a-z]+$/) },
    ]);
  });

  test('has a token that the database does not hold', async () => {
    const portal = await startPortal();
    const guest = await guestNamed(portal, 'Moth');
    const [{ token_hash }] = portal.query('SELECT token_hash FROM sessions');
    const stolen = portal.visitor();
    for (const encoding of ['utf8', 'base64url', 'hex']) {
      stolen.jar.set('curfew_player', encodeURIComponent(token_hash.toString(encoding)));
      expect((await stolen.get('/me')).html).not.toContain('Moth');
    }
    expect((await guest.get('/me')).$('h1').text()).toBe('Moth');
  });
});

describe('renaming', () => {
  test.each([
    ['  Night \t Owl\r\n', 'Night Owl'],
    ['夜ふかし', '夜ふかし'],
    ['بومة الليل', 'بومة الليل'],
    ['❤️', '❤️'],
    ['...', '...'],
    ['Zoe\u0308', 'Zoë'],
    ['👨‍👩‍👧‍👦'.repeat(24), '👨‍👩‍👧‍👦'.repeat(24)],
    ['<b onclick="x">&amp;', '<b onclick="x">&amp;'],
  ])('takes %j', async (name, shown) => {
    const page = await (await startPortal()).visitor().submit('/me', { name });
    expect(page.$('h1').text()).toBe(shown);
  });

  test.each([
    ['', 'visible character'],
    ['\u200b\u3164', 'visible character'],
    ['\u{1d159}', 'visible character'],
    ['\ufff9\ufffb\ufffc', 'visible character'],
    ['\u2800 \u{13441}\u200d\u{16fe4}\u{e0041}', 'visible character'],
    ['\u200b\u0301', 'visible character'],
    ['x'.repeat(25), '24 characters'],
    [`e${'\u0301'.repeat(40)}`, '24 characters'],
    ['bell\u0007', 'control'],
    ['\u202eevil', 'control'],
  ])('refuses %j, keeping the old name and what was typed', async (name, reason) => {
    const guest = await guestNamed(await startPortal(), 'Moth');
    const page = await guest.post('/me', { name });
    expect(page.status).toBe(422);
    expect(page.$('main [role=alert]').text()).toContain(reason);
    expect(page.$('h1').text()).toBe('Moth');
    expect(page.$('#name').val()).toBe(name);
  });

  test('answers htmx with a fragment', async () => {
    const response = await (await startPortal()).visitor().post('/me', { name: 'Moth' }, HTMX);
    expect(response.$('h1').text()).toBe('Moth');
    expect(response.html).not.toContain('<html');
  });
});

describe('the profile', () => {
  const [achievement] = huntListing.achievements;

  test('shows bests with their rank, and recent games with the newest first', async () => {
    const portal = await startPortal();
    const scores = scorekeeper(portal);
    const guest = await guestNamed(portal, 'Moth');
    scores.hunt(scores.addPlayer('Owl'), 2000);
    scores.hunt(guest.id, 1500, { summary: 'Good night' });
    scores.hunt(guest.id, 9000, { summary: 'Rehearsal', entries: [] });
    const { $ } = await guest.get('/me');
    expect($('.bests li').text()).toMatch(/Normal\s*1,500\s*Rank 2/);
    expect($('#recent tbody').text()).toMatch(/Rehearsal\s*Practice.*Good night/s);
  });

  test('opens with the player in their costume, and the game with most to show', async () => {
    const portal = await startPortal();
    const portrait = async (visitor) => (await visitor.get('/me')).$('#portrait').attr('alt');
    expect(await portrait(portal.visitor())).toBe('You, in your pyjamas');

    const guest = await guestNamed(portal, 'Moth');
    portal.query("INSERT INTO hunt_costumes VALUES (?, 'witch', 0, NULL, 0)", guest.id);
    await guest.submit('/hunt/costume', { costume: 'witch' });
    expect(await portrait(guest)).toBe('You, dressed as a witch');

    scorekeeper(portal).hunt(guest.id, 100, { achievements: [achievement.id] });
    const { $ } = await guest.get('/me');
    expect($('[data-achievement]').attr('data-achievement')).toBe(achievement.id);
    expect($('.masthead img').attr('src')).toContain('witch-face');
  });

  test('folds the name form away, unless it is being used', async () => {
    const visitor = (await startPortal()).visitor();
    const isOpen = ({ $ }) => $('#naming').is('[open]');
    expect(isOpen(await visitor.get('/me'))).toBe(true);
    expect(isOpen(await visitor.post('/me', { name: 'Moth' }, HTMX))).toBe(true);
    expect(isOpen(await visitor.get('/me'))).toBe(false);
    expect(isOpen(await visitor.post('/me', { name: '' }))).toBe(true);
  });

  test('reaches every game, a page at a time', async () => {
    const portal = await startPortal();
    const { hunt } = scorekeeper(portal);
    const guest = await guestNamed(portal, 'Moth');
    const played = Array.from({ length: 30 }, (_, score) => score);
    for (const score of played) hunt(guest.id, score);

    const listed = [];
    for (let address = '/me'; address; ) {
      const { $ } = await guest.get(address);
      listed.push(...[...$('#recent tbody td:nth-child(3)')].map((cell) => Number($(cell).text())));
      address = $('#next-page').attr('href');
    }
    expect(listed).toEqual(played.toReversed());
    expect((await guest.get('/me?page=4')).$('main').text()).toContain('end before this page');
  });

  test('shows an achievement locked, then earned with one toast', async () => {
    const portal = await startPortal();
    const guest = await guestNamed(portal, 'Moth');
    const locked = `.achievement--locked[data-achievement="${achievement.id}"]`;
    expect((await guest.get('/me')).$(locked)).toHaveLength(1);

    scorekeeper(portal).hunt(guest.id, 100, { achievements: [achievement.id] });
    const { $ } = await guest.get('/me');
    expect($(locked)).toHaveLength(0);
    expect($('#toasts').text()).toContain(achievement.title);

    scorekeeper(portal).hunt(guest.id, 100, { achievements: [achievement.id] });
    expect((await guest.get('/me')).$('#toasts').text()).not.toContain(achievement.title);
  });

  test('an achievement wears its own picture, in the list and in its toast', async () => {
    const portal = await startPortal();
    const guest = await guestNamed(portal, 'Moth');
    scorekeeper(portal).hunt(guest.id, 100, { achievements: [achievement.id] });
    const { $ } = await guest.get('/me');
    const picture = outlinesOf(`hunt/art/achievements/${achievement.id}.svg`);
    expect(outlinesIn($(`[data-achievement="${achievement.id}"]`))).toEqual(picture);
    expect(outlinesIn($('#toasts'))).toEqual(picture);
  });

  test('a toast rides on whichever fragment comes next', async () => {
    const portal = await startPortal();
    const guest = await guestNamed(portal, 'Moth');
    scorekeeper(portal).hunt(guest.id, 100, { achievements: [achievement.id] });
    const { $ } = await guest.get('/leaderboards/hunt', HTMX);
    expect($('[hx-target="#toasts"]').text()).toContain(achievement.title);
  });
});
