import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { RESULTS_MS } from '../../server/games/phack-man/play/race.ts';
import { readState } from '../../server/games/phack-man/rules/stored.ts';
import { COUNTDOWN_TICKS } from '../../server/games/phack-man/rules/tables/tuning.ts';
import { runAt } from '../support/janitor.ts';
import { textOf } from '../support/matches.ts';
import { eventually, openRoom, placings, watchRoom } from '../support/rooms.ts';

async function raceOf(names, options = {}) {
  const room = await openRoom(names, options);
  const { portal, path, people } = room;
  await people[0].submit(`${path}/settings`, { game: 'phack-man', minutes: '1' });
  await room.start([]);
  const runs = [];
  for (const person of people) {
    runs.push(runAt(portal, person, (await person.get(`${path}/play`)).location));
  }
  const timeLeft = (index = 0) => textOf(people[index], runs[index].path, '#round-clock');
  return { ...room, runs, timeLeft };
}

test('a race on one seed is ranked by floor and then score, and leaves no run or result', async () => {
  const { portal, path, people, runs } = await raceOf(['Ada', 'Ben', 'Cy', 'Di']);
  const states = portal.query('SELECT state FROM phack_runs');
  const seeds = new Set(states.map(({ state }) => readState(gunzipSync(state).toString()).seed));
  expect(seeds.size).toBe(1);
  expect((await people[0].get(runs[0].path)).$.html()).not.toContain([...seeds][0]);
  expect((await people[0].get('/phack-man')).$.html()).not.toContain(runs[0].path);

  await runs[0].finish(900, 1);
  await runs[1].finish(100, 2);
  await runs[2].finish(900, 1);
  portal.clock.advance(1000);
  expect(await textOf(people[3], runs[3].path, '[data-rival]:first')).toBe('1 Ben Floor 2 · 100');
  expect(await textOf(people[1], runs[1].path, '#screen')).toContain('ranked as you stand');

  await people[0].submit(`${path}/end-round`);
  expect(placings(portal)).toEqual([2, 1, 2, 4]);
  portal.clock.advance(RESULTS_MS);
  expect((await people[1].get(runs[1].path)).location).toBe(`${path}/play`);
  expect(portal.query('SELECT id FROM phack_runs')).toEqual([]);
  expect(portal.query('SELECT * FROM results')).toEqual([]);
});

test('only the host stops the clock, and that stops every run', async () => {
  const { path, people, runs, timeLeft } = await raceOf(['Ada', 'Ben']);
  await Promise.all(people.map((person) => watchRoom(person, path)));
  await people[0].submit(`${runs[0].path}/menu`);
  const ben = await runs[1].connect();
  await ben.play(COUNTDOWN_TICKS + 30);
  expect(ben.view.phase).toBe('playing');
  expect(await timeLeft()).toBe('0:57');

  await people[0].submit(`${path}/pause-all`);
  expect((await people[1].post(`${runs[1].path}/resume`)).status).toBe(409);
  await ben.play(120);
  expect(ben.view.phase).toBe('paused');
  expect(await timeLeft()).toBe('0:57');

  await people[0].submit(`${path}/resume-all`);
  await people[1].submit(`${runs[1].path}/resume`);
  await ben.play(60);
  expect(ben.view.phase).toBe('playing');
  expect(await timeLeft()).toBe('0:56');
});

test('a restart costs no time, and the deadline ends every run', async () => {
  const { portal, runs, timeLeft } = await raceOf(['Ada', 'Ben']);
  runs[1].stage((state) => Object.assign(state.ledgers[0].points, { industry: 5000 }));
  portal.clock.advance(12_000);
  await portal.restart();
  portal.clock.advance(20_000);
  expect(await timeLeft()).toBe('0:48');

  await (await runs[0].connect()).drop();
  portal.clock.advance(47_000);
  expect(placings(portal)).toEqual([]);
  portal.clock.advance(1000);
  await eventually(() => expect(placings(portal)).toEqual([2, 1]));
  expect(runs[1].stored().phase).toBe('over');
});

test('a full arcade refuses the start, and makes no run', async () => {
  const { portal, path, people } = await openRoom(['Ada', 'Ben', 'Cy'], {
    env: { MAX_ROOMS: '2' },
  });
  await people[0].submit(`${path}/settings`, { game: 'phack-man' });
  const { status, $ } = await people[0].post(`${path}/start`);
  expect([status, $.text()]).toEqual([429, expect.stringContaining('too full')]);
  expect(portal.query('SELECT id FROM phack_runs')).toEqual([]);
});
