import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Checker } from '../../../server/games/hunt/editor/checker.ts';
import { HOUSES_PER_PAGE } from '../../../server/games/hunt/editor/publications.ts';
import { MAX_WAITING_REPORTS } from '../../../server/games/hunt/editor/reports.ts';
import { houseCodeIn, randomHouseCode } from '../../../server/games/hunt/house-ids.ts';
import { MAX_UNFINISHED_RUNS } from '../../../server/games/hunt/play/player-runs.ts';
import { rudeWordIn } from '../../../server/platform/word-filter.ts';
import { logOf, signedInAdmin } from '../../support/admin.ts';
import { authorOf, publishedHouse } from '../../support/authors.ts';
import { storedHouse, win } from '../../support/houses.ts';
import { startHunt, storedRun } from '../../support/hunter.ts';
import { startPortal } from '../../support/portal.ts';
import { TWO_ROOMS } from '../../support/two-rooms.ts';

const OWL = { username: 'owl', password: 'a long password' };
const LOCKED_OUT = {
  items: { ...TWO_ROOMS.items, key: { ...TWO_ROOMS.items.key, start: ['canoe'] } },
};

async function published(document) {
  const portal = await startPortal();
  return { portal, ...(await publishedHouse(portal, document)) };
}

async function winIn(portal, house, visitor) {
  const hunt = await startHunt(portal, { house }, visitor);
  return { ...hunt, $: await win(portal, hunt) };
}

const count = (portal, rows) => portal.query(`SELECT count(*) AS n FROM ${rows}`)[0].n;
const rowsOn = async (portal, cover) =>
  (await portal.visitor().get(cover)).$('#board [data-rank]').length;
const statusFor = async (portal, path) => (await portal.visitor().get(path)).status;

async function listed(portal, query = '') {
  const { $ } = await portal.visitor().get(`/hunt/houses${query}`);
  return $('#listed [data-code] h3')
    .toArray()
    .map((title) => $(title).text());
}

