import { expect, test } from 'vitest';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { enterArena } from '../support/fighter.ts';
import { textOf, watchMatches } from '../support/matches.ts';
import { openRoom } from '../support/rooms.ts';

/** A room whose matches are decided by hand. */
async function cabin(names, { bots = 0, ...settings } = {}) {
  const state = watchMatches();
  const room = await openRoom(names);
  const { portal, path, people } = room;
  await people[0].submit(`${path}/settings`, settings);
  for (let count = 0; count < bots; count++) {
    await people[0].submit(`${path}/bots`, { skill: 'sleepy' });
  }

  async function begin(guests = people.slice(1)) {
    await room.start(guests);
    await Promise.all([people[0], ...guests].map((person) => enterArena(person, path)));
    portal.clock.advance(3100);
  }
  async function end(winners, tallies = {}) {
    for (const player of state().players) {
      Object.assign(player.tally, tallies[player.seat]);
      if (!winners.includes(player.seat)) takeOut(state(), player, 'knockout');
    }
    portal.clock.advance(100);
  }
  return {
    ...room,
    state,
    begin,
    end,
    /** Plays a match for each seat given, which wins it. */
    async play(...winners) {
      for (const winner of winners) {
        await begin();
        await end([winner].flat());
      }
    },
    text: (selector, person = people[0]) => textOf(person, path, selector),
    /** In seat order, except on the scoreboard. */
    async wins(where, person = people[0]) {
      const { $ } = await person.get(path);
      return [...$(`${where} .tally`)].map((tally) => Number($(tally).attr('data-wins')));
    },
  };
}

test('the first to three wins takes the series, and the next match begins another', async () => {
  const { portal, people, play, begin, text, wins } = await cabin(['Ada', 'Ben']);
  await play(0);
  expect(await text('#series')).toBe('First to 3 wins takes the series');
  await play(1, 0);
  expect(await wins('#scoreboard')).toEqual([2, 1]);
  expect(await text('#series')).toBe('Match point for Ada');

  await play(0);
  expect(await text('#scoreboard-title')).toBe('You take the series!');
  expect(await text('#scoreboard-title', people[1])).toBe('Ada takes the series!');
  portal.clock.advance(30_000);
  expect(await text('#series-state')).toBe('Ada won the series. The next match begins another.');
  expect(await text('#room-chat')).toContain('Ada won the series!');
  expect(await wins('#room-bunks')).toEqual([3, 1]);

  await begin();
  expect(await wins('.hud-players')).toEqual([0, 0]);
});

test('the HUD has the tally, and the countdown says what is at stake', async () => {
  const { play, begin, text, wins } = await cabin(['Ada', 'Ben']);
  await play(1, 1);
  await begin();

  expect(await wins('.hud-players')).toEqual([0, 2]);
  expect(await text('#stakes')).toMatch(/^Match 3\s*Match point for Ben/);
});

test('awards add up the whole series, and give nobody two', async () => {
  const { path, people, begin, end } = await cabin(['Ada', 'Ben', 'Cy']);
  for (let match = 0; match < 3; match++) {
    await begin();
    await end([0], { 0: { knockouts: 2, darkHits: 3 }, 1: { darkHits: 2 }, 2: { throws: 5 } });
  }

  const { $ } = await people[2].get(path);
  expect([...$('#awards p')].map((award) => $(award).text())).toEqual([
    'Lullaby Ada 6 sent to bed',
    'Bat ears Ben 6 hits in the dark',
    'Feather storm Cy 15 pillows thrown',
  ]);
});

test('a bot can take the series', async () => {
  const { play, text } = await cabin(['Ada'], { bots: 1 });
  await play(1, 1, 1);
  expect(await text('#scoreboard-title')).toMatch(/ bot takes the series!$/i);
});

test('team-mates win each match and the series together', async () => {
  const { people, play, text, wins } = await cabin(['Ada', 'Ben', 'Cy', 'Di'], { mode: 'teams' });
  await play([1]);
  expect(await text('#scoreboard header')).toMatch(/^The Herons win! Last team standing/);
  expect(await text('#scoreboard-title', people[3])).toBe('Your team wins!');
  expect(await wins('#scoreboard')).toEqual([1, 1, 0, 0]);

  await play([1, 3], [3]);
  expect(await text('#scoreboard-title')).toBe('Ben and Di take the series!');
});

