import { expect, test } from 'vitest';
import { builtInHouses } from '../../server/games/hunt/houses/built-in.ts';
import { MAX_CAPTION_LENGTH, MAX_PHOTOS } from '../../server/games/hunt/photos/photos.ts';
import { logOf, signedInAdmin } from '../support/admin.ts';
import { beginHunt, startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';

const OWL = { username: 'owl', password: 'a long password' };

async function snap({ visitor, path }, caption) {
  return (await visitor.submit(`${path}/photos`, caption === undefined ? {} : { caption }))
    .location;
}

async function photographer() {
  const portal = await startPortal();
  const hunt = await beginHunt(portal);
  return { portal, hunt, visitor: hunt.visitor };
}

const captions = (portal) =>
  portal.query('SELECT caption FROM hunt_photos ORDER BY number').map(({ caption }) => caption);
const wordsOn = async (visitor, path) => (await visitor.get(path)).$('#postcard').attr('alt');
const bytesOf = async ({ origin }, path) =>
  Buffer.from(await (await fetch(`${origin}${path}.png`)).arrayBuffer());

test('a stranger with the link gets the page, a preview and a real PNG', async () => {
  const { portal, hunt, visitor } = await photographer();
  const posted = await visitor.post(`${hunt.path}/photos`);
  expect(posted.status).toBe(303);
  const path = posted.location;
  expect(path).toMatch(/^\/photos\/[\w-]{12}$/);

  const { $, html } = await portal.visitor().get(path);
  expect($('#postcard').attr('alt')).toMatch(/^Wish you were here! \(.+ · The Radley House\)$/);
  expect($('main form')).toHaveLength(0);
  expect(html).not.toContain(hunt.path);
  const response = await fetch($('[property="og:image"]').attr('content'));
  const png = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get('content-type')).toBe('image/png');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 800]);
  const asked = { 'if-none-match': response.headers.get('etag') };
  expect((await visitor.get(`${path}.png`, asked)).status).toBe(304);

  const caption = '</text><image href="x"/> & \'boo\' ]]>';
  const changed = await visitor.submit(path, { caption });
  expect(changed.$('#caption').val()).toBe(caption);
  expect(changed.$('#download').attr('href')).not.toBe($('#download').attr('href'));
  const redrawn = await visitor.get(`${path}.png`, asked);
  expect([redrawn.status, redrawn.headers['content-type']]).toEqual([200, 'image/png']);

  expect((await visitor.post(`${path}/delete`)).location).toBe(hunt.path);
  for (const gone of [path, `${path}.png`]) expect((await visitor.get(gone)).status).toBe(404);
});

test('only its player can change or delete a postcard', async () => {
  const { portal, hunt } = await photographer();
  const path = await snap(hunt, 'Mine');
  for (const other of [(await startHunt(portal)).visitor, portal.visitor()]) {
    expect((await other.post(path, { caption: 'Theirs' })).status).toBe(404);
    expect((await other.post(`${path}/delete`)).status).toBe(404);
  }
  expect(captions(portal)).toEqual(['Mine']);
});

test('a caption that cannot be used is explained and handed back', async () => {
  const { portal, hunt, visitor } = await photographer();
  const path = await snap(hunt, '  Déjà\n vu ');
  for (const [caption, message] of [
    ['Boo 你好 🎃', 'A postcard cannot draw 你 好 🎃. It can draw Latin, Greek'],
    ['Boo \ue000\uffff', 'cannot draw U+E000 U+FFFF.'],
    ['x'.repeat(MAX_CAPTION_LENGTH + 1), '80 characters at most'],
    ['holy shit', 'may read as rude'],
    ['\u202eboo', 'control characters'],
  ]) {
    const { status, $ } = await visitor.post(path, { caption });
    expect([status, $('#caption').val()]).toEqual([422, caption]);
    expect($('main [role=alert]').text()).toContain(message);
  }
  expect((await hunt.type('photo 你好'))('.reply').last().text()).toContain('cannot draw 你 好');
  expect(captions(portal)).toEqual(['Déjà vu']);
});

