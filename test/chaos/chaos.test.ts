import { once, setMaxListeners } from 'node:events';
import { WebSocket } from 'undici';
import { expect, onTestFailed, onTestFinished, test, vi } from 'vitest';
import { between, chance, fork, seedRandom } from '../../server/games/kit/random.ts';
import { lacksRedis } from '../support/redis.ts';
import { sweep } from '../support/sweep.ts';
import { Arcade, NODES } from './arcade.ts';
import { dealFaults, stopNodes } from './faults.ts';
import { Hunter, Racers } from './hunts.ts';
import { Duel } from './lights-out.ts';
import { Janitor } from './phack-man.ts';

/* The seed chooses the faults, their targets and their timing. It cannot fix how processes interleave. */

const COUNT = Number(process.env.CHAOS_FAULTS ?? sweep(20, 3).length);
const SEED = Number(process.env.CHAOS_SEED ?? 1);
/** Most of a fault's time is spent waiting, so several arcades share them out. */
const ARCADES = Math.min(Math.ceil(Math.sqrt(COUNT)), 8);
const AT_AN_ENDING = 0.3;

/** Plays in one arcade while it suffers `faults`, and gives what was played. */
async function suffer(arcade, faults, seed, note) {
  const [random, ...others] = [0, 1, 2, 3].map((salt) => seedRandom(fork(seed, salt)));
  const duels = [new Duel(arcade, others[0], 1), new Duel(arcade, others[1], 5)];
  const scripts = [
    ...duels,
    new Janitor(arcade, others[2]),
    new Hunter(arcade),
    new Racers(arcade),
  ];
  const ledgers = scripts.map(({ ledger }) => ledger);
  let isDone = false;

  /** So that each fault's cost is its own, and every game shows that it has survived. */
  async function untilAllPlay() {
    const marks = ledgers.map(({ playedSeconds }) => playedSeconds + 1);
    for (const [index, ledger] of ledgers.entries()) {
      await arcade.until(`${ledger.game} to go on`, () => ledger.playedSeconds >= marks[index]);
    }
  }

  function untilNodesServe() {
    const serving = `curfew_nodes{state="serving"} ${NODES.length}\n`;
    return arcade.until('the nodes', async () => (await arcade.metrics()).includes(serving), 300);
  }

  /** By a knockout if one comes soon, and otherwise by a quit. */
  function untilMatchEnds(delayMs) {
    const timer = setTimeout(() => duels[0].hurry(), delayMs);
    const ending = once(arcade.events, 'ending', { signal: arcade.signal });
    return ending.finally(() => clearTimeout(timer));
  }

  async function strike({ name, strikes, isLocal }) {
    const isAtEnding = chance(random, AT_AN_ENDING);
    const delayMs = between(random, 0, 1000);
    if (isLocal) await stopNodes(arcade).then(untilAllPlay);
    if (isAtEnding) await untilMatchEnds(delayMs);
    else await arcade.sleep(delayMs).then(() => arcade.catchUp());
    note(`${name}${isAtEnding ? ', as a match ends' : ''}`);
    await Promise.all(strikes.map((one) => one(arcade, random)));
    await arcade.mend();
    await untilNodesServe();
    await untilAllPlay();
  }

  async function strikeAll() {
    await untilAllPlay();
    for (const fault of faults) await strike(fault);
    isDone = true;
  }

  await arcade.open();
  await untilNodesServe();
  await Promise.all([strikeAll(), ...scripts.map((script) => script.play(() => isDone))]);
  expect(await arcade.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  return ledgers;
}

function summaryOf(ledgers) {
  return [...new Set(ledgers.map(({ game }) => game))].map((game) => {
    const own = ledgers.filter((ledger) => ledger.game === game);
    const finished = own.reduce((sum, ledger) => sum + ledger.finished, 0);
    const worst = Math.max(...own.map((ledger) => ledger.worstSetbackSeconds));
    return `${game}: ${finished} finished, set back by ${worst.toFixed(2)} s at most`;
  });
}

test.skipIf(lacksRedis)(
  `${COUNT} kills and freezes under play lose nothing, double nothing and undo 2 s at most`,
  { timeout: 300_000 + COUNT * 30_000 },
  async () => {
    const stop = new AbortController();
    setMaxListeners(0, stop.signal);
    // The pages' links follow tickets with it, and Node 20 has none.
    vi.stubGlobal('WebSocket', WebSocket);
    onTestFinished(() => {
      stop.abort();
      vi.unstubAllGlobals();
    });
    onTestFailed(() => console.error(`CHAOS_FAULTS=${COUNT} CHAOS_SEED=${SEED}`));
    const faults = dealFaults(COUNT, seedRandom(SEED));

    async function run(_, index) {
      const arcade = new Arcade(stop.signal);
      const own = faults.filter((_, at) => at % ARCADES === index);
      const history = [];
      const outcome = await suffer(arcade, own, fork(SEED, index), (name) => history.push(name))
        .then((ledgers) => ({ ledgers }))
        .catch((error) => ({ error }));
      const log = await arcade.close();
      if (outcome.ledgers && log.length === 0) return outcome.ledgers;
      const story = `Arcade ${index} failed at fault ${history.length}: ${history.slice(-2).join(', then ')}`;
      throw new Error([story, ...log].join('\n'), { cause: outcome.error });
    }

    const ledgers = await Promise.all(Array.from({ length: ARCADES }, run));
    if (process.env.CHAOS_FAULTS) console.log(summaryOf(ledgers.flat()).join('\n'));
  },
);
