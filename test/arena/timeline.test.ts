import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { MAX_WAITING_FRAMES, Timeline } from '../../static/arena/interpolation.ts';

/** Draws every millisecond. A frame's view is its own tick, and it arrives `lateMs` after that. */
function watch(frames) {
  const timeline = new Timeline();
  const waiting = [...frames];
  const moments = [];
  for (let nowMs = 0; nowMs < frames.at(-1).tick * TICK_MS + 1000; nowMs++) {
    while (waiting[0] && waiting[0].tick * TICK_MS + waiting[0].lateMs <= nowMs) {
      const { tick } = waiting.shift();
      timeline.add({ tick, view: tick }, nowMs);
    }
    moments.push(timeline.momentAt(nowMs));
  }
  return moments.filter(Boolean);
}

test('there is nothing to show until a frame comes, and then it shows at once', () => {
  const timeline = new Timeline();
  expect(timeline.momentAt(0)).toBeUndefined();
  timeline.add({ tick: 500, view: 'first' }, 10);
  expect(timeline.momentAt(10)).toMatchObject({ from: 'first', reached: ['first'] });
});

test('a move after a long stillness takes one frame period, and starts from the start', () => {
  const moments = watch([3, 600].map((tick) => ({ tick, lateMs: 20 })));
  const moving = moments.filter(({ fraction }) => fraction > 0);
  expect(moving[0].fraction).toBeLessThan(0.03);
  expect(Math.abs(moving.length - 3 * TICK_MS)).toBeLessThanOrEqual(1);
});

test('whatever the delays, each view is reached once and the picture never goes back', () => {
  const frame = fc.record({ gap: fc.integer({ min: 1, max: 12 }), lateMs: fc.nat(400) });
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1 }), (plan) => {
      let tick = 0;
      const frames = plan.map(({ gap, lateMs }) => {
        tick += gap * 3;
        return { tick, lateMs };
      });
      const moments = watch(frames);
      expect(moments.flatMap(({ reached }) => reached)).toEqual(frames.map(({ tick }) => tick));
      const shown = moments.map(({ from, to, fraction }) => from + (to - from) * fraction);
      expect(shown).toEqual(shown.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a tab that was hidden comes back to the present, without the old news', () => {
  const timeline = new Timeline();
  for (let tick = 0; tick <= 3000; tick += 3) timeline.add({ tick, view: tick }, tick * TICK_MS);
  const { from, reached } = timeline.momentAt(3010 * TICK_MS);
  expect(from).toBe(3000);
  expect(reached).toHaveLength(MAX_WAITING_FRAMES);
});
