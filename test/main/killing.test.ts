import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { integer, seedRandom } from '../../server/games/kit/random.ts';
import { realPortal } from '../support/faults.ts';
import { scratchFolder } from '../support/portal.ts';
import { sweep } from '../support/sweep.ts';
import { HTMX } from '../support/visitor.ts';

const PLAYERS = 4;
const COMMANDS = [
  'open mailbox',
  'save attic',
  'list',
  'look',
  'save cellar',
  'score',
  'go home',
  'yes',
];

/** One visitor's evening, a post at a time. `log` gets each step only once it is acknowledged. */
function* evening(log) {
  const hunt = yield ['/hunt/runs', { difficulty: 'easy' }];
  log.hunt = hunt.split('/').at(-1);
  for (const [nonce, command] of COMMANDS.entries()) {
    yield [`${hunt}/commands`, { command, nonce }];
    log.commands.push(command);
  }
  log.scored.push(hunt);
  const run = yield ['/phack-man/runs', {}];
  yield [`${run}/give-up`, {}];
  log.scored.push(run);
}

/** Plays until the server dies, and next time begins with the post that went unanswered. */
function player(logs) {
  let visitor = null;
  let script = null;
  let step = { done: true };

  return async function play(portal, isLast) {
    visitor = portal.visitor(visitor);
    while (!(step.done && isLast)) {
      if (step.done) {
        visitor = portal.visitor();
        logs.push({ commands: [], scored: [] });
        script = evening(logs.at(-1));
        step = script.next();
      }
      const answer = await visitor.post(...step.value, HTMX).catch((error) => {
        if (!portal.child.killed) throw error;
      });
      if (!answer) return;
      expect(answer.status).toBe(200);
      step = script.next(answer.headers['hx-redirect']);
    }
  };
}

/** The one unanswered post of each player may or may not have been carried out. */
function expectStored(portal, logs, { isSettled }) {
  const links = portal.query('SELECT link FROM results').map(({ link }) => link);
  const scored = logs.flatMap((log) => log.scored);
  expect(new Set(links).size).toBe(links.length);
  expect(scored.filter((link) => !links.includes(link))).toEqual([]);
  if (isSettled) expect(links).toHaveLength(scored.length);

  const byRun = (table, list) => {
    const rows = portal.query(
      `SELECT run_id, json_group_array(${list}) FROM ${table} GROUP BY run_id`,
    );
    return new Map(rows.map(Object.values).map(([id, json]) => [id, JSON.parse(json)]));
  };
  const echoes = byRun('hunt_replies', "reply ->> 'echo' ORDER BY number");
  const saves = byRun('hunt_saves', "'save ' || name ORDER BY id");
  for (const { hunt, commands } of logs.filter((log) => log.hunt)) {
    const stored = echoes.get(hunt).filter(Boolean);
    const isAhead = !isSettled && stored.length > commands.length;
    expect(stored).toEqual(COMMANDS.slice(0, commands.length + Number(isAhead)));
    expect(saves.get(hunt) ?? []).toEqual(stored.filter((command) => command.startsWith('save')));
  }
}

test('kills under play lose nothing acknowledged, and retries duplicate nothing', async () => {
  const dataDir = scratchFolder();
  const logs = [];
  const players = Array.from({ length: PLAYERS }, () => player(logs));
  let portal = await realPortal(dataDir);

  for (const seed of sweep(20)) {
    const before = logs.length;
    const playing = Promise.all(players.map((play) => play(portal, false)));
    await Promise.race([playing, vi.waitUntil(() => logs.length > before + PLAYERS, 60_000)]);
    await sleep(integer(seedRandom(seed), 0, 300));
    portal.child.kill('SIGKILL');
    await Promise.all([playing, portal.ended]);
    portal = await realPortal(dataDir);
    expectStored(portal, logs, { isSettled: false });
  }

  await Promise.all(players.map((play) => play(portal, true)));
  expectStored(portal, logs, { isSettled: true });
  expect(logs.flatMap(({ scored }) => scored)).toHaveLength(2 * logs.length);
  expect(portal.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});
