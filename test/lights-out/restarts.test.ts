import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { NODE_ANSWER_MS } from '../../server/arena/remote-host.ts';
import { readTape } from '../../server/games/kit/tape.ts';
import {
  MAX_LOSSES_WITHOUT_PROGRESS,
  MAX_REOPEN_DELAY_MS,
} from '../../server/games/lights-out/play/arena-supervisor.ts';
import { FLUSH_MS } from '../../server/games/lights-out/play/checkpoints.ts';
import { BREAK_MS } from '../../server/games/lights-out/play/heats.ts';
import { RETURN_WAIT_TICKS } from '../../server/games/lights-out/play/resumption.ts';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { Backlog } from '../../server/portal/faults/backlog.ts';
import { manualClock } from '../support/clock.ts';
import { lockDatabase } from '../support/faults.ts';
import { enterArena } from '../support/fighter.ts';
import { results, textOf, watchMatches } from '../support/matches.ts';
import { inProcessNodes } from '../support/nodes.ts';
import { startPortal } from '../support/portal.ts';
import { eventually, openRoom, placings } from '../support/rooms.ts';

const ADA_WON = [
  { name: 'Ada', won: 1 },
  { name: 'Ben', won: 0 },
];

/** A match that everyone has entered, five seconds into its play unless `ms` says otherwise. */
async function underWay(names = ['Ada', 'Ben'], { onNode = false, ms = 8000, ...settings } = {}) {
  const clock = manualClock();
  const nodes = onNode ? inProcessNodes(clock) : undefined;
  const room = await openRoom(names, { clock, nodes });
  const { path, people } = room;
  const node = nodes?.add();
  await people[0].submit(`${path}/settings`, { counselor: false, powerUps: false, ...settings });
  await room.start();
  let fighters = [];

  /** In short steps, so that every socket answers its pings. */
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 500) {
      clock.advance(Math.min(left, 500));
      await Promise.all(fighters.map((fighter) => fighter.sync()));
    }
  }
  async function enter(who = people) {
    const entered = await Promise.all(who.map((person) => enterArena(person, path)));
    fighters = [...fighters, ...entered];
    await pass(100);
    return entered;
  }
  const first = await enter();
  await pass(ms);
  const text = (selector, who = people[0]) => textOf(who, path, selector);
  return { ...room, nodes, node, first, pass, enter, text };
}

/** The database as a SIGKILL at this moment would leave it. The result restarts the portal on that. */
function crash(portal) {
  const copy = join(portal.dataDir, 'crashed.sqlite');
  portal.query('VACUUM INTO ?', copy);
  return () => portal.restart(() => renameSync(copy, join(portal.dataDir, 'curfew.sqlite')));
}

const keptRows = (portal) =>
  portal.query(
    'SELECT 1 FROM match_checkpoints UNION SELECT 1 FROM match_tapes UNION SELECT 1 FROM match_endings',
  );

/** The time of each frame of the only replay, in sixtieths of a second, is never far from the last. */
function expectWholeReplay(portal, seconds) {
  const [{ tape }, ...others] = portal.query('SELECT tape FROM replays');
  const times = readTape(gunzipSync(tape)).moments.map(([[time]]) => time);
  const steps = times.map((time, index) => time - (times[index - 1] ?? 0));
  expect([others, Math.min(...steps) >= 0, Math.max(...steps)]).toEqual([[], true, 4]);
  expect(times.at(-1) / 60).toBeGreaterThanOrEqual(seconds);
}

