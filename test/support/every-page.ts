import { starterHouse } from '../../server/games/hunt/houses/built-in.ts';
import { signedInAdmin } from './admin.ts';
import { authorOf, publishedHouse } from './authors.ts';
import { collector, offerOf, SOME } from './collector.ts';
import { enterArena } from './fighter.ts';
import { furnishedPortal } from './furnished.ts';
import { games } from './listings.ts';
import { listedNodes } from './nodes.ts';

const EDITOR_VIEWS = [
  'view=room&room=kitchen&kind=item&part=coin',
  'view=room&room=bedroom&kind=container&part=toy_box',
  'view=delete&kind=room&part=bedroom',
  'view=move&room=bedroom',
];

/** A night of one round, which the guest gives up. */
async function finishedNight({ clock }, host, guest) {
  const { location: path } = await host.post('/lights-out/rooms');
  await guest.submit('/rooms/join', { code: path.split('/').at(-1) });
  await guest.submit(`${path}/ready`, { ready: 'true' });
  await host.submit(`${path}/start`);
  await Promise.all([host, guest].map((person) => enterArena(person, path)));
  clock.advance(3100);
  await guest.submit(`${path}/quit`);
  clock.advance(100);
  return { path, results: (await host.post(`${path}/finish`)).location };
}

/** The page of a run of co-op, at its roll call. */
async function crewRun(host, guest) {
  const { location: path } = await host.post('/phack-man/rooms');
  await guest.submit('/rooms/join', { code: path.split('/').at(-1) });
  await host.submit(`${path}/start`);
  return { room: path, run: (await host.get(`${path}/play`)).location };
}

/** A party of three long names, once its host has given these orders. */
async function partyAfter(portal, game, ...orders) {
  const [host, guest, other] = [portal.visitor(), portal.visitor(), portal.visitor()];
  const { location: path } = await host.post('/rooms');
  for (const person of [guest, other]) {
    await person.submit('/rooms/join', { code: path.split('/').at(-1), name: 'W'.repeat(24) });
  }
  await host.submit(`${path}/settings`, { game });
  for (const order of orders) await host.submit(`${path}/${order}`);
  const placeOf = async (person) => [person, (await person.get(`${path}/play`)).location];
  return { host, path, places: [await placeOf(host), await placeOf(guest)] };
}

