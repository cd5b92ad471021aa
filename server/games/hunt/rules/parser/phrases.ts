/** Finds what a noun phrase means, such as "all the keys in the box except the big one". */
import {
  answersTo,
  isConjunction,
  type Noun,
  nounsCalled,
  type Scope,
  splitAt,
  stem,
} from './words.ts';

export const ALL = ['all', 'everything', 'both', 'every', 'each'];
export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const PERSONAL = ['him', 'her'];
export const PRONOUNS = ['it', 'them', 'that', 'this', 'those', 'these', ...PERSONAL];
const BIG = ['big', 'bigger', 'biggest', 'large', 'larger', 'largest', 'huge', 'giant'];
const SMALL = ['small', 'smaller', 'smallest', 'little', 'littlest', 'tiny', 'tiniest'];
export const SIZES = [...BIG, ...SMALL];
const COUNTS = new Map(
  Object.entries({ two: 2, three: 3, four: 4, five: 5, 2: 2, 3: 3, 4: 4, 5: 5 }),
);
/** Words that pick among things without naming any. "One of" is read as "any". */
const SELECTORS = [...ALL, ...PRONOUNS, ...ORDINALS, 'other', 'any'];
const EXCEPT = ['except', 'but', 'not'];
/** The particles that say where a thing is. */
const WHERE = ['in', 'inside', 'on', 'from', 'off', 'out', 'under', 'behind'];
const PARTICLES = [
  ...WHERE,
  ...'about across against along among amongst around aside at away back beside between by down for into near onto over through to up with'.split(
    ' ',
  ),
];
/** "The side of the chair" is the chair. */
const PARTS = ['side', 'sides', 'top', 'bottom', 'edge', 'middle', 'corner'];
const POCKETS = ['bag', 'pocket', 'pockets', 'inventory', 'hand', 'hands'];
export const PHRASE_WORDS = [...SELECTORS, ...EXCEPT, ...PARTICLES, ...PARTS, ...SIZES, 'and', ','];

export interface Candidates<Thing extends Noun> extends Pick<Scope<Thing>, 'sizeOf'> {
  inSight: readonly Thing[];
  /** What "all" covers, and what a vague name most likely means. */
  likely: readonly Thing[];
  /** Ids that a pronoun stands for. */
  it: readonly string[];
  /** Present for a verb that handles things, where a place that is named limits what is meant. */
  places?: Pick<Scope<Thing>, 'loose' | 'carried' | 'contentsOf'>;
}

export interface Found<Thing> {
  kind: 'found';
  things: Thing[];
  /** Something else fitted too, or some of the words were passed over. */
  isGuess?: boolean;
  isPronoun?: boolean;
}

export type Trouble =
  | { kind: 'unseen'; words: string[] }
  | { kind: 'ambiguous'; words: string[]; between: readonly Noun[] }
  | { kind: 'vague-pronoun' | 'elsewhere' | 'nameless' }
  | { kind: 'none'; isExcepted: boolean };

type Resolution<Thing> = Found<Thing> | Trouble;

