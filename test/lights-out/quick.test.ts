import { expect, onTestFinished, test, vi } from 'vitest';
import { Arenas } from '../../server/arena/arenas.ts';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { Refusal } from '../../server/platform/refusal.ts';
import { enterArena } from '../support/fighter.ts';
import { textOf, watchMatches } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';
import { bunksOn, eventually, watchRoom } from '../support/rooms.ts';

async function quickPlay() {
  const portal = await startPortal();
  const player = portal.visitor();
  const { status, location: path } = await player.post('/lights-out/quick');
  expect(status).toBe(303);
  return { portal, player, path };
}

const results = (portal) => portal.query('SELECT won, summary FROM results');

test('Quick Play leads straight to a countdown against three bots', async () => {
  const { portal, player, path } = await quickPlay();
  const { $ } = await player.get(path);
  expect($('#arena').attr('data-phase')).toBe('countdown');
  expect($('.hud-players .bot-mark')).toHaveLength(3);

  const fighter = await enterArena(player, path);
  portal.clock.advance(3100);
  await fighter.sync();
  expect([fighter.viewer, fighter.view.phase]).toEqual([0, 'playing']);
});

test('the countdown waits for a slow page', async () => {
  const { portal, player, path } = await quickPlay();
  portal.clock.advance(90_000);
  const fighter = await enterArena(player, path);
  portal.clock.advance(2900);
  await fighter.sync();

  expect([fighter.viewer, fighter.view.phase]).toEqual([0, 'countdown']);
  expect(fighter.view.roster.map(({ hearts }) => hearts)).toEqual([5, 5, 5, 5]);
});

test('a page that never loads costs no result, and the bots do not keep its room open', async () => {
  const { portal, player, path } = await quickPlay();
  portal.clock.advance(120_000);

  expect((await player.get(path)).status).toBe(404);
  expect(results(portal)).toEqual([]);
});

test('quitting ends the bots’ match too, and only the person has a result', async () => {
  const { portal, player, path } = await quickPlay();
  await enterArena(player, path);
  portal.clock.advance(3100);
  await player.submit(`${path}/quit`);
  portal.clock.advance(100);

  expect(results(portal)).toEqual([{ won: 0, summary: 'Left a match of 4' }]);
  expect((await player.get(path)).$('#start-form button').is('[disabled]')).toBe(false);
});

test('someone knocked out may skip to the scores, and play again in one click', async () => {
  const state = watchMatches();
  const { portal, player, path } = await quickPlay();
  const page = await watchRoom(player, path);
  await enterArena(player, path);
  portal.clock.advance(3100);
  takeOut(state(), state().players[0], 'knockout');
  state().players[1].hearts = 4;
  state().players[3].hearts = 4;
  portal.clock.advance(100);
  await eventually(() => expect(page.text()).toContain('Skip to the scores'));

  await player.submit(`${path}/skip`);
  portal.clock.advance(100);
  const { $ } = await player.get(path);
  expect($('#scoreboard-title .camper').attr('data-seat')).toBe('2');
  expect($('#scoreboard tbody .bot-mark')).toHaveLength(3);
  expect($('#scoreboard a[target]')).toHaveLength(0);
  expect(await textOf(player, path, '#scoreboard header')).toContain('bots were sent to bed');
  expect(results(portal)).toEqual([{ won: 0, summary: 'Fourth in a match of 4' }]);
  const replayed = await textOf(player, $('#replay-link').attr('href'), '#result');
  expect([replayed.match(/ bot/g).length, replayed.includes('left')]).toEqual([3, false]);

  const again = await player.submit(`${path}/again`);
  expect([again.$('#arena').length, again.$('#scoreboard').length]).toEqual([1, 0]);
  expect(state().phase).toBe('countdown');
});

test('a friend who arrives mid-match has a bot’s bunk for the next', async () => {
  const { portal, player, path } = await quickPlay();
  const friend = portal.visitor();
  await friend.submit('/rooms/join', { code: path, name: 'Ben' });
  await player.submit(`${path}/quit`);
  portal.clock.advance(100);

  expect((await player.submit(`${path}/again`)).$('#arena')).toHaveLength(0);
  expect(bunksOn(await friend.get(path))[3]).toBe('Ben');
});

test('while the games are restarting it is refused, and leaves no room behind', async () => {
  const open = vi.spyOn(Arenas.prototype, 'open').mockImplementationOnce(() => {
    throw new Refusal('unavailable', 'The games are restarting.');
  });
  onTestFinished(() => open.mockRestore());
  const player = (await startPortal()).visitor();
  const rooms = async () => (await player.get('/lights-out')).$('#unfinished a[href^="/rooms/"]');

  expect((await player.post('/lights-out/quick')).status).toBe(503);
  expect(await rooms()).toHaveLength(0);
  expect((await player.post('/lights-out/quick')).status).toBe(303);
  expect(await rooms()).toHaveLength(1);
});

test('the front page names a paused match’s game, and says that it is paused', async () => {
  const portal = await startPortal();
  const player = portal.visitor();
  const { location: path } = await player.post('/lights-out/quick');
  const fighter = await enterArena(player, path);
  portal.clock.advance(3100);
  await fighter.sync();
  await player.submit(`${path}/pause`);
  const { $ } = await player.get('/');
  expect($('#unfinished h3').text()).toBe(`Lights Out, room ${path.split('/').at(-1)}`);
  expect($('#unfinished small').text()).toBe('A match is paused');
});

test('a newcomer starts in Pinecone, and each finished match leads on to another cabin', async () => {
  const portal = await startPortal();
  const player = portal.visitor();
  const toured = [];
  for (let count = 0; count < 5; count++) {
    const { location: path } = await player.post('/lights-out/quick');
    const fighter = await enterArena(player, path);
    portal.clock.advance(3100);
    await fighter.sync();
    toured.push(fighter.view.cabin);
    await player.submit(`${path}/quit`);
    portal.clock.advance(100);
    await player.submit(`${path}/leave`);
  }
  expect(toured).toEqual(['pinecone', 'boathouse', 'lookout', 'mess-hall', 'pinecone']);
});

test('the game’s page starts a match in any cabin with one click', async () => {
  const state = watchMatches();
  const player = (await startPortal()).visitor();
  const { $ } = await player.get('/lights-out');
  const cabin = $('form[action="/lights-out/quick"] [name=cabin]').last().attr('value');
  await player.post('/lights-out/quick', { cabin });
  expect(state().cabin).toBe('mess-hall');

  const refused = await player.post('/lights-out/quick', { cabin: 'attic' });
  expect(refused.$('main').text()).toContain('The cabin must be one of: pinecone, boathouse');
});