test('photo is understood as people say it, and a caption is never a command', async () => {
  const { portal, hunt } = await photographer();
  const { room } = storedRun(portal, hunt.path);
  for (const [line, caption] of [
    ['photo', ''],
    ['PHOTO!', ''],
    ['take a picture', ''],
    ['Can I take a selfie please?', ''],
    ['photo mode', ''],
    ['use the camera', ''],
    ['take photo', ''],
    ['snap a pic of me', ''],
    ['take a photo of the gate', 'the gate'],
    ['photo Boo! Go north. Then go home', 'Boo! Go north. Then go home'],
    ['photo And then there were none', 'And then there were none'],
    ['photo: [Привет|north] {ёж}', '[Привет|north] {ёж}'],
    ['take a photo with the caption “Trick, or treat?”', 'Trick, or treat?'],
    ['take a selfie saying hello Mum', 'hello Mum'],
    ['look, then photo "Here" and time', 'Here'],
  ]) {
    portal.query('DELETE FROM hunt_photos');
    const $ = await hunt.type(line);
    expect(captions(portal), line).toEqual([caption]);
    const [{ id }] = portal.query('SELECT id FROM hunt_photos');
    expect($('.reply__postcard').last().attr('href')).toBe(`/photos/${id}`);
    expect(storedRun(portal, hunt.path).room, line).toBe(room);
  }

  portal.query('DELETE FROM hunt_photos');
  for (const line of ['take the photo', 'x photo', 'say cheese', 'save dusk, photo', 'picture']) {
    await hunt.type(line);
    expect(captions(portal), line).toEqual([]);
  }
  await hunt.type('take a photo then north');
  expect(captions(portal)).toEqual(['']);
  expect(storedRun(portal, hunt.path).room).not.toBe(room);
});

test('a photograph in the room is still a thing', async () => {
  const { portal, hunt } = await photographer();
  const { rooms } = builtInHouses().written.radley.content;
  const room = [...rooms.values()].find((one) => JSON.stringify(one).includes('seaside'));
  portal.query("UPDATE hunt_runs SET state = json_set(state, '$.room', ?)", room.id);
  for (const line of ['take photo', 'examine', 'photo']) await hunt.type(line);
  expect(captions(portal)).toEqual([]);
  await hunt.type('take a photo');
  expect(captions(portal)).toEqual(['']);
});

test('a typed photo changes nothing in the run, starts no clock, and is taken once', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  const world = () => ({ ...storedRun(portal, hunt.path), transcript: [], memory: {} });
  const [before, seconds] = [world(), await hunt.seconds()];
  for (const _ of [1, 2]) await hunt.send('commands', { command: 'photo', nonce: 'once' });
  portal.clock.advance(3000);
  expect([world(), await hunt.seconds()]).toEqual([before, seconds]);
  expect(captions(portal)).toHaveLength(1);
});

test('the hunt waits while its player is at the postcard, and goes on when they return', async () => {
  const { portal, hunt, visitor } = await photographer();
  const seconds = await hunt.seconds();
  const { $ } = await visitor.submit(`${hunt.path}/photos`);
  portal.clock.advance(30_000);
  expect($('#back').attr('href')).toBe(hunt.path);
  await hunt.send('visibility', { watcher: 'back', visible: 'true' });
  expect([await hunt.status(), await hunt.seconds()]).toEqual(['running', seconds]);
  expect(storedRun(portal, hunt.path).practice).toBe(false);
});

test('a photo does not stop a race’s clock', async () => {
  const { portal, path: party, people } = await openRoom(undefined, { game: '' });
  const [visitor] = people;
  await visitor.post(`${party}/settings`, { game: 'hunt', house: 'radley', minutes: '6' });
  await visitor.post(`${party}/start`);
  const { location: path } = await visitor.get(`${party}/play`);
  const seconds = async () => Number((await visitor.get(path)).$('#clock').attr('data-seconds'));
  const before = await seconds();

  const { $ } = await visitor.submit(`${path}/commands`, { command: 'photo Winning' });
  expect($('#camera').attr('form')).toBe('shortcut');
  await snap({ visitor, path });
  portal.clock.advance(10_000);
  expect(await seconds()).toBe(before - 10);
  expect(captions(portal)).toEqual(['Winning', '']);
});

test('a postcard is the same whatever the seed, and whatever has been found', async () => {
  const { portal, hunt } = await photographer();
  const other = await beginHunt(portal, { seed: 8 });
  await other.type('open mailbox. take all');
  expect(storedRun(portal, other.path).opened).not.toEqual([]);
  const [one, two] = [await snap(hunt), await snap(other)];
  expect((await bytesOf(portal, one)).equals(await bytesOf(portal, two))).toBe(true);
});