/** Runs `meanwhile` in the middle of the next check. */
function duringCheck(meanwhile) {
  const { check } = Checker.prototype;
  const spy = vi.spyOn(Checker.prototype, 'check').mockImplementationOnce(async function (...args) {
    await meanwhile();
    return check.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
}

describe('test play', () => {
  test('is practice in the draft as it is, leads back to the editor, and leaves no result', async () => {
    const portal = await startPortal();
    const { visitor, path, rewrite } = await authorOf(portal);
    rewrite({ title: 'Wet Paint' });
    const { location, $ } = await visitor.submit(`${path}/test`);
    expect($('#status').text()).toMatch(/practice.*Wet Paint/);
    expect($('#to-editor').attr('href')).toBe(`${path}/edit`);

    const ended = await win(portal, { visitor, path: location });
    expect(ended(`#ending a[href="${path}/edit"]`)).toHaveLength(1);
    for (const table of ['results', 'achievements', 'hunt_progress']) {
      expect(count(portal, table), table).toBe(0);
    }
  });

  test('neither needs nor takes room among her runs', async () => {
    const portal = await startPortal();
    const { visitor, path } = await authorOf(portal);
    for (let run = 0; run < MAX_UNFINISHED_RUNS; run++) {
      await (await startHunt(portal, {}, visitor)).type('look');
    }
    for (let run = 0; run < 5; run++) {
      const { location } = await visitor.submit(`${path}/test`);
      await visitor.submit(`${location}/commands`, { command: 'search bucket' });
    }
    expect(count(portal, "hunt_runs WHERE house = 'radley'")).toBe(MAX_UNFINISHED_RUNS);
    expect(count(portal, "hunt_runs WHERE house != 'radley'")).toBe(3);
    expect((await visitor.get('/hunt')).$('#unfinished').text()).not.toContain('Boathouse');
  });

  test('shows the problems of a draft that cannot be played', async () => {
    const portal = await startPortal();
    const { visitor, path } = await authorOf(portal, { ...TWO_ROOMS, startRoom: 'nowhere' });
    const { status, $ } = await visitor.post(`${path}/test`);
    expect(status).toBe(422);
    expect($('#problems [data-problem]').length).toBeGreaterThan(0);
  });
});

describe('publishing', () => {
  test('needs a house that can be won, and keeps the last one that could', async () => {
    const { portal, visitor, path, rewrite, code } = await published();
    rewrite(LOCKED_OUT);
    const { status, $ } = await visitor.post(`${path}/publish`);
    expect(status).toBe(422);
    expect($('#problems [data-problem]').length).toBeGreaterThan(0);
    expect((await winIn(portal, code)).$('#placing').text()).toContain('Rank 1');
  });

  test('needs a win on every difficulty that the cover offers', async () => {
    const { visitor, path, rewrite, code } = await published();
    const { $ } = await visitor.get(`/h/${code}`);
    const offered = $('input[name=difficulty], [name=difficulty] option')
      .toArray()
      .map(({ attribs }) => attribs.value);
    expect(offered).toHaveLength(4);
    const ample = Object.fromEntries(offered.map((level) => [level, 600]));
    for (const level of offered) {
      rewrite({ tuning: { runSeconds: 2, clockSeconds: { ...ample, [level]: 1 } } });
      const refused = await visitor.post(`${path}/publish`);
      expect(refused.status, level).toBe(422);
      expect(refused.$('[data-problem]').text().toLowerCase()).toContain(`too short on ${level}`);
    }
  });

  test('publishes what was checked, though she edits during the check', async () => {
    const portal = await startPortal();
    const { visitor, rewrite, publish } = await authorOf(portal);
    duringCheck(() => rewrite(LOCKED_OUT));
    const { path } = await startHunt(portal, { house: await publish() });
    expect(storedHouse(portal, path)).toEqual(TWO_ROOMS);
    expect((await visitor.get('/hunt/houses')).$('[data-state=changed]')).toHaveLength(1);
  });

  test('publishes nothing if she deletes the house during the check', async () => {
    const portal = await startPortal();
    const { visitor, path } = await authorOf(portal);
    duringCheck(() => visitor.post(`${path}/delete`));
    expect((await visitor.post(`${path}/publish`)).status).toBe(404);
    expect(count(portal, 'hunt_publications')).toBe(0);
  });

  test('a revision keeps the code and the board, and runs keep their revision', async () => {
    const { portal, rewrite, publish, code, cover } = await published();
    await winIn(portal, code);
    const early = await startHunt(portal, { house: code });
    rewrite({ title: 'The New Boathouse' });
    expect(await publish()).toBe(code);
    await portal.restart();
    const late = await startHunt(portal, { house: code });
    expect(storedHouse(portal, late.path).title).toBe('The New Boathouse');
    expect((await win(portal, early))('h1').text()).toBe('The Boathouse');
    expect(await rowsOn(portal, cover)).toBe(2);
  });

  test('unpublishing closes the house until it is published again', async () => {
    const { portal, visitor, path, publish, code, cover } = await published();
    await visitor.submit(`${path}/unpublish`);
    expect(await statusFor(portal, cover)).toBe(404);
    expect((await portal.visitor().post('/hunt/runs', { house: code })).status).toBe(404);
    expect(await publish()).toBe(code);
    expect(await statusFor(portal, cover)).toBe(200);
  });

  test('the cover spoils nothing, keeps markup as text, and gives only the author the code', async () => {
    const title = '<b>"Oars"</b> [&]';
    const { portal, visitor, code, cover } = await published({ ...TWO_ROOMS, title });
    const { $, html } = await portal.visitor().get(cover);
    expect([$('h1').text(), $('[property="og:title"]').attr('content')]).toEqual([title, title]);
    expect(html).not.toMatch(/bucket|locker|gold medal|house-link/);
    const own = (await visitor.get(cover)).$;
    expect(houseCodeIn(own('#house-code').text())).toBe(code);
    expect(own('#house-link').val()).toBe(portal.origin + cover);
    expect(own('.house-invite__qr svg')).toHaveLength(1);
  });
});

describe('codes', () => {
  test('are eight consonants, and are not repeated', () => {
    const codes = Array.from({ length: 500 }, randomHouseCode);
    expect(new Set(codes).size).toBe(500);
    for (const code of codes) expect(code).toMatch(/^(?!.*(FK|FC|KKK|NG))[^AEIOUY\W\d]{8}$/);
  });

  test('work however they are typed, in every field that takes one', async () => {
    const { portal, code, cover } = await published();
    const spaced = ` ${code.slice(0, 4).toLowerCase()} – ${code.slice(4)} `;
    for (const typed of [spaced, `${portal.origin}${cover}#board`]) {
      expect((await portal.visitor().post('/rooms/join', { code: typed })).location).toBe(cover);
      const search = `/hunt/houses?q=${encodeURIComponent(typed)}`;
      expect((await portal.visitor().get(search)).location).toBe(cover);
      const { path } = await startHunt(portal, { house: typed });
      expect(storedHouse(portal, path).title).toBe('The Boathouse');
    }
    expect(await statusFor(portal, `/h/${encodeURIComponent(spaced)}`)).toBe(200);
  });

  test('wrong ones are limited, and then a right one is refused too', async () => {
    const { portal, code, cover } = await published();
    const { visitor } = await startHunt(portal);
    for (let guess = 0; guess < 10; guess++) {
      expect((await visitor.get('/h/BBBBBBBB')).status).toBe(404);
      expect((await visitor.post('/hunt/runs', { house: 'BBBBBBBB' })).status).toBe(404);
    }
    expect((await visitor.get(cover)).status).toBe(429);
    expect((await visitor.post('/hunt/runs', { house: code })).status).toBe(429);
    portal.clock.advance(61_000);
    expect((await visitor.get(cover)).status).toBe(200);
  });
});

describe('a house’s board', () => {
  test('is on its cover alone, and a win earns nothing else', async () => {
    const { portal, code, cover } = await published();
    const { visitor, $ } = await winIn(portal, code);
    expect($(`#ending a[href="${cover}#board"]`)).toHaveLength(1);
    expect(await rowsOn(portal, cover)).toBe(1);
    expect([count(portal, 'achievements'), count(portal, 'leaderboard_hunt')]).toEqual([0, 0]);
    for (const page of ['/', '/leaderboards/hunt']) {
      expect((await visitor.get(page)).html, page).not.toMatch(/Boathouse|board=house-/);
    }
    expect((await visitor.get('/me')).html).not.toContain('board=house-');
  });

  test('never takes its author, even after a restart of the hunt', async () => {
    const { portal, visitor, code, cover } = await published();
    const hunt = await startHunt(portal, { house: code }, visitor);
    for (const command of ['search bucket', 'restart', 'yes']) await hunt.type(command);
    expect(storedRun(portal, hunt.path).practice).toBe(true);
    expect((await win(portal, hunt))('#placing').text()).toContain('practice');
    expect(await rowsOn(portal, cover)).toBe(0);
  });

  test.each(['author', 'player'])(
    'loses its author in a merge with the %s’s account',
    async (who) => {
      const { portal, visitor: author, code, cover } = await published();
      const { visitor: player } = await winIn(portal, code);
      const unfinished = await startHunt(portal, { house: code }, player);
      await winIn(portal, code);
      const [account, guest] = who === 'author' ? [author, player] : [player, author];
      await account.submit('/account', OWL);
      await guest.submit('/sign-in', OWL);
      expect(await rowsOn(portal, cover)).toBe(1);
      await win(portal, unfinished);
      expect(await rowsOn(portal, cover)).toBe(1);
      expect((await player.get(cover)).$('#house-code')).toHaveLength(1);
    },
  );
});

describe('listing', () => {
  test('is the author’s choice, and a search ignores case, accents and order', async () => {
    const { portal, visitor, path } = await published({ ...TWO_ROOMS, title: 'Zoë’s Café' });
    expect(await listed(portal)).toEqual([]);
    await visitor.submit(`${path}/sharing`, { listed: 'true' });
    expect(await listed(portal, '?q=CAFE+zoe%27s')).toEqual(['Zoë’s Café']);
    expect(await listed(portal, '?q=castle')).toEqual([]);
    await visitor.submit(`${path}/sharing`);
    expect(await listed(portal)).toEqual([]);
  });

  test('comes in pages, newest first', async () => {
    const portal = await startPortal();
    for (let number = 0; number <= HOUSES_PER_PAGE; number++) {
      const house = await publishedHouse(portal, { ...TWO_ROOMS, title: `No. ${number}` });
      await house.visitor.post(`${house.path}/sharing`, { listed: 'true' });
      portal.clock.advance(1000);
    }
    expect(await listed(portal)).toHaveLength(HOUSES_PER_PAGE);
    expect(await listed(portal, '?page=2')).toEqual(['No. 0']);
  });

  test('refuses a rude cover, whether it comes before or after', async () => {
    const { portal, visitor, path, rewrite, publish } = await published();
    await visitor.submit(`${path}/sharing`, { listed: 'true' });
    rewrite({ blurb: 'A sh1t house' });
    expect((await visitor.post(`${path}/publish`)).$('#problems').text()).toContain('“sh1t”');
    await visitor.submit(`${path}/sharing`);
    await publish();
    const { status, $ } = await visitor.post(`${path}/sharing`, { listed: 'true' });
    expect([status, $('[role=alert]').text()]).toEqual([422, expect.stringContaining('“sh1t”')]);
    expect(await listed(portal)).toEqual([]);
  });

  test.each(['Class 4 in Scunthorpe', 'The Sperm Whale', 'Spices of Japan', 'Nazi Germany'])(
    'allows %s',
    (title) => expect(rudeWordIn(title)).toBeUndefined(),
  );
});

describe('copying', () => {
  test('needs the author’s leave, and makes the copier’s later runs practice', async () => {
    const { portal, visitor: author, path, code, cover } = await published();
    const { visitor } = await winIn(portal, code);
    const underWay = await startHunt(portal, { house: code }, visitor);
    expect((await visitor.post('/hunt/houses', { from: code })).status).toBe(403);
    expect((await visitor.get(cover)).$('#copy')).toHaveLength(0);
    expect((await author.post('/hunt/houses', { from: code })).status).toBe(303);

    await author.submit(`${path}/sharing`, { copyable: 'true' });
    expect((await visitor.post('/hunt/houses', { from: code.toLowerCase() })).status).toBe(303);
    expect((await win(portal, underWay))('#placing').text()).toContain('practice');
    expect((await winIn(portal, code, visitor)).$('#placing').text()).toContain('practice');
    expect(await rowsOn(portal, cover)).toBe(1);
  });
});

describe('reports and the admin', () => {
  test('a player reports once, and the admin reads, hides and restores', async () => {
    const { portal, visitor, path, publish, code, cover } = await published();
    await visitor.submit(`${path}/sharing`, { listed: 'true' });
    const hunt = await startHunt(portal, { house: code });
    for (const reason of ['<i>Rude</i>', 'Again']) {
      await hunt.visitor.post(`${cover}/report`, { reason });
    }
    const admin = await signedInAdmin(portal);
    expect((await admin.get('/admin/houses')).$('#list').text()).toMatch(/Boathouse.*1 report/s);
    const { $ } = await admin.get(`/admin/houses/${code}`);
    expect($('#reports li p').text()).toBe('<i>Rude</i>');
    expect($('#house-text').text()).toContain('Tarred planks.');

    await admin.submit(`/admin/houses/${code}/hide`);
    await publish();
    expect([await statusFor(portal, cover), await listed(portal)]).toEqual([404, []]);
    expect((await visitor.get(cover)).$('#sharing').text()).toContain('The admin has hidden');
    expect((await admin.get('/admin/houses')).$('#list')).toHaveLength(0);
    expect((await admin.get('/admin/houses?list=hidden')).$('#list li')).toHaveLength(1);
    await admin.submit(`/admin/houses/${code}/restore`);
    expect(await statusFor(portal, cover)).toBe(200);
    expect(await logOf(admin)).toEqual([
      expect.stringMatching(/^Restored house \w{4}-\w{4} of .* The Boathouse$/),
      expect.stringMatching(/^Hid house/),
    ]);
  });

  test('reports are bounded in length and in number', async () => {
    const { portal, code, cover } = await published();
    const report = (reason) => portal.visitor().post(`${cover}/report`, { reason });
    const long = await report('x'.repeat(301));
    expect([long.status, long.$('#reason').val()]).toEqual([422, 'x'.repeat(301)]);
    for (let number = 0; number < MAX_WAITING_REPORTS; number++) await report('Rude');
    expect((await report('Rude')).status).toBe(409);
    await (await signedInAdmin(portal)).submit(`/admin/houses/${code}/dismiss`);
    expect((await report('Rude')).status).toBe(303);
  });

  test('a banned author’s houses are hidden until the ban is lifted', async () => {
    const { portal, visitor, path, cover } = await published();
    await visitor.submit(`${path}/sharing`, { listed: 'true' });
    const admin = await signedInAdmin(portal);
    await admin.post('/admin/players/1/ban');
    expect([await statusFor(portal, cover), await listed(portal)]).toEqual([404, []]);
    await admin.post('/admin/players/1/unban');
    expect(await listed(portal)).toEqual(['The Boathouse']);
  });
});

describe('a player’s data', () => {
  test('an export has her houses as written and as published, and nobody else’s', async () => {
    const { portal, visitor, rewrite, code } = await published();
    rewrite({ title: 'Later' });
    const own = JSON.parse((await visitor.get('/account/export')).html);
    expect(own.huntHouses[0].document.title).toBe('Later');
    expect(own.huntPublications).toMatchObject([{ code, document: TWO_ROOMS }]);
    const { visitor: player } = await startHunt(portal, { house: code });
    expect((await player.get('/account/export')).html).not.toContain('Berths have signs');
  });

  test('a merge loses no house, even past the limit', async () => {
    const { portal, visitor: guest, cover } = await published();
    const { visitor: account } = await authorOf(portal);
    for (let number = 1; number < 50; number++) await authorOf(portal, TWO_ROOMS, account);
    await account.submit('/account', OWL);
    await guest.submit('/sign-in', OWL);
    expect((await account.get('/hunt/houses')).$('#your-houses li')).toHaveLength(51);
    expect((await account.get(cover)).$('#house-code')).toHaveLength(1);
  });

  test.each(['house', 'author'])('deleting the %s breaks nothing of a player’s', async (what) => {
    const { portal, visitor: author, path, code, cover } = await published();
    const { visitor, path: finished } = await winIn(portal, code);
    const hunt = await startHunt(portal, { house: code }, visitor);
    await hunt.type('save jetty');
    await visitor.post(`${cover}/report`, { reason: 'Rude' });
    await author.submit(what === 'house' ? `${path}/delete` : '/account/delete', {
      confirm: 'yes',
    });
    await portal.restart();

    expect([await statusFor(portal, cover), count(portal, 'hunt_publications')]).toEqual([404, 0]);
    expect((await win(portal, hunt))('#ending')).toHaveLength(1);
    const [save] = portal.query('SELECT id FROM hunt_saves');
    expect((await visitor.submit(`/hunt/saves/${save.id}/load`)).$('h1').text()).toBe('Jetty');
    for (const page of [finished, '/', '/me', '/hunt']) {
      expect((await visitor.get(page)).status, page).toBe(200);
    }
  });
});
