/** The kinds of lock, and what the seed chooses for each. */
import { z } from 'zod';
import { integer, pick, type Random, seedRandom, shuffled } from '../../../kit/random.ts';
import { inert, shown } from '../escapes.ts';
import type { Grammar } from '../parser/grammar.ts';
import { wordsOf } from '../parser/words.ts';
import { allOf, segmentsOf, withArticle } from '../prose.ts';

const text = z.string().min(1);
const range = z
  .tuple([z.int().positive(), z.int().positive()])
  .refine(([low, high]) => low <= high, 'the lower number comes first');

const lock = z.strictObject({
  /** Said to anyone who examines it or tries to open it. */
  prompt: text,
});

/** The seed gives each of these its pieces, which any description shows as `{piece:LOCK:N}`. */
const coded = lock.extend({
  opens: text,
  wrong: text,
  /** Completes "It wants …", for an answer of the wrong form. */
  wants: text,
  /** The first hint. */
  nudge: text,
});

const riddle = z.strictObject({
  question: text,
  /** A quiz question needs none. */
  clue: z.string().default(''),
  answers: z.array(text).min(1),
});

/** It opens for one item, which the player has to think of offering. */
const takesItem = lock.extend({
  key: text,
  opens: text,
  /** For any other item. */
  wrong: text,
  /** Those that do the job, beside "use", "give" and "put". */
  verbs: z.array(text).default([]),
});

const step = z.strictObject({
  /** Any of these verbs does it, when done to the fixture of that name in the lock's room. */
  verbs: z.array(text).min(1),
  fixture: text,
  /** As a player would type it: "ring the bell". */
  command: text,
  text,
});

export const lockSchema = z.discriminatedUnion('kind', [
  lock.extend({ kind: z.literal('key'), key: text }),
  /** The container is somebody, who wants the item. */
  takesItem.extend({ kind: z.literal('gift') }),
  takesItem.extend({ kind: z.literal('tool') }),
  /** Piece 0 is the number. */
  coded.extend({ kind: z.literal('fixed'), digits: z.string().regex(/^\d+$/) }),
  /** Each piece is a term. */
  coded.extend({ kind: z.literal('sum'), terms: z.array(range).min(2) }),
  /** Piece 0 is the event asked about. Each event's year follows, in order. */
  coded.extend({ kind: z.literal('date'), events: z.array(text).min(1), years: range }),
  /** Each piece is a word: colours to press, or a password. */
  coded
    .extend({ kind: z.literal('sequence'), words: z.array(text), length: z.int().positive() })
    .refine(({ words, length }) => length <= words.length, {
      path: ['length'],
      message: 'there are not that many words',
    }),
  /** Each piece is the command of a step, in the order in which they must be done. */
  coded
    .extend({ kind: z.literal('steps'), steps: z.array(step), length: z.int().min(2) })
    .refine(({ steps, length }) => length <= steps.length, {
      path: ['length'],
      message: 'there are not that many steps',
    }),
  /** Piece 0 lists some of the things as they were, and piece 1 as they are, with one gone. */
  coded.extend({ kind: z.literal('change'), things: z.array(text).min(6) }),
  /** Piece 0 is the question and piece 1 its clue. */
  coded.extend({ kind: z.literal('riddle'), riddles: z.array(riddle).min(1) }),
]);

export type Lock = z.infer<typeof lockSchema>;
export type CodedLock = Exclude<Lock, { key: string }>;

export function isCoded(lock: Lock | undefined): lock is CodedLock {
  return lock !== undefined && !('key' in lock);
}

/** The words at which the parser may end a command. */
const LINKS = ['and', ',', 'then', 'before', 'after', 'no'];

/** How many things a `change` lock shows before one of them goes. */
const THINGS_SHOWN = 5;

export const secretSchema = z
  .object({
    pieces: z.array(z.string()).readonly(),
    /** Any of these opens the lock. A hint gives the first. */
    answers: z.array(z.string()).readonly(),
    /** The start of a sequence that is being given a word at a time. */
    entered: z.array(z.string()).readonly(),
    wrongTries: z.int().nonnegative(),
  })
  .readonly();