describe('when the portal restarts', () => {
  test('a match waits for its players, counts down, and is recorded once and whole', async () => {
    const { portal, path, people, first, pass, enter, text } = await underWay();
    await first[0].hold({ moveY: -1 }, 10);
    await pass(1000);
    const before = first[0].view;
    await portal.restart();
    expect(await first[0].closed).toBe(CLOSE.stopping);

    const [ada] = await enter([people[0]]);
    await pass(5000);
    expect([ada.view.phase, await text('#awaited')]).toEqual([
      'paused',
      expect.stringContaining('Waiting for Ben'),
    ]);
    await enter([people[1]]);
    expect(ada.view).toMatchObject({ phase: 'countdown', countdown: 3 });
    await pass(2500);
    const { me, secondsLeft } = before;
    expect(ada.view).toMatchObject({ phase: 'countdown', countdown: 1, me, secondsLeft });
    await pass(2500);
    expect([ada.view.phase, await text('#awaited')]).toEqual(['playing', '']);

    await people[1].submit(`${path}/quit`);
    await pass(100);
    expect(results(portal)).toEqual(ADA_WON);
    expectWholeReplay(portal, 11);
    await pass(30_000 + FLUSH_MS);
    expect(keptRows(portal)).toEqual([]);
  });

  test('a crash costs under two seconds of play', async () => {
    const { portal, first, pass, enter } = await underWay();
    let [ada] = first;
    for (const ms of [3400, 4100, 4700]) {
      const { secondsLeft } = ada.view;
      await crash(portal)();
      [ada] = await enter();
      expect(ada.view.secondsLeft - secondsLeft).toBeLessThanOrEqual(2);
      await pass(3000 + ms);
    }
  });

  test('a match with no checkpoint yet begins again', async () => {
    const { portal, path, people, start } = await openRoom();
    await start();
    expect(keptRows(portal)).toEqual([]);
    await crash(portal)();
    const [ada] = await Promise.all(people.map((person) => enterArena(person, path)));
    portal.clock.advance(3200);
    await ada.sync();
    expect(ada.view).toMatchObject({ phase: 'playing', secondsLeft: 180 });
  });

  test('whoever stays away holds the rest up for a while, and has 30 s afresh', async () => {
    const { portal, people, first, pass, enter } = await underWay();
    await first[1].drop();
    await pass(25_000);
    await portal.restart();
    const [ada] = await enter([people[0]]);
    await pass(RETURN_WAIT_TICKS * TICK_MS + 3500);
    expect([ada.view.phase, results(portal)]).toEqual(['playing', []]);
    await pass(12_000);
    expect(results(portal)).toEqual(ADA_WON);
  });

  test('if nobody comes back, nobody wins', async () => {
    const { portal, pass, text } = await underWay();
    await portal.restart();
    await pass(31_000);
    expect(await text('#room')).toContain('Everyone lost the connection');
    expect(results(portal)).toEqual([]);
  });

  test('a pause and the host’s hold both outlast a crash', async () => {
    const { portal, path, people, pass, enter } = await underWay();
    await people[1].submit(`${path}/pause`);
    await people[0].submit(`${path}/pause-all`);
    await crash(portal)();
    const [ada, ben] = await enter();
    await pass(5000);
    expect((await people[1].post(`${path}/resume`)).status).toBe(409);
    await people[0].submit(`${path}/resume-all`);
    expect((await people[0].post(`${path}/resume`)).status).toBe(403);
    await people[1].submit(`${path}/resume`);
    await pass(100);
    expect([ada.view.phase, ben.view.me.pausesLeft]).toEqual(['countdown', 2]);
  });

  test('Quick Play waits as long as its player needs, and its bots play on', async () => {
    const portal = await startPortal();
    const player = portal.visitor();
    const { location: path } = await player.post('/lights-out/quick');
    const before = await enterArena(player, path);
    portal.clock.advance(4000);
    await before.sync();
    await portal.restart();
    portal.clock.advance(10 * 60_000);
    const after = await enterArena(player, path);
    portal.clock.advance(3200);
    await after.sync();
    expect(after.view.phase).toBe('playing');
    expect(before.view.secondsLeft - after.view.secondsLeft).toBeLessThanOrEqual(1);
  });

  test('someone who deleted themselves has left, and the rest play on', async () => {
    const { portal, people, pass, enter } = await underWay(['Ada', 'Ben', 'Cy']);
    await portal.restart(() => portal.query("DELETE FROM players WHERE name = 'Cy'"));
    const [ada] = await enter(people.slice(0, 2));
    await pass(3100);
    expect(ada.view.phase).toBe('playing');
    expect(ada.view.roster.map(({ hearts }) => hearts)).toEqual([3, 3, 0]);
  });

  test('another release’s checkpoint voids the match, and orphans are swept', async () => {
    const { portal, pass, text } = await underWay();
    await portal.restart(() => {
      portal.query('UPDATE match_checkpoints SET version = 0');
      portal.query("INSERT INTO match_checkpoints VALUES ('orphan', 1, x'00')");
    });
    expect(await text('#room')).toContain('The arcade was updated, so that match does not count.');
    await pass(FLUSH_MS);
    expect([keptRows(portal), results(portal)]).toEqual([[], []]);
  });

  test.each(['match-ending', 'replay', 'match-results', 'night'])(
    'a crash just after the write of the %s counts the match once',
    async (kind) => {
      let afterWrite = (_kind) => {};
      const { register } = Backlog.prototype;
      const spy = vi.spyOn(Backlog.prototype, 'register');
      onTestFinished(() => spy.mockRestore());
      spy.mockImplementation(function (name, store) {
        return register.call(this, name, (payload) => {
          const outcome = store(payload);
          afterWrite(name);
          return outcome;
        });
      });
      const { portal, path, people, first, pass } = await underWay();
      await first[1].drop();
      let restart = null;
      afterWrite = (name) => {
        const hasEnded = portal.query('SELECT 1 FROM match_endings').length > 0;
        if (name === kind && hasEnded) restart ??= crash(portal);
      };
      await pass(31_000);
      await restart();

      expect([results(portal), placings(portal)]).toEqual([ADA_WON, [1, 2]]);
      const [{ room }] = portal.query('SELECT room FROM nights');
      expect(JSON.parse(room).series.played).toBe(1);
      expectWholeReplay(portal, 38);
      expect((await people[0].post(`${path}/quit`)).status).toBe(409);
    },
  );

  test('heats carry on from a stage half played, and from a break', async () => {
    const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal'];
    const { portal, path, people, first, pass, enter, text } = await underWay(names);
    const heats = await Promise.all(people.map((person) => text('#heat b', person)));
    const inHeat = (title) => people.filter((_, index) => heats[index] === title);
    for (const person of inHeat('Heat 1').slice(1)) await person.submit(`${path}/quit`);
    await pass(100);
    const [winner] = inHeat('Heat 1');
    const { secondsLeft } = first[heats.indexOf('Heat 2')].view;

    await crash(portal)();
    expect(await text('#scoreboard', winner)).toContain('1 cabin is still fighting');
    expect(await (await enterArena(winner, path)).closed).toBe(CLOSE.over);
    const [fighter] = await enter(inHeat('Heat 2'));
    expect(fighter.view.secondsLeft - secondsLeft).toBeLessThanOrEqual(2);
    for (const person of inHeat('Heat 2').slice(1)) await person.submit(`${path}/quit`);
    await pass(100);

    await crash(portal)();
    expect(await text('#scoreboard', winner)).toContain('You are through to the final');
    await pass(BREAK_MS);
    const [rival] = inHeat('Heat 2');
    await enter([winner, rival]);
    await pass(3100);
    await portal.restart();
    await rival.submit(`${path}/quit`);
    await pass(100);
    expect(placings(portal)[people.indexOf(winner)]).toBe(1);
    expect(portal.query('SELECT count(*) AS n FROM results')).toEqual([{ n: 10 }]);
    expect(portal.query('SELECT count(*) AS n FROM replays')).toEqual([{ n: 3 }]);
  });
});

