import Database from 'better-sqlite3';
import { limitBrokenBy, perform } from '../../server/games/hunt/rules/index.ts';
import { integer, pick, seedRandom } from '../../server/games/kit/random.ts';
import { databaseIn } from '../../server/main/data-folder.ts';
import { SCENES } from '../hunt/rules/scenes.ts';
import { content } from '../hunt/rules/support.ts';
import { atMost, median, type Row, reported } from './bench.ts';
import { commandsFor, Player } from './hunt/player.ts';
import { startServer } from './server.ts';

const MUTATIONS = Number(process.env.MUTATIONS ?? 1500);
const TIMINGS = 15;

/** Each climb starts from one of these: a line, and the line before it, which "again" repeats. */
const STARTS = [
  [`sing ${'barit '.repeat(4)}`, 'g.'.repeat(20)],
  ['look', `sing ${'\uFDFA'.repeat(10)}`],
  ['x all candy', `give ${'bar and '.repeat(23)}bar`],
  ['look', 'drop all. take all. '.repeat(10)],
  ['look', 'x all. '.repeat(20)],
  ['look', 'can i go to attic. go to garden. '.repeat(6)],
  ['save a', 'overwrite a. load a. '.repeat(9)],
  ['look', 'shout. undo. '.repeat(10)],
  ['look', 'hint. '.repeat(20)],
  ['look', 'really restart. '.repeat(12)],
];
const WORDS = [...content.grammar.keywords, ...content.grammar.nounStems];
const GLUE = ['.', ',', '?', '&', 'and', 'all', 'it', 'but', 'g.', 'in', 'twice', '\uFDFA', '㍿'];

type Lines = string[];

/** Climbs by the rules' own time, which is quick to take, then times each summit on a real server. */
export default async function dearest(): Promise<Row[]> {
  const state = JSON.stringify(SCENES.laden().run);
  const summits = STARTS.map((start, seed) => climb(state, start, seed));

  const portal = await startServer({ env: { RATE_LIMIT: 'off' } });
  const db = new Database(databaseIn(portal.dataDir));
  const player = new Player(portal.origin);
  const ordinary: number[] = [];
  for (let seed = 0; seed < 4; seed++) {
    const type = await player.start(seed);
    for (const command of commandsFor(seed)) ordinary.push(await timed(() => type(command)));
  }
  await player.close();

  const costs = [];
  for (const [before, line] of summits) {
    const times = [];
    for (let timing = 0; timing < TIMINGS; timing++) {
      const player = new Player(portal.origin);
      const type = await player.start(0);
      db.prepare(
        'UPDATE hunt_runs SET state = ? WHERE player_id = (SELECT max(id) FROM players)',
      ).run(state);
      await type(before);
      times.push(await timed(() => type(line)));
      await player.close();
    }
    costs.push({ line, ms: median(times) });
  }
  db.close();
  await portal.stop();

  // The first half warms the server up.
  const usual = median(ordinary.slice(ordinary.length >> 1));
  const [{ line, ms }] = costs.sort((a, b) => b.ms - a.ms);
  return [
    reported('Hunt: an ordinary command', usual, 'ms'),
    reported(`Hunt: the dearest command found, “${line.slice(0, 50)}…”`, ms, 'ms'),
    atMost('Hunt: the dearest beside an ordinary one', ms / usual, 20, '×'),
  ];
}

function climb(state: string, start: Lines, seed: number): Lines {
  const random = seedRandom(seed);
  let [best, dearest] = [start, costOf(state, start)];
  for (let tried = 0; tried < MUTATIONS; tried++) {
    const which = integer(random, 0, 3) > 0 ? 1 : 0;
    const lines = best.with(which, mutated(random, best[which]));
    if (lines.some((line) => limitBrokenBy(content.grammar, line))) continue;
    // The least of several, so that a collection or a cold path does not pass for a dear line.
    if (costOf(state, lines) <= dearest) {
      if (tried % 50 === 0) dearest = Math.min(dearest, costOf(state, best));
      continue;
    }
    const cost = Math.min(...[1, 2, 3].map(() => costOf(state, lines)));
    if (cost > dearest) [best, dearest] = [lines, cost];
  }
  return best;
}

function mutated(random, line: string): string {
  const words = line.split(' ');
  const at = integer(random, 0, words.length - 1);
  const word = pick(random, pick(random, [WORDS, GLUE]));
  const stretch = words.slice(at, at + integer(random, 1, 6));
  const misspelt = `${words[at].slice(0, -1)}${pick(random, [...'aeirst'])}`;
  return pick(random, [
    words.toSpliced(at, 0, word),
    words.with(at, word),
    words.with(at, misspelt),
    words.toSpliced(at, 0, ...stretch),
    words.toSpliced(at, stretch.length),
  ]).join(' ');
}

function costOf(state: string, [before, line]: Lines): number {
  const run = JSON.parse(state);
  const saves = new Map<string, string>();
  const slots = {
    list: () => [...saves.keys()].map((name) => ({ name, detail: '' })),
    write: (name, saved) => saves.set(name, JSON.stringify(saved)),
    read: (name) => JSON.parse(saves.get(name)),
    erase: (name) => saves.delete(name),
  };
  const host = { slots, freshSeed: () => 1 };
  perform(content, run, before, host);
  const start = performance.now();
  perform(content, run, line, host);
  JSON.stringify(run);
  return performance.now() - start;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
