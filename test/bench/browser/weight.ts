import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { COSTUME_IDS } from '../../../server/games/hunt/rules/index.ts';
import { guestName } from '../../../server/portal/players/players.ts';
import { atMost, type Row } from '../bench.ts';
import { enterBay, enterCabin, withBrowser } from './pages.ts';

const ARENAS = [
  { name: 'Lights Out', island: '/assets/lights-out/main-', enter: enterCabin },
  { name: 'Phack Man', island: '/assets/phack-man/main-', enter: enterBay },
];
const OTHER_PAGES = ['/', '/lights-out', '/phack-man', '/hunt', '/leaderboards/hunt', '/me'];

/** Slow enough that the page is drawn before its fonts and art arrive. */
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: -1,
};

const WATCH_SHIFTS = `
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });`;

export default function weight(): Promise<Row[]> {
  return withBrowser(async (newPage, { dataDir }) => {
    fillHighScores(dataDir);
    return [
      ...(await firstVisit(await newPage())),
      await secureFirstVisit(await newPage()),
      ...(await scripts(newPage)),
    ];
  });
}

/** The front page is heaviest when its high scores are full, and every costume is among them. */
function fillHighScores(dataDir: string): void {
  const db = new Database(join(dataDir, 'curfew.sqlite'));
  const addPlayer = db.prepare('INSERT INTO players (name, avatar, created_at) VALUES (?, ?, 0)');
  const addResult = db.prepare(
    `INSERT INTO results (key, game, player_id, ranked, won, score, summary, details, finished_at)
     VALUES (:game || ':' || :id, :game, :id, 1, 1, 1000 + 137 * :id, 'Won', '{}', :at)`,
  );
  for (const [index, game] of ['lights-out', 'hunt', 'phack-man'].entries()) {
    for (const costume of index === 0 ? COSTUME_IDS.slice(0, 5) : COSTUME_IDS.slice(-5)) {
      const face = `hunt/art/costumes/${costume}-face.svg`;
      const id = addPlayer.run(guestName(), face).lastInsertRowid;
      addResult.run({ game, id, at: Date.now() - Number(id) * 1_234_567 });
    }
  }
  db.close();
}

function responsesTo(page) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  return responses;
}

async function firstVisit(page): Promise<Row[]> {
  const responses = responsesTo(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.addInitScript(WATCH_SHIFTS);
  await page.goto('/', { waitUntil: 'networkidle' });

  const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
  const bytes = sizes.reduce((sum, one) => sum + one.responseHeadersSize + one.responseBodySize, 0);
  const assets = responses.filter((response) => response.request().resourceType() !== 'document');
  const faulty = assets.filter((response) => !isWellServed(response));
  return [
    atMost('Front page: first visit', bytes / 1000, 130, 'KB'),
    atMost('Front page: layout shift', await page.evaluate('shift'), 0, 'CLS'),
    atMost('Front page: assets not hashed, compressed and immutable', faulty.length, 0, 'files'),
  ];
}

/** Counted on the wire, since a page does not see what its service worker fetches. */
async function secureFirstVisit(page): Promise<Row> {
  const { port } = new URL((await page.goto('/healthz')).url());
  let bytes = 0;
  const meter = createServer((near) => {
    const far = connect(Number(port), '127.0.0.1');
    far.on('data', (chunk) => (bytes += chunk.length));
    for (const end of [near, far]) end.on('error', () => end.destroy());
    near.pipe(far).pipe(near);
  });
  await once(meter.listen(0, '127.0.0.1'), 'listening');
  // Browsers treat loopback as they do HTTPS.
  await page.goto(`http://127.0.0.1:${meter.address().port}/`, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  meter.close();
  return atMost('Front page: first visit, with the service worker', bytes / 1000, 130, 'KB');
}

function isWellServed(response): boolean {
  const [url, headers] = [response.url(), response.headers()];
  const isCompressed = url.endsWith('.woff2') || 'content-encoding' in headers;
  const isKept = /max-age=31536000, immutable/.test(headers['cache-control']);
  return /-[A-Z\d]{8}\.\w+$/.test(url) && isCompressed && isKept;
}

function isIsland(response): boolean {
  return ARENAS.some(({ island }) => response.url().includes(island));
}

async function scripts(newPage): Promise<Row[]> {
  const rows = [];
  const elsewhere = await newPage();
  const seen = responsesTo(elsewhere);
  for (const path of OTHER_PAGES) await elsewhere.goto(path);
  const strays = seen.filter(isIsland);

  for (const { name, island, enter } of ARENAS) {
    const page = await newPage();
    const responses = responsesTo(page);
    await enter(page);
    const islands = responses.filter(isIsland);
    const own = islands.find((response) => response.url().includes(island));
    strays.push(...islands.filter((response) => response !== own));
    // Over plain HTTP, Chromium asks for gzip and not for Brotli.
    const { responseBodySize } = await own.request().sizes();
    rows.push(atMost(`${name}: script, gzipped`, responseBodySize / 1000, 40, 'KB'));
    await page.close();
  }
  return [...rows, atMost('Arena scripts loaded on other pages', strays.length, 0, 'files')];
}
