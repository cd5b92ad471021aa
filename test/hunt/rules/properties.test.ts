import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passTime, perform, readRun } from '../../../server/games/hunt/rules/index.ts';
import { MAX_REPLIES } from '../../../server/games/hunt/rules/transcript.ts';
import { winningCommands } from './solver.ts';
import { huntIn } from './standing.ts';
import { content, newHunt } from './support.ts';

const SETTINGS = { seed: 742, numRuns: 40 };
const word = fc.constantFrom(
  ...content.grammar.keywords,
  ...content.grammar.nounStems,
  'all',
  'it',
  'and',
  'but',
  'oops',
  'again',
);
const line = fc.oneof(
  fc.constantFrom(...winningCommands(1), 'take all', 'drop all', 'take', 'take milky way'),
  fc.array(word, { maxLength: 5 }).map((words) => words.join(' ')),
  fc.string({ unit: 'binary' }),
);

test('no input throws or loses an item, and storing the run between commands changes nothing', () => {
  fc.assert(
    fc.property(fc.array(line, { minLength: 30, maxLength: 60 }), (lines) => {
      const hunt = newHunt();
      let stored = newHunt().run;
      for (const text of lines) {
        hunt.type(text);
        perform(content, stored, text);
        stored = readRun(JSON.parse(JSON.stringify(stored)));
      }
      expect(stored).toEqual(hunt.run);
      expect(Object.keys(stored.places).sort()).toEqual([...content.items.keys()].sort());
    }),
    SETTINGS,
  );
});

test('time has the same effect however it is sliced', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(200_000)), (slices) => {
      const [sliced, whole] = [newHunt().run, newHunt().run];
      for (const ms of slices) passTime(content, sliced, ms);
      passTime(
        content,
        whole,
        slices.reduce((sum, ms) => sum + ms, 0),
      );
      expect(sliced).toEqual(whole);
    }),
    SETTINGS,
  );
});

test('the transcript is capped while its numbers keep rising', () => {
  const hunt = newHunt();
  expect(hunt.type(...Array(200).fill('look')).number).toBe(202);
  expect(hunt.run.transcript).toHaveLength(MAX_REPLIES);
});

test('a run of another version is not read', () => {
  expect(() => readRun({ ...newHunt().run, version: 3 })).toThrow();
});

test.each([...content.rooms.keys()])('no input throws in %s', (room) => {
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      const hunt = huntIn(room);
      expect(() => hunt.type(...lines)).not.toThrow();
    }),
    { ...SETTINGS, numRuns: 10 },
  );
});