export function resolvePhrase<Thing extends Noun>(
  words: readonly string[],
  candidates: Candidates<Thing>,
): Resolution<Thing> {
  // "Forget-me-not" and "first aid kit" are names before they are phrases.
  if (words.length > 1 && words.some((word) => PHRASE_WORDS.includes(word))) {
    const name = words.join();
    const [named, rival] = candidates.inSight.filter(({ nameWords }) => nameWords.join() === name);
    if (named && !rival) return { kind: 'found', things: [named] };
  }
  const isExcept = (word = ''): boolean => EXCEPT.includes(word);
  // Without what it sets apart, "not the bar" would be read as the bar.
  if (isExcept(words[0]) || isExcept(words.at(-1))) return { kind: 'nameless' };
  const [wanted = [], ...unwanted] = splitAt(words, isExcept);
  const parts: Found<Thing>[] = [];
  for (const name of splitAt(wanted, isConjunction)) {
    const resolution = resolveDescription(name, candidates);
    if (resolution.kind !== 'found') return resolution;
    parts.push(resolution);
  }
  let things = [...new Set(parts.flatMap((part) => part.things))];
  const isExcepted = things.length > 0;
  for (const name of unwanted.flatMap((list) => splitAt(list, isConjunction))) {
    const resolution = resolveDescription(name, { ...candidates, likely: things });
    // "All but the bar" spares every bar, while "all but one" has yet to say which.
    const isEvery = resolution.kind === 'ambiguous' && !name.includes('any');
    if (resolution.kind !== 'found' && !isEvery) return resolution;
    const excluded = resolution.kind === 'found' ? resolution.things : resolution.between;
    things = things.filter((thing) => !excluded.includes(thing));
  }
  if (things.length === 0) return { kind: 'none', isExcepted };
  const isGuess = parts.some((part) => part.isGuess);
  return { kind: 'found', things, isGuess, isPronoun: parts.some((part) => part.isPronoun) };
}

/** Sees past the particles in "down in the chair", and the place in "number on the mailbox". */
function resolveDescription<Thing extends Noun>(
  words: string[],
  candidates: Candidates<Thing>,
): Resolution<Thing> {
  const whole = resolveName(words, candidates);
  if (whole.kind !== 'unseen') return whole;
  const [name, ...places] = splitAt(
    words,
    (word) => PARTICLES.includes(word) || PARTS.includes(word),
  );
  if (!name) return { kind: 'nameless' };
  if (name.length === words.length) return whole;
  const [place] = places;
  if (place && places.length === 1 && words.some((word) => WHERE.includes(word))) {
    const placed = resolveIn(name, place, candidates);
    if (placed) return placed;
  }
  const missing = places
    .map((place) => resolveName(place, candidates))
    .find(({ kind }) => kind === 'unseen');
  const resolution = missing ?? resolveName(name, candidates);
  return resolution.kind === 'found' && place ? { ...resolution, isGuess: true } : resolution;
}

/** Nothing, if the name is of a fixture, which cannot be anywhere but where it is. */
function resolveIn<Thing extends Noun>(
  name: string[],
  place: string[],
  candidates: Candidates<Thing>,
): Resolution<Thing> | undefined {
  const { places } = candidates;
  if (!places) return undefined;
  const portable = [...places.loose, ...places.carried];
  const anywhere = resolveName(name, candidates);
  if (anywhere.kind === 'found' && anywhere.things.some((thing) => !portable.includes(thing))) {
    return undefined;
  }
  const isPocket = place.every((word) => POCKETS.includes(word));
  const holders = isPocket ? undefined : resolveName(place, { ...candidates, likely: [] });
  if (holders && holders.kind !== 'found') return holders;
  const there =
    holders?.things.flatMap((holder) => places.contentsOf(holder) ?? []) ?? places.carried;
  const resolution = resolveName(name, { ...candidates, inSight: there, likely: there });
  const isThere =
    resolution.kind === 'found' ? resolution.things.length > 0 : resolution.kind === 'ambiguous';
  if (isThere) return resolution;
  return anywhere.kind === 'unseen' ? anywhere : { kind: 'elsewhere' };
}

