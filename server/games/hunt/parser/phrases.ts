import { type Candidates, type Resolution, resolveName, SELECTORS } from './names.ts';
import type { Noun } from './nouns.ts';
import { isConjunction, splitAt } from './words.ts';

const EXCEPT = ['except', 'but'];
const PARTICLES =
  'about across against along among amongst around aside at away back behind beside between by down for from in inside into near off on onto out over through to under up with'.split(
    ' ',
  );
/** "The side of the chair" is the chair. */
const PARTS = ['side', 'sides', 'top', 'bottom', 'edge', 'middle', 'corner'];
export const PHRASE_WORDS = [...SELECTORS, ...EXCEPT, ...PARTICLES, ...PARTS, 'and', ','];

/** Reads a phrase such as "all candy except the twix and it". */
export function resolvePhrase<Thing extends Noun>(
  words: readonly string[],
  candidates: Candidates<Thing>,
): Resolution<Thing> {
  const [wanted = [], ...unwanted] = splitAt(words, (word) => EXCEPT.includes(word));
  const things = new Set<Thing>();
  for (const name of splitAt(wanted, isConjunction)) {
    const resolution = resolveDescription(name, candidates);
    if (resolution.kind !== 'found') return resolution;
    for (const thing of resolution.things) things.add(thing);
  }
  const isExcepted = things.size > 0;
  for (const name of unwanted.flatMap((list) => splitAt(list, isConjunction))) {
    const resolution = resolveDescription(name, candidates);
    if (resolution.kind !== 'found' && resolution.kind !== 'ambiguous') return resolution;
    const excluded = resolution.kind === 'found' ? resolution.things : resolution.between;
    for (const thing of things) if (excluded.includes(thing)) things.delete(thing);
  }
  return things.size > 0 ? { kind: 'found', things: [...things] } : { kind: 'none', isExcepted };
}

/** Sees past the particles in "down in the chair", and the place in "number on the mailbox". */
function resolveDescription<Thing extends Noun>(
  words: string[],
  candidates: Candidates<Thing>,
): Resolution<Thing> {
  const whole = resolveName(words, candidates);
  const [name, ...places] = splitAt(
    words,
    (word) => PARTICLES.includes(word) || PARTS.includes(word),
  );
  if (whole.kind !== 'unseen' || !name) return whole;
  const missing = places
    .map((place) => resolveName(place, candidates))
    .find(({ kind }) => kind === 'unseen');
  return missing ?? resolveName(name, candidates);
}
