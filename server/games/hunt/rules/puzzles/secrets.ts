import { z } from 'zod';
import { integer, pick, type Random, shuffled } from '../../../kit/random.ts';
import type { CodedLock } from '../content/lock-schema.ts';

export const secretSchema = z.object({
  pieces: z.array(z.string()),
  /** Any of these opens the lock. A hint gives the first. */
  answers: z.array(z.string()),
  /** The start of a sequence that is being given a word at a time. */
  entered: z.array(z.string()),
  wrongTries: z.int().nonnegative(),
});

export type Secret = z.infer<typeof secretSchema>;

export function drawSecret(random: Random, lock: CodedLock): Secret {
  return { ...draw(random, lock), entered: [], wrongTries: 0 };
}

function draw(random: Random, lock: CodedLock): Pick<Secret, 'pieces' | 'answers'> {
  switch (lock.kind) {
    case 'fixed':
      return { pieces: [lock.digits], answers: [lock.digits] };
    case 'sum': {
      const terms = lock.terms.map((range) => integer(random, ...range));
      const total = terms.reduce((sum, term) => sum + term);
      return { pieces: terms.map(String), answers: [String(total)] };
    }
    case 'date': {
      const dates = lock.events
        .map(() => integer(random, ...lock.years))
        .sort((a, b) => a - b)
        .map((year, index) => ({ event: lock.events[index] ?? '', year: String(year + index) }));
      const { event, year } = pick(random, dates);
      return { pieces: [event, ...dates.map((date) => date.year)], answers: [year] };
    }
    case 'sequence': {
      const pieces = shuffled(random, lock.words).slice(0, lock.length);
      return { pieces, answers: [pieces.join(' ')] };
    }
    case 'riddle': {
      const { question, clue, answers } = pick(random, lock.riddles);
      return { pieces: [question, clue], answers: [...answers] };
    }
  }
}
