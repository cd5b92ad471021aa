import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputBatcher } from '../../server/arena/protocol/send-policy.ts';

function sentFor(urgencies) {
  const batches = [];
  const batcher = new InputBatcher((batch) => batches.push(batch));
  const numbers = urgencies.map((urgency, tick) => batcher.offer(tick, urgency));
  return { batches, numbers };
}

test.each([
  ['steady play', 15, ['steady']],
  ['a mouse that creeps', 15, ['steady', 'resting']],
  ['rest', 0, ['resting']],
])('a second of %s is %i messages', (_, messages, pattern) => {
  const second = Array.from({ length: 60 }, (_, tick) => pattern[tick % pattern.length]);
  expect(sentFor(second).batches).toHaveLength(messages);
});

test('a press goes at once, behind whatever was waiting', () => {
  expect(sentFor(['steady', 'urgent']).batches).toEqual([{ first: 1, inputs: [0, 1] }]);
});

test('every input that matters is sent once, under the number that its sender was told', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('resting', 'steady', 'urgent')), (urgencies) => {
      const { batches, numbers } = sentFor([...urgencies, 'resting', 'resting', 'resting']);
      const sent = batches.flatMap(({ first, inputs }) =>
        inputs.map((tick, i) => [tick, first + i]),
      );
      expect(sent).toEqual([...numbers.entries()].filter(([, number]) => number !== undefined));
      for (const [tick, urgency] of urgencies.entries()) {
        if (urgency !== 'resting') expect(numbers[tick]).toBeDefined();
      }
    }),
    { seed: 1 },
  );
});
