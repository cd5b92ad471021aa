import { answersTo, type Noun, nounsCalled } from './nouns.ts';
import { stem } from './words.ts';

export const ALL = ['all', 'everything', 'both', 'every', 'each'];
export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const COUNTS = new Map(
  Object.entries({ two: 2, three: 3, four: 4, five: 5, 2: 2, 3: 3, 4: 4, 5: 5 }),
);
const PRONOUNS = ['it', 'them', 'that', 'this', 'those', 'these', 'him', 'her'];
/** Words that pick among things without naming any. */
export const SELECTORS = [...ALL, ...PRONOUNS, ...ORDINALS, 'other'];

export interface Candidates<Thing> {
  inSight: readonly Thing[];
  /** What "all" covers, and what a vague name most likely means. */
  likely: readonly Thing[];
  /** Ids that a pronoun stands for. */
  it: readonly string[];
}

export type Trouble =
  | { kind: 'unseen'; words: string[] }
  | { kind: 'ambiguous'; words: string[]; between: readonly Noun[] }
  | { kind: 'vague-pronoun' }
  | { kind: 'none'; isExcepted: boolean };

export type Resolution<Thing> = { kind: 'found'; things: Thing[] } | Trouble;

/** Reads one name, such as "the second bar", "all candy" or "it". */
export function resolveName<Thing extends Noun>(
  words: string[],
  { inSight, likely, it }: Candidates<Thing>,
): Resolution<Thing> {
  const name = words.filter((word) => !SELECTORS.includes(word));
  const uncounted = name.filter((word) => !COUNTS.has(word));
  const isAll = words.some((word) => ALL.includes(word));
  const isCounted = uncounted.length < name.length && uncounted.length > 0;
  if (isAll || (isCounted && nounsCalled(name, inSight).length === 0)) {
    const count = name.map((word) => COUNTS.get(word)).find(Boolean);
    // "All candy" names its own things, even for a verb that favours none.
    const pool = likely.length > 0 || name.length === 0 ? likely : inSight;
    const fitting = pool.filter((thing) => answersTo(thing.vocabulary, uncounted));
    const things = fitting.slice(0, count);
    return things.length > 0 || name.length === 0
      ? { kind: 'found', things }
      : { kind: 'unseen', words: name };
  }
  const place = ORDINALS.findIndex((ordinal) => words.includes(ordinal));
  const isOther = words.includes('other');
  if (name.length === 0 && place < 0 && !isOther) {
    const things = inSight.filter(({ id }) => it.includes(id));
    return things.length > 0 ? { kind: 'found', things } : { kind: 'vague-pronoun' };
  }
  const fitting = isOther ? othersThan(it, name, inSight) : nounsCalled(name, inSight);
  const preferred = fitting.filter((thing) => likely.includes(thing));
  const things = preferred.length > 0 ? preferred : fitting;
  if (things.length === 0) return { kind: 'unseen', words: name };
  const chosen = things[place];
  if (chosen) return { kind: 'found', things: [chosen] };
  const last = name.at(-1) ?? '';
  const isPlural = stem(last) !== last && things.every((thing) => !thing.nameWords.includes(last));
  return things.length === 1 || (isPlural && preferred.length > 0)
    ? { kind: 'found', things }
    : { kind: 'ambiguous', words, between: things };
}

/** With no name to go on, "the other one" is a namesake of the thing last named. */
function othersThan<Thing extends Noun>(
  it: readonly string[],
  name: string[],
  inSight: readonly Thing[],
): Thing[] {
  const others = inSight.filter(({ id }) => !it.includes(id));
  const kind = inSight.find(({ id }) => it.includes(id))?.nameWords.slice(-1) ?? [];
  return nounsCalled(name.length > 0 ? name : kind, others);
}
