import { answersTo, type Noun, nounsCalled } from './nouns.ts';
import { isConjunction, splitAt, stem } from './words.ts';

export const ALL = ['all', 'everything', 'both', 'every'];
export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const EXCEPT = ['except', 'but'];
const PRONOUNS = ['it', 'them', 'that', 'this', 'those', 'these', 'him', 'her'];
export const PHRASE_WORDS = [...ALL, ...EXCEPT, ...PRONOUNS, ...ORDINALS, 'other', 'and', ','];

interface Candidates<Thing> {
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
  | { kind: 'none' };

type Resolution<Thing> = { kind: 'found'; things: Thing[] } | Trouble;

/** Reads a phrase such as "all candy except the twix and it". */
export function resolvePhrase<Thing extends Noun>(
  words: readonly string[],
  candidates: Candidates<Thing>,
): Resolution<Thing> {
  const [wanted = [], ...unwanted] = splitAt(words, (word) => EXCEPT.includes(word));
  const things = new Set<Thing>();
  for (const name of splitAt(wanted, isConjunction)) {
    const resolution = resolveName(name, candidates);
    if (resolution.kind !== 'found') return resolution;
    for (const thing of resolution.things) things.add(thing);
  }
  for (const name of unwanted.flatMap((list) => splitAt(list, isConjunction))) {
    const resolution = resolveName(name, candidates);
    if (resolution.kind !== 'found' && resolution.kind !== 'ambiguous') return resolution;
    const excluded = resolution.kind === 'found' ? resolution.things : resolution.between;
    for (const thing of things) if (excluded.includes(thing)) things.delete(thing);
  }
  return things.size > 0 ? { kind: 'found', things: [...things] } : { kind: 'none' };
}

function resolveName<Thing extends Noun>(
  words: string[],
  { inSight, likely, it }: Candidates<Thing>,
): Resolution<Thing> {
  const name = words.filter((word) => !PHRASE_WORDS.includes(word));
  if (words.some((word) => ALL.includes(word))) {
    const things = likely.filter((thing) => answersTo(thing.vocabulary, name));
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