test('the bots that make up a team can take the series', async () => {
  const { portal, play, text } = await cabin(['Ada'], { mode: 'teams' });
  await play([1], [3], [1, 3]);
  expect(await text('#scoreboard-title')).toMatch(/ bot and .* bot take the series!$/i);
  portal.clock.advance(30_000);
  expect(await text('#series-state')).toContain('The series is over.');
});

test('Bookworm’s scoreboard shows the pages that decided it', async () => {
  const { portal, state, begin, text } = await cabin(['Ada', 'Ben'], { mode: 'bookworm' });
  await begin();
  state().players[1].tally.pages = 4;
  state().timeoutAt = state().tick + 1;
  portal.clock.advance(100);

  expect(await text('#scoreboard header')).toMatch(/^Ben wins! Most pages after/);
  expect(await text('#scoreboard tr > :nth-child(2)')).toBe('Pages40');
});

test('a newcomer starts from nothing, and someone who comes back has their wins', async () => {
  const { path, code, people, join, play, begin, end, wins } = await cabin(['Ada', 'Ben']);
  await play(1, 0);
  await people[1].post(`${path}/leave`);
  const cy = await join('Cy');
  await begin([cy]);
  expect(await wins('.hud-players')).toEqual([1, 0]);
  await end([0]);

  await people[1].submit('/rooms/join', { code });
  await begin([cy, people[1]]);
  expect(await wins('.hud-players')).toEqual([2, 0, 1]);
});

test('wins against bots are no head start on the first friend to arrive', async () => {
  const { join, play, begin, wins } = await cabin(['Ada'], { bots: 1 });
  await play(0, 0);
  await begin([await join('Ben')]);
  expect(await wins('.hud-players')).toEqual([0, 0, 0]);
});

test('a match that the host cuts short is no win', async () => {
  const { portal, path, people, state, begin, wins } = await cabin(['Ada', 'Ben']);
  await begin();
  state().players[1].hearts = 1;
  await people[0].submit(`${path}/end-round`);
  portal.clock.advance(100);
  expect(await wins('#scoreboard')).toEqual([0, 0]);
});

test('the tally and the lobby’s link to the last replay outlast a restart', async () => {
  const { portal, path, people, play, wins } = await cabin(['Ada', 'Ben']);
  expect((await people[1].get(path)).$('#last-replay')).toHaveLength(0);
  await play(1, 1);
  const link = (await people[1].get(path)).$('#replay-link').attr('href');
  await portal.restart();

  expect(await wins('#room-bunks')).toEqual([0, 2]);
  expect((await people[1].get(path)).$('#last-replay').attr('href')).toBe(link);
  expect((await people[1].get(link)).status).toBe(200);
});

test('a games night has its points, and no series', async () => {
  const { portal, path, people, begin, end, text, wins } = await cabin(['Ada', 'Ben']);
  for (const game of ['hunt', 'lights-out']) await people[0].submit(`${path}/settings`, { game });
  for (let match = 0; match < 3; match++) {
    await begin();
    await end([0]);
  }
  expect([await text('#scoreboard-title'), await wins('#room')]).toEqual(['You win!', []]);

  portal.clock.advance(30_000);
  expect(await text('#room-recap')).toBe('Watch the last replay, in a new tab');
});

test('Play again closes only your own scoreboard, and the host, going last, starts at once', async () => {
  const { path, people, play, text } = await cabin(['Ada', 'Ben', 'Cy']);
  const [ada, ben, cy] = people;
  const hostsButton = async () => (await ada.get(path)).$('form:has(#again)').attr('action');
  await play(0);

  expect((await ben.submit(`${path}/again`)).$('#room-bunks')).toHaveLength(1);
  expect(await text('#ready-again', cy)).toBe('Ben is ready.');
  expect(await hostsButton()).toBe(`${path}/again`);

  await cy.submit(`${path}/again`);
  expect(await text('#ready-again')).toBe('Ben and Cy are ready.');
  await ada.submit(await hostsButton());
  expect(await text('#stakes b', ben)).toBe('Match 2');
});
