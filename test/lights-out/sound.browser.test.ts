import { expect } from 'vitest';
import { browserTest } from '../support/browser.ts';
import { fingerprintOf, likeness, openStudio, peakOf, SAMPLE_RATE } from '../support/studio.ts';

const VOLUMES = {
  step: 0.3,
  sprint: 0.8,
  pickup: 0.5,
  throw: 0.6,
  thud: 0.4,
  creak: 0.7,
  door: 0.8,
  thunder: 0.6,
  lightning: 0.8,
  snore: 0.7,
  hit: 0.7,
  lightOn: 0.2,
  lightOff: 0.2,
  knockout: 0.8,
  horn: 1,
  sting: 1,
  warning: 0.6,
  countdown: 0.5,
  shush: 0.7,
  powerUp: 0.5,
  suddenDeath: 0.9,
  wallsClose: 0.6,
};
const ME = { seat: 0, x: 200, y: 400 };
const hearts = (...counts) => counts.map((count, seat) => ({ seat, hearts: count }));

async function openEars() {
  const record = await openStudio('static/lights-out/sound/events.ts', 'voicesIn');
  return (events, { seconds, ...view } = {}) =>
    record({ mode: 'free-for-all', me: ME, roster: hearts(1, 1), events, ...view }, seconds);
}

browserTest('each sound has its own character and its own volume, and ends', async () => {
  const hear = await openEars();
  const sounds = [];
  for (const kind of Object.keys(VOLUMES)) {
    const { left } = await hear([{ kind }]);
    sounds.push({ kind, peak: peakOf(left), print: fingerprintOf(left) });
    expect(peakOf(left.subarray(3 * SAMPLE_RATE)), kind).toBeLessThan(0.0001);
  }

  const full = sounds.find(({ kind }) => kind === 'horn').peak;
  expect(full).toBeGreaterThan(0.5);
  for (const [index, { kind, peak, print }] of sounds.entries()) {
    expect.soft(peak / full, kind).toBeCloseTo(VOLUMES[kind], 1);
    for (const other of sounds.slice(index + 1)) {
      expect.soft(likeness(print, other.print), `${kind} and ${other.kind}`).toBeLessThan(0.85);
    }
  }
});

browserTest('a sound pans to its side and fades evenly to nothing at 800 px', async () => {
  const hear = await openEars();
  async function ears(event, view) {
    const { left, right } = await hear([event], { seconds: 0.5, ...view });
    return [peakOf(left), peakOf(right)];
  }
  /** Its level beside the same sound close by, and its pan, by the equal-power law. */
  async function place(event, view) {
    const [left, right] = await ears(event, view);
    const loudness = Math.hypot(left, right) / Math.hypot(...(await ears({ kind: event.kind })));
    return { loudness, pan: (Math.atan2(right, left) * 4) / Math.PI - 1 };
  }
  const near = (loudness, pan) => ({
    loudness: expect.closeTo(loudness),
    pan: expect.closeTo(pan),
  });
  const sprint = (x, y) => ({ kind: 'sprint', own: false, x: ME.x + x, y: ME.y + y });

  expect(await place(sprint(-200, 0))).toEqual(near(0.75, -0.5));
  expect(await place(sprint(0, 400))).toEqual(near(0.5, 0));
  expect(await place(sprint(600, 0))).toEqual(near(0.25, 1));
  expect(await ears(sprint(800, 0))).toEqual([0, 0]);

  const step = { kind: 'step', own: false, pan: -1, loudness: 0.25 };
  expect(await place(step)).toEqual(near(0.25, -1));

  expect(await place({ ...sprint(600, 0), own: true })).toEqual(near(1, 0));
  const blow = { kind: 'hit', x: 400, y: 400 };
  expect(await place({ ...blow, seat: ME.seat })).toEqual(near(1, 0));
  expect(await place({ ...blow, seat: 1 })).toEqual(near(0.75, 0.5));
  expect(await place({ ...blow, seat: 1 }, { me: undefined })).toEqual(near(0.75, -0.5));
});

browserTest('only the winner gets a fanfare, and no din clips', async () => {
  const hear = await openEars();
  async function afterSting(view) {
    const { left } = await hear([{ kind: 'sting' }], { phase: 'over', ...view });
    return peakOf(left.subarray(1.2 * SAMPLE_RATE));
  }
  expect(await afterSting({ roster: hearts(2, 1, 0) })).toBeGreaterThan(0.4);
  for (const view of [{ roster: hearts(0, 1) }, { roster: hearts(0, 0) }, { me: undefined }]) {
    expect(await afterSting(view)).toBeLessThan(0.001);
  }

  const everything = Object.keys(VOLUMES).map((kind) => ({ kind }));
  const fromEachPlayer = ['sprint', 'throw', 'hit', 'knockout'].flatMap((kind) =>
    Array(4).fill({ kind, pan: -1, loudness: 1 }),
  );
  const { left } = await hear([...everything, ...fromEachPlayer]);
  expect(peakOf(left)).toBeGreaterThan(0.5);
  expect(peakOf(left)).toBeLessThan(1);
});
