import { expect, test, vi } from 'vitest';
import { TICK_MS } from '../../../server/games/kit/arena-game.ts';
import { MAX_CATCH_UP_TICKS, Ticker } from '../../../server/play/arena/ticker.ts';
import { manualClock } from '../../support/clock.ts';

function tickerOf(count, clock) {
  const ticker = new Ticker(clock);
  const members = Array.from({ length: count }, () => ({ tick: vi.fn(), fail: vi.fn() }));
  for (const member of members) ticker.add(member);
  return { ticker, members };
}

test.each([
  [1, 60_000],
  [3600, TICK_MS],
  [60_000, 1],
])('a minute is 3,600 ticks when it passes as %i steps', (steps, stepMs) => {
  const clock = manualClock();
  const { members } = tickerOf(1, clock);
  for (let step = 0; step < steps; step++) clock.advance(stepMs);
  expect(members[0].tick).toHaveBeenCalledTimes(3600);
});

test.each([
  [100, 7],
  [10_000, MAX_CATCH_UP_TICKS],
])('a timer that is %i ms late is made good with %i ticks', (lateMs, ticks) => {
  const clock = manualClock();
  const late = { ...clock, after: (delayMs, task) => clock.after(delayMs + lateMs, task) };
  const { members } = tickerOf(1, late);
  clock.advance(TICK_MS + lateMs);
  expect(members[0].tick).toHaveBeenCalledTimes(ticks);
});

test('arenas take turns to send', () => {
  const clock = manualClock();
  const { members } = tickerOf(3, clock);
  clock.advance(3 * TICK_MS);
  expect(members.map(({ tick }) => tick.mock.calls.flat())).toEqual([
    [true, false, false],
    [false, true, false],
    [false, false, true],
  ]);
});

test('an exception ends that arena alone', () => {
  const clock = manualClock();
  const [faulty, sound] = tickerOf(2, clock).members;
  const error = new Error('Broken rule');
  faulty.tick.mockImplementation(() => {
    throw error;
  });
  clock.advance(1000);
  expect(faulty.fail.mock.calls).toEqual([[error]]);
  expect(sound.tick).toHaveBeenCalledTimes(60);
});

test('with no arenas it sets no timer, and it owes nothing for the time that it slept', () => {
  const clock = manualClock();
  const after = vi.spyOn(clock, 'after');
  const { ticker, members } = tickerOf(1, clock);
  ticker.remove(members[0]);
  after.mockClear();
  clock.advance(5000);
  expect(after).not.toHaveBeenCalled();
  ticker.add(members[0]);
  clock.advance(1000);
  expect(members[0].tick).toHaveBeenCalledTimes(60);
});

test.each([
  [20, [20, 20 - TICK_MS]],
  [10_000, [10_000, (MAX_CATCH_UP_TICKS - 2) * TICK_MS]],
])('a timer that is %i ms late is reported in full', (lateMs, reported) => {
  const clock = manualClock();
  const late = { ...clock, after: (delayMs, task) => clock.after(delayMs + lateMs, task) };
  const ticked = vi.fn();
  new Ticker(late, { ticked }).add({ tick() {}, fail() {} });
  clock.advance(TICK_MS + lateMs);
  expect(ticked.mock.calls.slice(0, 2)).toEqual(reported.map((ms) => [expect.closeTo(ms), 0]));
});
