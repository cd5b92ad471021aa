import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { GAMES } from '../../server/main/games.ts';
import { tomb } from '../hunt/rules/strangers.ts';
import { adminPassword, signedInAdmin } from './admin.ts';
import { authorOf, publishedHouse } from './authors.ts';
import { collector, offerOf, SOME } from './collector.ts';
import { enterArena } from './fighter.ts';
import { guessingGame } from './guessing-game.ts';
import { startHunt } from './hunter.ts';
import { beginRun } from './janitor.ts';
import { watchMatches } from './matches.ts';
import { listedNodes } from './nodes.ts';
import { openRoom } from './rooms.ts';
import { betweenFloors, inGadgetMenu, offering } from './staged-screens.ts';

export const ACCOUNT = { username: 'owl', password: 'hoot hoot hoot' };

// Each stage takes a room with two guests, Ada and Ben, and says who posts, and to which `:id`.

const ada = ({ people }) => ({ visitor: people[0] });
const ben = ({ people }) => ({ visitor: people[1] });

async function account(room) {
  await room.people[0].submit('/account', ACCOUNT);
  return ada(room);
}

async function hunt({ portal, people: [visitor] }) {
  const { path } = await startHunt(portal, {}, visitor);
  return { visitor, id: path.split('/').at(-1) };
}

async function save(room) {
  const { visitor, id } = await hunt(room);
  await visitor.submit(`/hunt/runs/${id}/saves`, { name: 'Porch' });
  return { visitor, id: 1 };
}

const withSpare = async ({ portal, people }) => ({
  visitor: await collector(portal, { [SOME[0]]: 2 }, people[0]),
});

async function ownGift(room) {
  const { visitor } = await withSpare(room);
  return { visitor, id: (await offerOf(visitor, [SOME[0]])).split('/').at(-1) };
}

async function postcard(room) {
  const { visitor, id } = await hunt(room);
  const { location } = await visitor.post(`/hunt/runs/${id}/photos`);
  return { visitor, id: location.split('/').at(-1) };
}

const ownHouse = ({ portal, people }) => publishedHouse(portal, undefined, people[0]);
const ownDraft = ({ portal, people }) => authorOf(portal, undefined, people[0]);
const othersHouse = async (room) => ({ ...(await ownHouse(room)), ...ben(room) });

async function reportedHouse(room) {
  const { visitor, cover, code } = await othersHouse(room);
  await visitor.submit(`${cover}/report`, { reason: 'Rude' });
  return { visitor: await signedInAdmin(room.portal), code };
}

const phackRun =
  (change = () => {}) =>
  async ({ portal, people: [visitor] }) => {
    const { id } = (await beginRun(portal, visitor, { seed: 7 })).stage(change);
    return { visitor, id };
  };

async function upgraded(room) {
  const staged = await phackRun(betweenFloors(500))(room);
  for (const _ of [1, 2]) {
    await staged.visitor.submit(`/phack-man/runs/${staged.id}/upgrades`, { upgrade: 'laserPower' });
  }
  return staged;
}

/** Finds the value on the host's Kick or Remove button. */
const withButton = (name) => async (room) => {
  const { $ } = await room.people[0].submit(`${room.path}/bots`, { skill: 'sleepy' });
  return { ...ada(room), fields: { [name]: $(`[name=${name}]`).attr('value') } };
};

async function match(room) {
  await room.start();
  return ada(room);
}

async function onlyBotsStand(room) {
  const state = watchMatches();
  const { visitor } = ada(room);
  for (const _ of [1, 2]) await visitor.submit(`${room.path}/bots`, { skill: 'sleepy' });
  await room.start([]);
  await enterArena(visitor, room.path);
  room.portal.clock.advance(3100);
  takeOut(state(), state().players[0], 'knockout');
  room.portal.clock.advance(100);
  return { visitor };
}

async function scoreboard(room) {
  await room.start();
  await room.people[1].submit(`${room.path}/quit`);
  room.portal.clock.advance(10_000);
  return ada(room);
}

/** A match that has counted, so that the night has points. */
async function waitingScreen(room) {
  await room.people[0].submit(`${room.path}/controls`, { locked: 'true' });
  const { $ } = await room.portal.visitor().get(`${room.path}/screen`);
  return { ...ada(room), fields: { number: $('#screen-number').text() } };
}

async function playedRound(room) {
  await room.start();
  await Promise.all(room.people.map((person) => enterArena(person, room.path)));
  room.portal.clock.advance(3100);
  await room.people[1].submit(`${room.path}/quit`);
  room.portal.clock.advance(100);
  return ada(room);
}

