import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { enterArena } from '../support/fighter.ts';
import { matchOf, results, textOf, watchMatches } from '../support/matches.ts';
import { eventually } from '../support/rooms.ts';

const ADA_WON = [
  { name: 'Ada', won: 1 },
  { name: 'Ben', won: 0 },
];

/** Ben drops, and Ada ten seconds later. Ben's time has just run out. */
async function afterBothDrop() {
  const match = await matchOf(['Ada', 'Ben']);
  const { fighters, pages, pass } = match;
  await fighters[1].drop();
  await fighters[0].sync();
  await pass(10_000);
  await fighters[0].drop();
  await eventually(async () => {
    await pass(2000);
    expect(pages[1].text()).toContain('Ben was away too long');
  });
  return match;
}

test('if everyone drops for good, nobody wins', async () => {
  const { portal, pages, pass } = await afterBothDrop();
  await pass(30_000);

  await eventually(() => expect(pages[0].text()).toContain('that match does not count'));
  expect(results(portal)).toEqual([]);
});

test('if everyone drops, whoever is back in time wins', async () => {
  const { portal, path, people, pass } = await afterBothDrop();
  expect(results(portal)).toEqual([]);
  await enterArena(people[0], path);
  await pass(100);

  expect(results(portal)).toEqual(ADA_WON);
});

test('a second tab takes over the seat, and closing the first costs nothing', async () => {
  const { portal, path, people, fighters, pass } = await matchOf(['Ada', 'Ben']);
  const second = await enterArena(people[1], path);
  expect(await fighters[1].closed).toBe(CLOSE.replaced);
  await pass(31_000);
  await second.sync();

  expect([second.viewer, second.view.phase]).toEqual([1, 'playing']);
  expect(results(portal)).toEqual([]);
});

test('a phone that sleeps with its socket open has dropped', async () => {
  const { portal, path, people, fighters, pass } = await matchOf(['Ada', 'Ben']);
  const cookie = [...people[1].jar].map((pair) => pair.join('=')).join('; ');
  const asleep = new WebSocket(`ws://127.0.0.1:${portal.port}${path}/socket`, {
    headers: { cookie },
    autoPong: false,
  });
  onTestFinished(() => asleep.terminate());
  await once(asleep, 'open');
  asleep.pong();
  await fighters[1].closed;

  await eventually(async () => {
    await pass(3000);
    expect(results(portal)).toEqual(ADA_WON);
  });
  expect(await textOf(people[1], path, '#room-chat')).toContain('Ben was away too long');
});

test('a host who pauses and leaves hands on both the pause and the room', async () => {
  const { path, people, fighters, pass } = await matchOf(['Ada', 'Ben', 'Cy']);
  const [ada, ben, cy] = people;
  await ada.submit(`${path}/pause`);
  await ada.submit(`${path}/leave`);
  await cy.submit(`${path}/resume`);
  await pass(100);

  expect(fighters[1].view.phase).toBe('playing');
  expect((await ben.post(`${path}/settings`, { lives: 2 })).status).toBe(303);
});

test('a knocked-out player cannot chat until the lobby', async () => {
  const state = watchMatches();
  const { path, people, pass } = await matchOf(['Ada', 'Ben', 'Cy']);
  const say = async () => (await people[1].post(`${path}/chat`, { message: 'Boo' })).status;
  takeOut(state(), state().players[1], 'knockout');
  expect(await say()).toBe(409);

  await people[2].submit(`${path}/quit`);
  await pass(100);
  expect(await say()).toBe(409);
  await people[1].submit(`${path}/again`);
  expect(await say()).toBe(303);
});

test('the scoreboard says when it came to sudden death', async () => {
  const { path, people, pass } = await matchOf(['Ada', 'Ben'], { minutes: 1 });
  await pass(150_000);

  expect(await textOf(people[0], path, '#scoreboard header')).toBe(
    'A draw Still level in sudden death after 2:30',
  );
});
