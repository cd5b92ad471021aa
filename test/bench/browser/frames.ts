import { setTimeout } from 'node:timers/promises';
import { CABIN_IDS } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { lightsOutWire } from '../../../server/games/lights-out/rules/wire.ts';
import { phackManWire } from '../../../server/games/phack-man/rules/wire/codec.ts';
import { SIZES } from '../../support/sight.ts';
import { atMost, type Row, reported } from '../bench.ts';
import { enterBay, enterCabin, withBrowser } from './pages.ts';
import { brawl, horde } from './scenes.ts';
import { loadTape, record } from './tape.ts';

const PHONE = { viewport: SIZES.phone, hasTouch: true, isMobile: true };

const SCENES = [
  ...CABIN_IDS.flatMap((cabin) => {
    const enter = (page) => enterCabin(page, cabin);
    const scene = { views: () => brawl(cabin), wire: lightsOutWire, enter };
    return [
      { ...scene, name: cabin },
      { ...scene, name: `${cabin}-phone`, device: PHONE },
    ];
  }),
  { name: 'horde', views: horde, wire: phackManWire, enter: enterBay },
];

export const parts = SCENES.map(({ name }) => name);

const TAPE_SECONDS = 12;
/** Left out at each end of the tape. A new connection draws everything afresh. */
const MARGIN_MS = 1000;
const LATE_MS = 25;
/** The engine is still compiling hot code, which it keeps in the heap. */
const HEAP_NOISE_KB = 200;

/** The gaps between repaints. */
const WATCH_FRAMES = `new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function frame(nowMs) {
    times.push(nowMs);
    if (nowMs - times[0] < ${1000 * TAPE_SECONDS - 2 * MARGIN_MS}) requestAnimationFrame(frame);
    else resolve(times.slice(1).map((time, index) => time - times[index]));
  });
})`;

export default function frames(picked = parts): Promise<Row[]> {
  return withBrowser(async (newPage) => {
    const rows = [];
    for (const { name, views, wire, enter, device } of SCENES) {
      if (!picked.includes(name)) continue;
      const page = await newPage(device);
      await loadTape(page, record(views(), wire, TAPE_SECONDS));
      await enter(page);
      // A gesture lets sound play. A key would put a phone's touch controls away.
      await (device ? page.touchscreen.tap(100, 400) : page.keyboard.press('k'));
      rows.push(...(await measure(name, page)));
      await page.close();
    }
    return rows;
  });
}

async function measure(name, page): Promise<Row[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function metrics() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  async function holdings() {
    await setTimeout(2 * MARGIN_MS);
    await devtools.send('HeapProfiler.collectGarbage');
    const elements = await page.evaluate(() => document.querySelectorAll('*').length);
    return { elements, heapKb: (await metrics()).JSHeapUsedSize / 1000 };
  }

  // The first showing fills the pools.
  await page.evaluate('playTape()');
  const warm = await holdings();
  const showing = page.evaluate('playTape()');
  await setTimeout(MARGIN_MS);
  const before = await metrics();
  const gaps = await page.evaluate(WATCH_FRAMES);
  const after = await metrics();
  await showing;
  const held = await holdings();

  const perFrameMs = (...names) =>
    (1000 * names.reduce((sum, one) => sum + after[one] - before[one], 0)) / gaps.length;
  const late = (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
  const work = perFrameMs('ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration');
  return [
    atMost(`${name}: frames later than ${LATE_MS} ms`, late, 1, '%'),
    reported(
      `${name}: frame rate`,
      (1000 * gaps.length) / gaps.reduce((a, b) => a + b),
      'a second',
    ),
    atMost(`${name}: script, style and layout a frame`, work, 3, 'ms'),
    reported(`${name}: all of the main thread a frame`, perFrameMs('TaskDuration'), 'ms'),
    atMost(`${name}: growth in elements`, held.elements - warm.elements, 0, 'elements'),
    atMost(`${name}: growth in heap`, held.heapKb - warm.heapKb, HEAP_NOISE_KB, 'KB'),
  ];
}
