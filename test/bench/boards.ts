import { request } from 'undici';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { pageOfRank } from '../../server/portal/boards/leaderboards.ts';
import { atMost, median, type Row } from './bench.ts';
import { crowdOf, REGULAR } from './crowd.ts';
import { startServer } from './server.ts';

const WARM_UPS = 20;
const SAMPLES = 41;

async function medianMs(work: (round: number) => Promise<void>): Promise<number> {
  const times = [];
  for (let round = 0; round < WARM_UPS + SAMPLES; round++) {
    const beganMs = performance.now();
    await work(round);
    times.push(performance.now() - beganMs);
  }
  return median(times.slice(WARM_UPS));
}

async function rowsAt(scores: number): Promise<Row[]> {
  const { dataDir, first, last } = crowdOf(scores);
  const { origin, admin, stop } = await startServer({ dataDir });

  const visit =
    ({ rank, cookie }, page: number) =>
    async () => {
      const address = `${origin}/leaderboards/hunt?board=normal&page=${page}`;
      const html = await (await request(address, { headers: { cookie } })).body.text();
      const ownRow = html.match(/<tr[^>]*aria-current.*?<\/tr>/s)?.[0];
      if (!ownRow?.includes(rank.toLocaleString('en')))
        throw new Error(`Rank ${rank} is not shown`);
    };

  async function hideOrRestore(round: number) {
    const { statusCode, body } = await request(`${origin}/admin/scores/${REGULAR.scoreId}`, {
      method: 'POST',
      headers: { ...admin, 'content-type': 'application/x-www-form-urlencoded' },
      body: `hidden=${round % 2 === 1}`,
    });
    await body.dump();
    if (statusCode !== 303) throw new Error(`Hiding a score answered ${statusCode}`);
  }

  const cases = {
    'the top page, as the first player': visit(first, 1),
    'the top page, as the last player': visit(last, 1),
    'the last player’s own page': visit(last, pageOfRank(last.rank)),
    [`hiding one of a player’s ${(scores / 1000).toLocaleString('en')} scores`]: hideOrRestore,
  };
  const rows = [];
  for (const [what, work] of Object.entries(cases)) {
    const label = `Boards of ${scores.toLocaleString('en')} scores: ${what}`;
    rows.push(atMost(label, await medianMs(work), TICK_MS, 'ms'));
  }
  await stop();
  return rows;
}

export default async function boards(): Promise<Row[]> {
  return [...(await rowsAt(100_000)), ...(await rowsAt(1_000_000))];
}