/** A well-used portal, and for each route that answers with a page, `[visitor, address]` pairs. */
export async function everyPage() {
  const { portal, facts, owl, guest } = await furnishedPortal(undefined, { nodes: listedNodes() });
  await owl.submit('/me', { name: 'W'.repeat(24) });
  const stranger = portal.visitor();
  const admin = await signedInAdmin(portal);
  const { location: room } = await owl.post('/lights-out/rooms');
  const { location: party } = await owl.post('/rooms');
  await guest.post('/rooms/join', { code: party });
  const { location: endedRun } = await guest.post('/phack-man/runs', { seed: 7 });
  await guest.post(`${endedRun}/give-up`);
  const sending = { game: 'phack-man', run: endedRun.split('/').at(-1) };
  const { location: challenge } = await guest.post('/challenges', sending);
  await owl.post(`${(await owl.post(challenge)).location}/give-up`);
  const published = await publishedHouse(portal, undefined, owl);
  const unpublished = await authorOf(portal, undefined, owl);
  await owl.post(`${published.path}/sharing`, { listed: 'true', copyable: 'true' });
  await guest.post(`${published.cover}/report`, { reason: 'W'.repeat(300) });
  await collector(portal, Object.fromEntries(SOME.map((id) => [id, 3])), owl);
  const swap = await offerOf(owl, SOME.slice(0, 5), SOME.slice(5));
  const caption = 'W'.repeat(80);
  const { location: postcard } = await guest.post(`${facts.hunt.path}/photos`, { caption });
  const night = await finishedNight(portal, owl, guest);
  const crew = await crewRun(owl, guest);
  const parties = {
    waiting: await partyAfter(portal, 'hunt'),
    watchedRace: await partyAfter(portal, 'hunt', 'sit-out', 'start'),
    match: await partyAfter(portal, 'lights-out', 'start'),
    phackMan: await partyAfter(portal, 'phack-man', 'start'),
    betweenRounds: await partyAfter(portal, 'hunt', 'start', 'end-round', 'end-round'),
  };
  const locked = await partyAfter(portal, 'hunt');
  await locked.host.submit(`${locked.path}/controls`, { locked: 'true' });
  const inParties = (start) =>
    Object.values(parties).flatMap(({ places }) => places.filter(([, at]) => at.startsWith(start)));
  const screens = [room, ...[night, ...Object.values(parties), locked].map(({ path }) => path)];
  const editor = await authorOf(portal, starterHouse(), guest);
  const scores = portal.query('SELECT min(id) AS id FROM results GROUP BY game');
  const boards = Object.keys(games).map((id) => `/leaderboards/${id}`);
  const by = (visitor, ...addresses) => addresses.map((address) => [visitor, address]);
  const byAll = (address) => [stranger, guest, owl].flatMap((visitor) => by(visitor, address));

  const pages = {
    '/': [...by(stranger, '/', '/no-such-page'), ...by(owl, '/')],
    '/me': byAll('/me'),
    '/me/cards': [...by(stranger, '/me/cards'), ...by(owl, '/me/cards')],
    '/hunt/swaps': [...by(stranger, '/hunt/swaps'), ...by(owl, '/hunt/swaps')],
    '/hunt/swaps/:id': [...byAll(swap), ...by(stranger, '/hunt/swaps/gone')],
    '/settings': byAll('/settings'),
    '/sign-in': by(guest, '/sign-in'),
    '/offline': by(stranger, '/offline'),
    '/standing': by(guest, '/standing'),
    '/leaderboards/:game': by(owl, ...boards),
    '/challenges/:id': byAll(challenge),
    '/hunt': by(guest, '/hunt'),
    '/hunt/story': by(guest, '/hunt/story'),
    '/hunt/runs/:id': [
      ...by(guest, facts.hunt.path),
      ...by(owl, facts.wonHunt),
      ...inParties('/hunt'),
    ],
    '/hunt/houses': [...by(stranger, '/hunt/houses?q=nothing'), ...by(owl, '/hunt/houses')],
    '/hunt/houses/new': by(stranger, '/hunt/houses/new'),
    '/hunt/houses/:id/answers': by(owl, `${published.path}/answers`),
    '/hunt/houses/:id/edit': [
      ...by(owl, `${unpublished.path}/edit`, `${unpublished.path}/edit?view=house`),
      ...by(guest, ...EDITOR_VIEWS.map((view) => `${editor.path}/edit?${view}`)),
    ],
    '/hunt/houses/:id/edit/problems': by(owl, `${unpublished.path}/edit/problems`),
    '/hunt/houses/:id/sharing': by(owl, `${published.path}/sharing`, `${unpublished.path}/sharing`),
    '/h/:code': byAll(published.cover),
    '/photos/:id': [...by(stranger, postcard), ...by(guest, postcard)],
    '/lights-out': by(owl, '/lights-out'),
    '/rooms/join': by(stranger, '/rooms/join', '/rooms/ZZZZZ'),
    '/rooms/:code': [
      ...by(stranger, room, party),
      ...by(owl, room, party),
      ...by(guest, party, night.path),
      ...by(stranger, locked.path),
      ...inParties('/rooms'),
    ],
    '/rooms/:code/screen': by(stranger, ...screens.map((path) => `${path}/screen`)),
    '/nights/:id': [...by(stranger, night.results), ...by(owl, night.results)],
    '/replays/:id': by(stranger, facts.replay.path, '/replays/gone'),
    '/phack-man': by(owl, '/phack-man'),
    '/phack-man/runs/:id': [
      ...by(owl, facts.phackMan.path, crew.run),
      ...by(guest, endedRun),
      ...inParties('/phack-man'),
    ],
    '/admin/login': by(stranger, '/admin/login'),
    '/admin': by(admin, '/admin'),
    '/admin/leaderboards/:game': by(admin, ...boards.map((board) => `/admin${board}`)),
    '/admin/scores/:id': by(admin, ...scores.map(({ id }) => `/admin/scores/${id}`)),
    '/admin/players': by(admin, '/admin/players'),
    '/admin/players/:id': by(admin, '/admin/players/1'),
    '/admin/rooms': by(admin, '/admin/rooms'),
    '/admin/rooms/:code/close': by(admin, `/admin${room}/close`),
    '/admin/nights': by(admin, '/admin/nights'),
    '/admin/nights/:id': by(admin, `/admin${night.results}`),
    '/admin/nodes': by(admin, '/admin/nodes'),
    '/admin/houses': by(admin, '/admin/houses'),
    '/admin/houses/:code': by(admin, `/admin/houses/${published.code}`),
    '/admin/postcards': by(admin, '/admin/postcards'),
    '/admin/log': by(admin, '/admin/log'),
  };
  return { portal, pages };
}