describe('on a node', () => {
  test('a match that ends while the portal is away is recorded once, and whole', async () => {
    const state = watchMatches();
    const { portal, path, people, node, pass, text } = await underWay(undefined, { onNode: true });
    node.cutOff();
    await pass(10_000);
    takeOut(state(), state().players[1], 'knockout');
    await pass(100);
    await crash(portal)();
    expect(results(portal)).toEqual([]);
    node.rejoin();
    await pass(100);
    expect(results(portal)).toEqual(ADA_WON);
    expectWholeReplay(portal, 18);
    expect(await text('#scoreboard-title')).toBe('You win!');
    await portal.restart();
    expect([results(portal), placings(portal)]).toEqual([ADA_WON, [1, 2]]);
    expect((await people[0].get(path)).$('#scoreboard')).toHaveLength(0);
  });

  test('whoever drops while the portal is away has 30 s from its return', async () => {
    const { portal, node, first, pass } = await underWay(undefined, { onNode: true });
    node.cutOff();
    await first[1].drop();
    await pass(40_000);
    node.rejoin();
    await pass(29_000);
    expect([first[0].view.phase, results(portal)]).toEqual(['playing', []]);
    await pass(2000);
    expect(results(portal)).toEqual(ADA_WON);
  });

  test('play goes on while the database is locked, and a node’s death then costs no more', async () => {
    const match = await underWay(undefined, { onNode: true });
    const { portal, path, people, node, first, pass, enter } = match;
    const unlock = lockDatabase(portal);
    await pass(10_000);
    const { secondsLeft } = first[0].view;
    node.cutOff();
    await node.kill();
    unlock();
    await pass(1500);
    expect(portal.takeLog()).toMatch('The database takes no writes');
    const [ada] = await enter();
    expect(ada.view.secondsLeft - secondsLeft).toBeLessThanOrEqual(2);
    await pass(5000);
    await crash(portal)();
    await people[1].submit(`${path}/quit`);
    await pass(100);
    expectWholeReplay(portal, 16);
  });

  test('a match whose node dies carries on elsewhere', async () => {
    const { portal, node, first, pass, enter } = await underWay(undefined, { onNode: true });
    const { secondsLeft } = first[0].view;
    node.cutOff();
    await node.kill();
    expect(portal.takeLog()).toMatch('An arena node was lost');
    const [ada] = await enter();
    expect(ada.view.secondsLeft - secondsLeft).toBeLessThanOrEqual(2);
    await pass(3100);
    expect(ada.view.phase).toBe('playing');
  });

  test.each([
    ['quit', 'rejoin', ADA_WON],
    ['quit', 'kill', ADA_WON],
    ['end-round', 'rejoin', []],
    ['end-round', 'kill', []],
  ])('an order (%s) that it never heard holds after a %s', async (order, fate, expected) => {
    const match = await underWay(undefined, { onNode: true });
    const { portal, path, people, node, pass, text } = match;
    node.cutOff();
    const answer = people[order === 'quit' ? 1 : 0].submit(`${path}/${order}`);
    await eventually(() =>
      expect(portal.query('SELECT room FROM nights')[0].room).toMatch(/"quit"|"isCutShort":true/),
    );
    await pass(NODE_ANSWER_MS);
    await answer;
    await node[fate]();
    await pass(100);
    portal.takeLog();
    expect(await text('#scoreboard-title')).not.toBe('');
    expect(results(portal)).toEqual(expected);
  });

  test('a match that loses host after host, and gets no further, is void', async () => {
    const match = await underWay(undefined, { onNode: true });
    const { portal, path, people, nodes, pass, text } = match;
    let { node } = match;
    for (let loss = 1; loss <= MAX_LOSSES_WITHOUT_PROGRESS; loss++) {
      expect(await text('#room')).not.toContain('does not count');
      const next = nodes.add();
      node.cutOff();
      await node.kill();
      node = next;
      if (loss === MAX_LOSSES_WITHOUT_PROGRESS - 1) {
        expect((await people[0].post(`${path}/pause`)).status).toBe(503);
        expect(await (await enterArena(people[0], path)).closed).toBe(CLOSE.stopping);
      }
      await pass(MAX_REOPEN_DELAY_MS);
    }
    portal.takeLog();
    expect(await text('#room')).toContain('Something broke on our side');
  });
});