/** Reads one name, such as "the second bar", "all keys" or "it". */
function resolveName<Thing extends Noun>(
  words: string[],
  candidates: Candidates<Thing>,
): Resolution<Thing> {
  const { inSight, likely, it } = candidates;
  const name = words.filter((word) => !SELECTORS.includes(word));
  const isCounted = name.some((word) => COUNTS.has(word)) && words.length > 1;
  const isAll = words.some((word) => ALL.includes(word));
  if (isAll || (isCounted && nounsCalled(name, inSight).length === 0)) {
    return resolveSeveral(words, name, candidates);
  }
  const place = ORDINALS.findIndex((ordinal) => words.includes(ordinal));
  const [isOther, isAny] = [words.includes('other'), words.includes('any')];
  if (name.length === 0 && place < 0 && !isOther) {
    const isPronoun = words.some((word) => PRONOUNS.includes(word));
    const things = isPronoun ? standingFor(words, candidates) : [...likely];
    if (things.length === 0) return { kind: 'vague-pronoun' };
    if (isAny && things.length > 1) return { kind: 'ambiguous', words, between: things };
    const isSingular = words.some((word) => ['it', 'that', 'this'].includes(word));
    return {
      kind: 'found',
      things,
      isPronoun,
      isGuess: !isPronoun || (isSingular && things.length > 1),
    };
  }
  const named = isOther ? othersThan(it, name, inSight) : nounsCalled(name, inSight);
  const fitting = named.length > 0 ? named : bySize(name, candidates);
  const preferred = fitting.filter((thing) => likely.includes(thing));
  const things = preferred.length > 0 ? preferred : fitting;
  if (things.length === 0) return { kind: 'unseen', words: name };
  const chosen = things[place];
  if (chosen) return { kind: 'found', things: [chosen], isGuess: true };
  const last = name.at(-1) ?? '';
  const isPlural = stem(last) !== last && things.every((thing) => !thing.nameWords.includes(last));
  return things.length === 1 || (isPlural && !isAny && preferred.length > 0)
    ? { kind: 'found', things, isGuess: things.length < fitting.length || named.length === 0 }
    : { kind: 'ambiguous', words, between: things };
}

/** What was last named, except that "him" or "her" looks first for somebody who answers to it. */
function standingFor<Thing extends Noun>(
  words: string[],
  { inSight, it }: Candidates<Thing>,
): Thing[] {
  const lastNamed = inSight.filter(({ id }) => it.includes(id));
  const personal = words.find((word) => PERSONAL.includes(word));
  const people = personal ? nounsCalled([personal], inSight) : [];
  return people.length === 1 ? people : lastNamed;
}

/** "All keys", "two keys" or "both of them". */
function resolveSeveral<Thing extends Noun>(
  words: string[],
  name: string[],
  { inSight, likely, it }: Candidates<Thing>,
): Resolution<Thing> {
  const uncounted = name.filter((word) => !COUNTS.has(word));
  const count = words.includes('both') ? 2 : name.map((word) => COUNTS.get(word)).find(Boolean);
  // "All keys" names its own things, even for a verb that favours none.
  const pool = likely.length > 0 || name.length === 0 ? likely : inSight;
  const fitting = pool.filter((thing) => answersTo(thing.vocabulary, uncounted));
  const lastNamed = fitting.filter(({ id }) => it.includes(id));
  const isOfThem = lastNamed.length > 1 && words.some((word) => PRONOUNS.includes(word));
  const meant = isOfThem ? lastNamed : fitting;
  if (meant.length === 0 && name.length > 0) return { kind: 'unseen', words: name };
  const things = meant.slice(0, count);
  const isOfIt = !isOfThem && words.some((word) => PRONOUNS.includes(word));
  return { kind: 'found', things, isGuess: isOfIt || things.length < meant.length };
}

/** "The big bar" is the biggest in sight, whatever its label calls it. */
function bySize<Thing extends Noun>(
  name: string[],
  { inSight, sizeOf }: Candidates<Thing>,
): Thing[] {
  const rest = name.filter((word) => !SIZES.includes(word));
  if (rest.length === name.length) return [];
  const fitting = inSight.filter(({ vocabulary }) => answersTo(vocabulary, rest));
  const sizes = fitting.flatMap(({ id }) => sizeOf(id) ?? []);
  if (sizes.length === 0) return rest.length > 0 ? fitting : [];
  const wanted = name.some((word) => BIG.includes(word)) ? Math.max(...sizes) : Math.min(...sizes);
  return fitting.filter(({ id }) => sizeOf(id) === wanted);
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