export type Secret = z.infer<typeof secretSchema>;

export function pieceCountOf(lock: Lock | undefined): number {
  return isCoded(lock) ? draw(seedRandom(0), lock).pieces.length : 0;
}

/** A riddle can be answered without its clue, and a lone one can be asked in the lock's own words. */
export function piecesNeededBy(lock: CodedLock): number[] {
  if (lock.kind === 'riddle') return lock.riddles.length > 1 ? [0] : [];
  return [...Array(pieceCountOf(lock)).keys()];
}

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
    case 'steps': {
      const pieces = shuffled(random, lock.steps)
        .slice(0, lock.length)
        .map(({ command }) => command);
      return { pieces, answers: [pieces.join('. ')] };
    }
    case 'change': {
      const before = shuffled(random, lock.things).slice(0, THINGS_SHOWN);
      const [gone = '', ...left] = shuffled(random, before);
      const listed = (things: string[]): string => allOf(things.map(withArticle));
      return {
        pieces: [listed(before), listed(left)],
        answers: [gone, ...gone.split(' ').slice(1).slice(-1)],
      };
    }
    case 'riddle': {
      const { question, clue, answers } = pick(random, lock.riddles);
      return { pieces: [question, clue], answers: [...answers] };
    }
  }
}

/** What somebody who has read every piece would answer. */
export function answerFrom(lock: CodedLock, piece: (index: number) => string): string {
  const pieces = (length: number): string[] => Array.from({ length }, (_, index) => piece(index));
  switch (lock.kind) {
    case 'fixed':
      return piece(0);
    case 'sum':
      return String(pieces(lock.terms.length).reduce((sum, term) => sum + Number(term), 0));
    case 'date':
      return piece(1 + lock.events.indexOf(piece(0)));
    case 'sequence':
      return pieces(lock.length).join(' ');
    case 'steps':
      return pieces(lock.length).join('. ');
    case 'change': {
      const listed = (text: string): string =>
        `, ${inert(shown(text)).replaceAll(' and ', ', ')}, `;
      const isIn = (index: number, thing: string): boolean =>
        listed(piece(index)).includes(listed(withArticle(thing)));
      return lock.things.find((thing) => isIn(0, thing) && !isIn(1, thing)) ?? '';
    }
    case 'riddle': {
      // A piece that is shown nowhere, or that runs over several lines, is read as less than it is.
      const [exact, partial] = [true, false].map((isWhole) =>
        lock.riddles.find(({ question, clue }) =>
          [question, clue].every((markup, index) => {
            const text = segmentsOf(markup)
              .map(({ text }) => text)
              .join('');
            return isWhole ? text === shown(piece(index)) : text.includes(shown(piece(index)));
          }),
        ),
      );
      return (exact ?? partial ?? lock.riddles[0])?.answers[0] ?? '';
    }
  }
}

/** What to type to give a lock its answer. One that the parser would alter goes in quotes. */
export function commandToOpen(
  grammar: Grammar,
  name: string,
  lock: CodedLock,
  answer: string,
): string {
  if (lock.kind === 'steps') return answer;
  const words = answer.split(' ');
  const couldBeCommand = (word: string): boolean =>
    LINKS.includes(word) || (words.length > 1 && grammar.openers.has(word));
  const isPlain = wordsOf(grammar, answer).join(' ') === answer && !words.some(couldBeCommand);
  return isPlain ? `unlock ${name} with ${answer}` : `say “${answer}”`;
}

/** What to type to offer a lock its item. */
export function commandToOffer(name: string, { kind }: Lock, item: string): string {
  return kind === 'gift' ? `give ${item} to ${name}` : `use ${item} on ${name}`;
}

/** Whether any words at all could be meant as its answer. */
export function takesAnyWords({ kind }: CodedLock): boolean {
  return kind === 'riddle' || kind === 'change';
}
