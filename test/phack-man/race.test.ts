import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ticksIn } from '../../server/arena/protocol/arena-game.ts';
import { RETURN_MS } from '../../server/arena/protocol/silence.ts';
import { RESULTS_MS } from '../../server/games/phack-man/play/race.ts';
import { readState } from '../../server/games/phack-man/rules/stored.ts';
import { COUNTDOWN_TICKS } from '../../server/games/phack-man/rules/tables/tuning.ts';
import { COUNTDOWN_MS } from '../../server/party/race-clock.ts';
import { manualClock } from '../support/clock.ts';
import { crash } from '../support/faults.ts';
import { runAt } from '../support/janitor.ts';
import { textOf } from '../support/matches.ts';
import { inProcessNodes } from '../support/nodes.ts';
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
  const { $ } = await people[3].get(`${path}/screen`);
  const bars = [...$('.lane__run')].map(({ attribs }) => Number.parseInt(attribs.width, 10));
  expect(bars.map((bar) => bars.filter((other) => other > bar).length)).toEqual([0, 1, 1, 3]);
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
  portal.clock.advance(RETURN_MS + COUNTDOWN_MS);
  expect(await timeLeft()).toBe('0:48');

  portal.clock.advance(47_000);
  expect(placings(portal)).toEqual([]);
  portal.clock.advance(1000);
  await eventually(() => expect(placings(portal)).toEqual([2, 1]));
  expect(runs[1].stored().phase).toBe('over');
});

test('after a crash everyone is counted back in, and only those who were in play go on', async () => {
  const { portal, path, people, runs, timeLeft } = await raceOf(['Ada', 'Ben']);
  const [first] = await Promise.all(runs.map((run) => run.connect()));
  await people[1].submit(`${runs[1].path}/pause`);
  await first.play(COUNTDOWN_TICKS + ticksIn(2.9));
  await crash(portal, 600_000);
  expect(runs[0].stored().tick).toBeGreaterThan(ticksIn(2.9 - 2));

  await Promise.all(people.map((person) => watchRoom(person, path)));
  const [ada, ben] = await Promise.all(runs.map((run) => run.connect()));
  await ada.play(ticksIn(3.5));
  expect(await textOf(people[1], runs[1].path, '#resumption')).toBe('The race goes on in 1');
  expect((await people[0].post(`${runs[0].path}/resume`)).status).toBe(409);
  expect([ada.view.phase, await timeLeft()]).toEqual(['paused', '0:55']);
  await ada.play(ticksIn(1.75));
  await ben.sync();
  expect([ada.view.phase, ben.view.phase, await timeLeft()]).toEqual(['playing', 'paused', '0:54']);
});

test('a node that dies stops the race, and its runner has back the time that it took to notice', async () => {
  const clock = manualClock();
  const nodes = inProcessNodes(clock);
  const node = nodes.add();
  const { portal, people, runs, timeLeft } = await raceOf(['Ada', 'Ben'], { clock, nodes });
  const ada = await runs[0].connect();
  nodes.add();
  const ben = await runs[1].connect();
  await ada.play(ticksIn(3.25));
  node.cutOff();
  await ben.play(ticksIn(5));
  await node.kill();
  expect(portal.takeLog()).toContain('An arena node was lost');
  await ben.play(ticksIn(2));
  expect([ben.view.phase, await timeLeft(0), await timeLeft(1)]).toEqual([
    'paused',
    '0:57',
    '0:52',
  ]);
  expect(await textOf(people[1], runs[1].path, '#resumption')).toContain('until everyone is back');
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
