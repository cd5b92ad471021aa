import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { MAX_CATCH_UP_TICKS, NAP_FROM_ARENAS, NAP_MS, Ticker } from '../../server/arena/ticker.ts';
import { manualClock } from '../support/clock.ts';

function tickerOf(count, clock, nap = undefined) {
  const ticker = new Ticker(clock, undefined, nap);
  const members = Array.from({ length: count }, () => ({ takeTurn: vi.fn(), fail: vi.fn() }));
  for (const member of members) ticker.add(member);
  return { ticker, members };
}

test.each([
  [1, 60_000],
  [3600, TICK_MS],
  [60_000, 1],
])('a minute is 1,200 turns when it passes as %i steps', (steps, stepMs) => {
  const clock = manualClock();
  const { members } = tickerOf(1, clock);
  for (let step = 0; step < steps; step++) clock.advance(stepMs);
  expect(members[0].takeTurn).toHaveBeenCalledTimes(1200);
});

test.each([
  [100, 7],
  [10_000, MAX_CATCH_UP_TICKS],
])('a timer that is %i ms late is made good with %i ticks', (lateMs, ticks) => {
  const clock = manualClock();
  const late = { ...clock, after: (delayMs, task) => clock.after(delayMs + lateMs, task) };
  const { members } = tickerOf(3, late);
  clock.advance(TICK_MS + lateMs);
  expect(members.flatMap(({ takeTurn }) => takeTurn.mock.calls)).toHaveLength(ticks);
});

test('arenas take turns, a third of them on each tick', () => {
  const clock = manualClock();
  const { members } = tickerOf(4, clock);
  const turnsAfterATick = () => {
    clock.advance(TICK_MS);
    return members.map(({ takeTurn }) => takeTurn.mock.calls.length);
  };
  expect(Array.from({ length: 3 }, turnsAfterATick)).toEqual([
    [1, 0, 0, 1],
    [1, 1, 0, 1],
    [1, 1, 1, 1],
  ]);
});

describe('a ticker that may nap', () => {
  function napping(count) {
    const clock = manualClock();
    const nap = vi.fn();
    const { ticker, members } = tickerOf(count, clock, nap);
    onTestFinished(() => members.forEach((member) => void ticker.remove(member)));
    const turns = () => members.flatMap(({ takeTurn }) => takeTurn.mock.calls).length;
    clock.advance(TICK_MS);
    const finishNap = () => {
      clock.advance(nap.mock.lastCall[0]);
      return nextTurn();
    };
    return { clock, nap, ticker, members, turns, finishNap };
  }

  test('does not while it has few arenas', () => {
    const { clock, nap } = napping(NAP_FROM_ARENAS - 1);
    clock.advance(1000);
    expect(nap).not.toHaveBeenCalled();
  });

  test('keeps time with many, and lets the event loop turn after each nap', async () => {
    const { clock, nap, turns, finishNap } = napping(9);
    for (let naps = 1; naps <= 90; naps++) {
      expect(nap).toHaveBeenCalledTimes(naps);
      await finishNap();
    }
    expect(turns()).toBe(31 * 3);
    expect(clock.monotonic()).toBeCloseTo(31 * TICK_MS, 1);
    expect(Math.max(...nap.mock.calls.flat())).toBeLessThanOrEqual(NAP_MS);
  });

  test('stays awake until the next tick when asked, and stops with its last arena', async () => {
    const { clock, nap, ticker, members, turns, finishNap } = napping(9);
    ticker.stayAwake();
    await finishNap();
    expect(nap).toHaveBeenCalledTimes(1);
    clock.advance(TICK_MS - NAP_MS);
    expect([turns(), nap.mock.calls.length]).toEqual([6, 2]);
    for (const member of members) ticker.remove(member);
    await nextTurn();
    expect(nap).toHaveBeenCalledTimes(2);
  });
});

test('an exception ends that arena alone', () => {
  const clock = manualClock();
  const [faulty, sound] = tickerOf(2, clock).members;
  const error = new Error('Broken rule');
  faulty.takeTurn.mockImplementation(() => {
    throw error;
  });
  clock.advance(1000);
  expect(faulty.fail.mock.calls).toEqual([[error]]);
  expect(sound.takeTurn).toHaveBeenCalledTimes(20);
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
  expect(members[0].takeTurn).toHaveBeenCalledTimes(20);
});

test.each([
  [20, [20, 20 - TICK_MS]],
  [10_000, [10_000, (MAX_CATCH_UP_TICKS - 2) * TICK_MS]],
])('a timer that is %i ms late is reported in full', (lateMs, reported) => {
  const clock = manualClock();
  const late = { ...clock, after: (delayMs, task) => clock.after(delayMs + lateMs, task) };
  const ticked = vi.fn();
  new Ticker(late, { ticked }).add({ takeTurn() {}, fail() {} });
  clock.advance(TICK_MS + lateMs);
  expect(ticked.mock.calls.slice(0, 2)).toEqual(reported.map((ms) => [expect.closeTo(ms), 0]));
});
