import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputQueue, MAX_QUEUED_INPUTS } from '../../server/arena/input-queue.ts';
import { CUSHION_INPUTS, MAX_CREDIT_TICKS } from '../../server/arena/protocol/send-policy.ts';

/** Given how many inputs arrive before each tick, says which were used on each. */
function play(arrivals) {
  const queue = new InputQueue();
  let first = 1;
  return arrivals.map((count) => {
    queue.add({ first, inputs: Array.from({ length: count }, (_, index) => first + index) });
    first += count;
    const used = [];
    queue.take((input) => used.push(input));
    return used;
  });
}

const times = (count, value) => Array(count).fill(value);
const counts = (used) => used.map(({ length }) => length);

test('a batch is played one input a tick, and then a quiet client stops', () => {
  expect(play([0, 0, 3, 0, 0, 0])).toEqual([[], [], [1], [2], [3], []]);
});

test('a hold-up is made good at two a tick, down to the cushion, with nothing lost', () => {
  const used = play([...times(12, 0), 13, ...times(20, 1)]);
  const hurried = 13 - CUSHION_INPUTS;
  expect(counts(used).slice(12)).toEqual([...times(hurried, 2), ...times(21 - hurried, 1)]);
  expect(used.flat()).toEqual(used.flat().map((_, index) => index + 1));
});

test('a flood is played at one input a tick', () => {
  expect(counts(play(times(100, 60)))).toEqual(times(100, 1));
});

test('a full queue keeps the newest', () => {
  const used = play([60, ...times(59, 0)]).flat();
  expect(used).toHaveLength(MAX_QUEUED_INPUTS);
  expect(used.at(-1)).toBe(60);
});

test('a long rest earns only a short burst', () => {
  expect(play([...times(600, 0), ...times(100, 60)]).flat()).toHaveLength(100 + MAX_CREDIT_TICKS);
});

test('however inputs arrive, no more are used than ticks have passed', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.constant(0), fc.nat(60)), { maxLength: 120, size: 'max' }),
      (arrivals) => {
        let total = 0;
        for (const [tick, count] of counts(play(arrivals)).entries()) {
          total += count;
          expect(count).toBeLessThanOrEqual(2);
          expect(total).toBeLessThanOrEqual(tick + 1);
        }
      },
    ),
    { seed: 1 },
  );
});