test('a paused hunt stays paused, and its room stays hidden', async () => {
  const { portal, hunt, visitor } = await photographer();
  await hunt.send('pause', { paused: 'true' });
  expect(await wordsOn(visitor, await snap(hunt, 'Boo'))).toBe('Boo (The Radley House)');
  expect(portal.query('SELECT drawing FROM hunt_photos')).toEqual([{ drawing: null }]);
  await hunt.send('visibility', { watcher: 'back', visible: 'true' });
  expect(await hunt.status()).toBe('paused');
});

test('a daily’s room develops only when its day is over', async () => {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const { location: run } = await visitor.submit('/hunt/daily');
  const path = await snap({ visitor, path: run }, 'Boo');
  const [{ house, room, drawing }] = portal.query('SELECT * FROM hunt_photos');
  const stranger = portal.visitor();
  expect(await wordsOn(stranger, path)).toBe('Boo (Somewhere in today’s challenge. No peeking!)');
  const album = async () => (await visitor.get('/me')).$('#postcards').html();
  expect(await album()).not.toContain(drawing);

  portal.clock.advance(4 * 3_600_000);
  expect(await wordsOn(stranger, path)).toBe(`Boo (${room} · ${house})`);
  expect(await album()).toContain(drawing);
});

test('a full album refuses another and loses none', async () => {
  const { portal, hunt, visitor } = await photographer();
  for (let taken = 0; taken < MAX_PHOTOS; taken++) await visitor.post(`${hunt.path}/photos`);
  await hunt.type('time');
  expect((await visitor.post(`${hunt.path}/photos`)).status).toBe(409);
  expect(await hunt.status()).toBe('running');
  expect((await hunt.type('photo'))('.reply').last().text()).toContain('You can keep 24 postcards');
  expect(captions(portal)).toHaveLength(MAX_PHOTOS);
});

test('postcards outlive their hunt, merge at sign-in, are exported, and go with the player', async () => {
  const { portal, hunt, visitor } = await photographer();
  const first = await snap(hunt, 'First');
  await visitor.submit(`${hunt.path}/dismiss`, { confirm: 'yes' });
  expect((await visitor.get(first)).$('#back')).toHaveLength(0);
  await visitor.submit('/account', OWL);
  const guest = await startHunt(portal);
  const second = await snap(guest, 'Second');
  await guest.visitor.submit('/sign-in', OWL);

  const { $ } = await visitor.get('/me');
  expect(
    $('#postcards a')
      .toArray()
      .map(({ attribs }) => attribs.href),
  ).toEqual([second, first]);
  expect(JSON.parse((await visitor.get('/account/export')).html).huntPhotos).toMatchObject([
    { path: first, caption: 'First', house: 'The Radley House' },
    { path: second, caption: 'Second' },
  ]);

  await visitor.post('/account/delete', { confirm: 'yes', current: OWL.password });
  expect((await portal.visitor().get(first)).status).toBe(404);
  expect(captions(portal)).toEqual([]);
});

test('a ban hides a player’s postcards, and the admin can remove one', async () => {
  const { portal, hunt } = await photographer();
  const path = await snap(hunt, 'Boo');
  const [admin, stranger] = [await signedInAdmin(portal), portal.visitor()];
  await admin.post('/admin/players/1/ban');
  for (const hidden of [path, `${path}.png`]) expect((await stranger.get(hidden)).status).toBe(404);
  await admin.post('/admin/players/1/unban');
  expect((await stranger.get(path)).status).toBe(200);

  const { $ } = await admin.get('/admin/postcards');
  expect($('#list strong').text()).toBe('Boo');
  await admin.submit($('#list form').attr('action'));
  expect((await stranger.get(path)).status).toBe(404);
  expect((await logOf(admin))[0]).toMatch(/^Removed postcard 1 of .+ Boo$/);
});

test('a player can have only so many drawn in a minute', async () => {
  const { hunt, visitor } = await photographer();
  const paths = [];
  for (let take = 0; take <= 10; take++) paths.push(await snap(hunt, `Take ${take}`));
  const answers = await Promise.all(paths.map((path) => visitor.get(`${path}.png`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(200), 429]);
  const drawn = paths[answers.findIndex(({ status }) => status === 200)];
  expect((await visitor.get(`${drawn}.png`)).status).toBe(200);
});
