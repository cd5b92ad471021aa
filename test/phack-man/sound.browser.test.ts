import { expect, test } from 'vitest';
import { SOUNDS } from '../../static/phack-man/sound/events.ts';
import { browserTest } from '../support/browser.ts';
import { voicesIn } from '../support/phack-man-ears.ts';
import { fingerprintOf, likeness, openStudio, peakOf, SAMPLE_RATE } from '../support/studio.ts';

const KINDS = Object.keys(SOUNDS);

const openEars = () => openStudio('test/support/phack-man-ears.ts', 'voicesIn');

/** One second of these kinds, each so many times, a tile from the janitor. */
const secondOf = (kinds, times) =>
  Array.from({ length: times }, (_, index) =>
    kinds.map((kind) => ({ kind, x: -1, y: 0, after: index / times })),
  ).flat();

browserTest('each event has a sound of its own, at its own volume, which ends', async () => {
  const hear = await openEars();
  const sounds = [];
  for (const kind of KINDS) {
    const { left } = await hear([{ kind }], 2.6);
    sounds.push({ kind, peak: peakOf(left), print: fingerprintOf(left) });
    expect(peakOf(left.subarray(2.5 * SAMPLE_RATE)), kind).toBeLessThan(0.0001);
  }

  const full = sounds.find(({ kind }) => kind === 'victory').peak;
  expect(full).toBeGreaterThan(0.4);
  for (const [index, { kind, peak, print }] of sounds.entries()) {
    expect.soft(peak / full, kind).toBeCloseTo(SOUNDS[kind].volume, 1);
    for (const other of sounds.slice(index + 1)) {
      expect.soft(likeness(print, other.print), `${kind} and ${other.kind}`).toBeLessThan(0.9);
    }
  }
});

browserTest('a sound has a side and a distance, and no din clips', async () => {
  const hear = await openEars();
  async function ears(events, seconds) {
    const { left, right } = await hear(events, seconds);
    return [peakOf(left), peakOf(right)];
  }
  const killAt = (x) => ears([{ kind: 'kill', x, y: 0 }], 0.4);
  const close = Math.hypot(...(await killAt(0)));
  expect(await killAt(-14)).toEqual([expect.closeTo(close / 2), expect.closeTo(0)]);
  expect(await killAt(14)).toEqual([expect.closeTo(0), expect.closeTo(close / 2)]);
  expect(await killAt(28)).toEqual([0, 0]);

  const din = Math.max(...(await ears(secondOf(KINDS, 4), 2)));
  expect(din).toBeGreaterThan(0.5);
  expect(din).toBeLessThan(1);
});

test('a fight is thinned out, but not his own shots nor a blow to him', () => {
  const fight = secondOf(['hurt', 'zap', 'pulse', 'spawn', 'notice'], 60);
  const heard = voicesIn(fight).length;
  expect(heard).toBeGreaterThan(8);
  expect(heard).toBeLessThan(16);

  const his = [...secondOf(['shot'], 12), { kind: 'struck', x: 0, y: 0, after: 0.5 }];
  const together = [...fight, ...his].sort((a, b) => a.after - b.after);
  expect(voicesIn(together)).toHaveLength(heard + his.length);
});

test('a far sound does not silence a near one of its kind', () => {
  const [far, near] = [20, 2].map((x) => ({ kind: 'spit', x, y: 0 }));
  expect(voicesIn([far, near])).toHaveLength(2);
  expect(voicesIn([near, far])).toHaveLength(1);
});