/** A round of a game that can be paused, and has time to give. */
async function race(room) {
  await room.people[0].submit(`${room.path}/settings`, { game: 'nearest' });
  return match(room);
}

const admin =
  (prepare = async () => {}) =>
  async (room) => {
    await prepare(room);
    return { visitor: await signedInAdmin(room.portal), id: 1 };
  };

const score = async ({ portal, people }) => (await beginRun(portal, people[0])).finish(100);
async function finishedRun({ portal, people: [visitor] }) {
  const run = await beginRun(portal, visitor);
  await run.finish(100);
  return { visitor, fields: { game: 'phack-man', run: run.id } };
}

async function othersChallenge(room) {
  const { visitor, fields } = await finishedRun(room);
  const { location } = await visitor.post('/challenges', fields);
  return { ...ben(room), id: location.split('/').at(-1) };
}

const banned = async ({ portal }) => (await signedInAdmin(portal)).post('/admin/players/1/ban');

const node = (id) => async (room) => ({ ...(await admin()(room)), id });
const openNight = async (room) => ({
  ...(await admin()(room)),
  id: room.portal.query('SELECT id FROM nights')[0].id,
});

/** For each route that takes a post: its stage, and its documented fields. */
export const FORMS = {
  '/me': [ada, { name: 'Owl' }],
  '/account': [ada, ACCOUNT],
  '/account/password': [account, { current: ACCOUNT.password, password: 'a new password' }],
  '/account/delete': [ada, { confirm: 'yes' }],
  '/sign-in': [async (room) => (await account(room)) && ben(room), ACCOUNT],
  '/sign-out': [account],
  '/challenges': [finishedRun],
  '/challenges/:id': [othersChallenge],

  '/hunt/runs': [ada, { difficulty: 'easy' }],
  '/hunt/daily': [ada],
  '/hunt/costume': [ada, { costume: 'pyjamas' }],
  '/hunt/houses/new': [ada, { title: 'Sums', treasure: 'gem', pasted: '1+1? 2\n2+2? 4\n3+3? 6' }],
  '/hunt/houses': [ada, { title: 'Mine' }],
  '/hunt/houses/import': [ada, { file: JSON.stringify(tomb()) }],
  '/hunt/houses/:id/edit': [
    ownDraft,
    { view: 'house', 'house-blurb': 'Boo', 'was:house-blurb': '' },
  ],
  '/hunt/houses/:id/test': [ownDraft],
  '/hunt/houses/:id/publish': [ownDraft],
  '/hunt/houses/:id/sharing': [ownHouse, { listed: 'true' }],
  '/hunt/houses/:id/unpublish': [ownHouse],
  '/hunt/houses/:id/delete': [ownHouse],
  '/h/:code/report': [othersHouse, { reason: 'Rude' }],
  '/hunt/swaps': [withSpare, { give: SOME[0] }],
  '/hunt/swaps/:id/accept': [async (room) => ({ ...(await ownGift(room)), ...ben(room) })],
  '/hunt/swaps/:id/withdraw': [ownGift],
  '/hunt/saves/:id/load': [save],
  '/hunt/saves/:id/delete': [save],
  '/hunt/runs/:id/commands': [hunt, { command: 'north' }],
  '/hunt/runs/:id/dismiss': [hunt, { confirm: 'yes' }],
  '/hunt/runs/:id/saves': [hunt, { name: 'Porch' }],
  '/hunt/runs/:id/photos': [hunt, { caption: 'Boo' }],
  '/photos/:id': [postcard, { caption: 'Boo' }],
  '/photos/:id/delete': [postcard],
  '/hunt/runs/:id/pause': [hunt, { paused: 'true' }],
  '/hunt/runs/:id/visibility': [hunt, { visible: 'false', watcher: 'tab' }],

  '/phack-man/runs': [ada],
  '/phack-man/daily': [ada],
  '/phack-man/rooms': [ada],
  '/phack-man/runs/:id/pause': [phackRun()],
  '/phack-man/runs/:id/menu': [phackRun()],
  '/phack-man/runs/:id/resume': [phackRun(inGadgetMenu())],
  '/phack-man/runs/:id/give-up': [phackRun()],
  '/phack-man/runs/:id/dismiss': [phackRun(), { confirm: 'yes' }],
  '/phack-man/runs/:id/next-floor': [phackRun(betweenFloors())],
  '/phack-man/runs/:id/perk': [phackRun(offering('dynamo')), { perk: 'dynamo' }],
  '/phack-man/runs/:id/gadget': [phackRun(inGadgetMenu()), { gadget: 'omniTurret' }],
  '/phack-man/runs/:id/gun': [phackRun(betweenFloors()), { gun: 'stock' }],
  '/phack-man/runs/:id/drones': [phackRun(inGadgetMenu(500)), { drone: 'pulseDrone' }],
  '/phack-man/runs/:id/upgrades': [phackRun(betweenFloors(500)), { upgrade: 'laserPower' }],
  '/phack-man/runs/:id/upgrades/undo': [upgraded, { upgrade: 'laserPower' }],

  '/lights-out/quick': [ada],
  '/lights-out/rooms': [ada],
  '/rooms': [ada],
  '/rooms/join': [async ({ portal, code }) => ({ ...(await startHunt(portal)), fields: { code } })],
  '/rooms/:code/leave': [ben],
  '/rooms/:code/ready': [ben, { ready: 'true' }],
  '/rooms/:code/seat': [ben],
  '/rooms/:code/name': [ben, { name: 'Owl' }],
  '/rooms/:code/chat': [ben, { message: 'Boo' }],
  '/rooms/:code/settings': [ada, { lives: '1' }],
  '/rooms/:code/bots': [ada, { skill: 'sleepy' }],
  '/rooms/:code/bots/remove': [withButton('bot')],
  '/rooms/:code/kick': [withButton('member')],
  '/rooms/:code/start': [withButton('bot')],
  '/rooms/:code/sit-out': [ben],
  '/rooms/:code/host': [ada, { member: '2' }],
  '/rooms/:code/controls': [ada, { locked: 'true', names: 'generated', chat: 'phrases' }],
  '/rooms/:code/rename': [ada, { member: '2', name: 'Owl' }],
  '/rooms/:code/plan': [ada, { length: 'short' }],
  '/rooms/:code/end-round': [match],
  '/rooms/:code/pause-all': [race],
  '/rooms/:code/resume-all': [race],
  '/rooms/:code/more-time': [race, { member: '2' }],
  '/rooms/:code/next': [playedRound],
  '/rooms/:code/finish': [playedRound],
  '/rooms/:code/screen/approve': [waitingScreen],
  '/rooms/:code/screen/dismiss': [waitingScreen],
  '/rooms/:code/screen/code': [ada, { hidden: 'true' }],
  '/rooms/:code/pause': [match],
  '/rooms/:code/resume': [match],
  '/rooms/:code/quit': [match],
  '/rooms/:code/skip': [onlyBotsStand],
  '/rooms/:code/again': [scoreboard],
  '/rooms/:code/lobby': [scoreboard],

  '/admin/login': [(room) => ({ ...ada(room), fields: { password: adminPassword(room.portal) } })],
  '/admin/logout': [admin()],
  '/admin/scores/:id': [admin(score), { hidden: 'true' }],
  '/admin/players/:id/rename': [admin(), { name: 'Owl' }],
  '/admin/players/:id/ban': [admin()],
  '/admin/players/:id/unban': [admin(banned)],
  '/admin/players/:id/reset-password': [admin(account)],
  '/admin/rooms/:code/close': [admin()],
  '/admin/nights/:id/rename': [openNight, { member: '2', name: 'Owl' }],
  '/admin/nodes/:id/drain': [node('serving')],
  '/admin/nodes/:id/undrain': [node('drained')],
  '/admin/postcards/:id/remove': [admin(postcard)],
  '/admin/houses/:code/hide': [reportedHouse],
  '/admin/houses/:code/restore': [reportedHouse],
  '/admin/houses/:code/dismiss': [reportedHouse],
};

/** A portal in which a post to this route would be accepted, and that post. */
export async function stageForm(route) {
  const [stage, usualFields = {}] = FORMS[route];
  const games = stage === race ? [...GAMES, guessingGame().create] : GAMES;
  const room = await openRoom(undefined, { games, nodes: listedNodes() });
  const { visitor, id, code = room.code, fields = usualFields } = await stage(room);
  const address = route.replace(':id', id).replace(':code', code);
  return { ...room, visitor, address, fields };
}

/** What a page adds to a form of its own accord. */
export function hiddenFieldsOf({ $ }, action) {
  const inputs = $(`form[action="${action}"]`).first().find('input[type=hidden]').toArray();
  return Object.fromEntries(inputs.map(({ attribs }) => [attribs.name, attribs.value]));
}

/** A browser with the cookies that this one has now. */
export function copyOf(portal, { jar }) {
  const copy = portal.visitor();
  for (const cookie of jar) copy.jar.set(...cookie);
  return copy;
}
