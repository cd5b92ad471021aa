import { expect, onTestFinished, test, vi } from 'vitest';
import { BREAK_MS } from '../../server/games/lights-out/play/heats.ts';
import { deal, placesAfter, ruleFor } from '../../server/games/lights-out/play/stages.ts';
import { lightsOut } from '../../server/games/lights-out/rules/game.ts';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { enterArena } from '../support/fighter.ts';
import { matchOf, results, textOf, watchMatches } from '../support/matches.ts';
import { eventually, openRoom, placings, watchRoom } from '../support/rooms.ts';

const SIX = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo'];

async function heatsOf(names, settings = {}) {
  const room = await openRoom(names);
  const { portal, path, people } = room;
  const start = vi.spyOn(lightsOut, 'start');
  onTestFinished(() => start.mockRestore());
  const pages = await Promise.all(people.map((person) => watchRoom(person, path)));
  await people[0].submit(`${path}/settings`, settings);
  await room.start([]);
  let fighters = [];
  // Who goes out is the test's to say, and no bot's.
  await eventually(() => expect(start).toHaveBeenCalledTimes(Math.ceil(names.length / 4)));
  for (const { value } of start.mock.results) {
    for (const player of value.players) player.invincibleUntil = Infinity;
  }

  /** In short steps, so that every socket answers its pings. */
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 2000) {
      portal.clock.advance(Math.min(left, 2000));
      await Promise.all(fighters.map((fighter) => fighter.sync()));
    }
  }
  async function enter(who = people) {
    fighters = await Promise.all(who.map((person) => enterArena(person, path)));
    await pass(3100);
    return fighters;
  }
  /** Seats go out one at a time, so that each is placed by its number. */
  async function settle(heat) {
    const state = start.mock.results[heat].value;
    for (const player of state.players.slice(1).reverse()) {
      takeOut(state, player, 'knockout');
      await pass(100);
    }
  }
  return { ...room, pages, pass, enter, settle };
}

test('any crowd is dealt evenly, nobody is alone, and every winner has a place', () => {
  for (let count = 5; count <= 40; count++) {
    const heats = deal([...Array(count).keys()]);
    const sizes = heats.map(({ length }) => length);
    expect(new Set(heats.flat()).size).toBe(count);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(Math.max(...sizes) - 1, 2));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(4);
    expect(placesAfter(heats.length)).toBeGreaterThanOrEqual(heats.length);
    expect(placesAfter(heats.length)).toBeLessThan(count);
  }
  expect(ruleFor(10)).toContain('the semi-finals, with the 2 best runners-up');
});

test('six play two heats and a final, which those who are out watch', async () => {
  const { portal, path, people, pages, pass, enter, settle } = await heatsOf(SIX);
  expect(await textOf(people[0], path, '#heat')).toContain('The best two people');
  const seats = (await enter()).map(({ viewer }) => viewer);
  expect(seats.toSorted()).toEqual([0, 0, 1, 1, 2, 2]);
  await settle(0);
  await settle(1);
  await eventually(() => expect(pages[seats.indexOf(1)].text()).toContain('You are through'));

  await pass(BREAK_MS);
  await eventually(() => expect(pages[seats.indexOf(2)].text()).toContain('The final'));
  const finalSeats = (await enter()).map(({ viewer }) => viewer);
  expect(finalSeats.map((seat) => seat === 'onlooker')).toEqual(seats.map((seat) => seat === 2));
  await settle(2);
  const expected = finalSeats.map((seat) => (seat === 'onlooker' ? 5 : seat + 1));
  await eventually(() => expect(placings(portal)).toEqual(expected));

  await pass(BREAK_MS);
  expect((await people[0].get(path)).$('lights-out-arena')).toHaveLength(0);
});

test('every heat, and then the final, is in the cabin that the host chose', async () => {
  const { pass, enter, settle } = await heatsOf(SIX, { cabin: 'boathouse' });
  const cabins = async () => (await enter()).map(({ view }) => view.cabin);
  expect(await cabins()).toEqual(Array(6).fill('boathouse'));
  await settle(0);
  await settle(1);
  await pass(BREAK_MS);
  expect(await cabins()).toEqual(Array(6).fill('boathouse'));
});

test('in teams, heats are made up with bots, and the pair that wins the final shares first place', async () => {
  const { portal, path, people, pass, enter, settle } = await heatsOf(SIX, { mode: 'teams' });
  await enter();
  await settle(0);
  await settle(1);
  await pass(BREAK_MS);
  expect(await textOf(people[0], path, '#heat')).toContain('The last pair standing wins');
  const finalSeats = (await enter()).map(({ viewer }) => viewer);
  await settle(2);
  const expected = finalSeats.map((seat) => (seat === 'onlooker' ? 5 : [1, 3][seat % 2]));
  await eventually(() => expect(placings(portal)).toEqual(expected));
});

test('seventeen need semi-finals, and those who go out level share a placing', async () => {
  const names = Array.from({ length: 17 }, (_, index) => `Camper ${index + 1}`);
  const { portal, path, people, pass, enter, settle } = await heatsOf(names);
  let heat = 0;
  for (const [title, heats, fighting] of [
    ['Heat', 5, 17],
    ['Semi-final', 2, 8],
    ['The final', 1, 4],
  ]) {
    expect(await textOf(people[0], path, '#heat b')).toContain(title);
    const fighters = await enter();
    expect(fighters.filter(({ viewer }) => viewer !== 'onlooker')).toHaveLength(fighting);
    for (let count = 0; count < heats; count++) await settle(heat++);
    await pass(BREAK_MS);
  }
  expect(placings(portal).toSorted((a, b) => a - b)).toEqual([
    1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 11, 11, 11, 11, 11, 16, 16,
  ]);
});

test('the host’s pause stops every heat, and those who never come hold nothing up', async () => {
  const { portal, path, people, pass, enter } = await heatsOf(SIX);
  const fighters = await enter(people.slice(0, 4));
  await people[0].submit(`${path}/pause-all`);
  await pass(36_000);
  expect(fighters.map(({ view }) => view.phase)).toEqual(Array(4).fill('paused'));
  expect((await people[1].post(`${path}/resume`)).status).toBe(409);
  const outCount = ({ view }) => view.roster.filter(({ hearts }) => hearts === 0).length;

  await people[0].submit(`${path}/resume-all`);
  await pass(200);
  expect(fighters.map(({ view }) => view.phase)).toEqual(Array(4).fill('playing'));
  expect(fighters.map(outCount)).toEqual([0, 0, 0, 0]);
  await pass(31_000);
  await people[0].submit(`${path}/end-round`);
  const placed = placings(portal);
  expect(placed.slice(4)).toEqual([5, 5]);
});

test('a match that the host ends counts as it stands, for the party alone', async () => {
  const state = watchMatches();
  const { portal, path, people } = await matchOf(['Ada', 'Ben', 'Cy'], { lives: 3, minutes: 3 });
  state().players[0].hearts = 1;
  await people[0].submit(`${path}/end-round`);
  expect(placings(portal)).toEqual([3, 1, 1]);
  expect(results(portal)).toEqual([]);
});

test('a full arcade refuses heats, and the room stays in its lobby', async () => {
  const { path, people } = await openRoom(SIX, { env: { MAX_ROOMS: '1' } });
  const { status, $ } = await people[0].post(`${path}/start`);
  expect([status, $.text()]).toEqual([429, expect.stringContaining('too full')]);
  expect((await people[0].get(path)).$('lights-out-arena')).toHaveLength(0);
});
