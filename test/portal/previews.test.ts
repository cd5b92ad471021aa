import { expect, test } from 'vitest';
import { games } from '../support/listings.ts';
import { matchOf } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';

const previewOn = ({ $ }) =>
  Object.fromEntries(
    ['title', 'description', 'image'].map((name) => [
      name,
      $(`meta[property="og:${name}"]`).attr('content'),
    ]),
  );

test.each(['', ...Object.keys(games)])('/%s previews with a picture of its own', async (id) => {
  const portal = await startPortal();
  const crawler = portal.visitor();
  const { origin, pathname } = new URL(previewOn(await crawler.get(`/${id}`)).image);
  expect([origin, pathname]).toEqual([portal.origin, expect.stringContaining(id || 'portal')]);
  expect((await crawler.get(pathname)).headers['content-type']).toBe('image/jpeg');
});

test('an invite previews its room at the public address, and seats nobody', async () => {
  const env = { PUBLIC_URL: 'https://arcade.example' };
  const { portal, path, code } = await openRoom(['Ada'], { env });
  expect(previewOn(await portal.visitor().get(path))).toEqual({
    title: 'You’re invited to a pillow fight',
    description: expect.stringContaining(`room ${code}`),
    image: expect.stringMatching(/^https:\/\/arcade\.example\/assets\/lights-out\/art\/preview-/),
  });
  expect(portal.query('SELECT name FROM players')).toEqual([{ name: 'Ada' }]);
});

test('on a LAN, a preview’s picture is at the name that was asked for', async () => {
  const page = await (await startPortal()).visitor().get('/', { host: 'attic.local:3000' });
  expect(previewOn(page).image).toMatch(
    /^http:\/\/attic\.local:3000\/assets\/portal\/art\/preview-/,
  );
});

test('a replay previews its winner and its players, whose names stay text', async () => {
  const { portal, path, people } = await matchOf(['"><b>Ada', 'Ben & Co']);
  await people[1].post(`${path}/quit`);
  portal.clock.advance(50);
  const link = (await people[0].get(path)).$('#scoreboard a[href^="/replays/"]').attr('href');
  expect(previewOn(await portal.visitor().get(link))).toMatchObject({
    title: '"><b>Ada wins a pillow fight',
    description: expect.stringMatching(/^"><b>Ada and Ben & Co fought/),
  });
});

test('the manifest and the favicon lead to real icons', async () => {
  const visitor = (await startPortal()).visitor();
  const { $ } = await visitor.get('/');
  const { icons, start_url } = JSON.parse(
    (await visitor.get($('[rel=manifest]').attr('href'))).html,
  );
  expect([start_url, ...icons.map(({ sizes }) => sizes)]).toEqual(['/', '192x192', '512x512']);
  const others = [
    $('[rel=apple-touch-icon]').attr('href'),
    (await visitor.get('/favicon.ico')).location,
  ];
  for (const address of [...icons.map(({ src }) => src), ...others]) {
    expect((await visitor.get(address)).headers['content-type']).toBe('image/png');
  }
});
