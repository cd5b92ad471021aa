/** Turns one wording of a command into a verb and the things that it names. */
import { capitalised, oneOf } from '../prose.ts';
import {
  ANSWER_VERB,
  type Grammar,
  gapsIn,
  isNumeral,
  keywordCount,
  type Match,
  matchesFor,
  type Span,
  textIn,
} from './grammar.ts';
import { type Candidates, type Found, resolvePhrase, type Trouble } from './phrases.ts';
import {
  type Allowance,
  fill,
  type Gap,
  gapAt,
  isUnderstood,
  type Objection,
  objection,
  type Question,
  type Reading,
} from './reading.ts';
import { isKnownWord } from './typos.ts';
import { answersTo, GRAVE_WORDS, type Noun, nounsCalled, type Scope } from './words.ts';

/** What happens first when the player takes something from a place they have not looked into. */
const PRELUDE_VERB = 'lookInside';

/** What to say when "all" comes to nothing, by the things that the verb chooses among. */
const IF_NONE = {
  loose: 'You see nothing to take. A [search|search] might turn something up.',
  carried: 'You are not carrying anything.',
  keys: 'You have no key that fits anything here.',
  shut: 'You see nothing that is shut.',
  any: 'One thing at a time. Try its name.',
};

export interface Sentence<Thing extends Noun> {
  grammar: Grammar;
  scope: Scope<Thing>;
  words: string[];
  /** The same with its articles. */
  spoken: string[];
  it: readonly string[];
  allowance: Allowance;
}

/** The best match whose slots name things in sight, or else the best match's objection. */
export function read<Thing extends Noun>(sentence: Sentence<Thing>): Reading<Thing> {
  const { grammar, scope, words } = sentence;
  const matches = matchesFor(grammar, words);
  // On its own, "study" is the room rather than half a command.
  if (words.length === 1) matches.sort((a, b) => gapsIn(a).length - gapsIn(b).length);
  // In the pantry, "search pantry" is not about the pantry door.
  matches.sort((a, b) => Number(namesThisRoom(sentence, b)) - Number(namesThisRoom(sentence, a)));
  // In "unlock chest with mountain", an answer beats a thing that happens to be called the same.
  matches.sort((a, b) => Number(isAnswer(sentence, b)) - Number(isAnswer(sentence, a)));
  // Beside a doctor's bag, "open bag" is not the set phrase for the inventory.
  if (words.length > 1 && scope.shut.some(({ nameWords }) => nameWords.at(-1) === words.at(-1))) {
    matches.sort((a, b) => Number(isSetPhrase(a)) - Number(isSetPhrase(b)));
  }
  let firstObjection: Objection | undefined;
  for (const match of matches) {
    if (sentence.allowance.isUsedUp) break;
    if (firstObjection && wouldHide(sentence, match, firstObjection)) continue;
    sentence.allowance.spend(words.length);
    const reading = bind(sentence, match);
    if (isUnderstood(reading)) return reading;
    if (reading.kind === 'command' || keywordCount(match) === 0) continue;
    // A looser pattern would read "all from the box" as plain "all".
    if (reading.isEmpty && match.slots.other) return reading;
    if (!firstObjection || (reading.isPrecise && !firstObjection.isPrecise))
      firstObjection = reading;
  }
  return firstObjection ?? notUnderstood(grammar, scope, words);
}

function isSetPhrase({ slots }: Match): boolean {
  return Object.keys(slots).length === 0;
}

/** A thing keeps the room's name only if it alone answers to it, and is not just named after it. */
function namesThisRoom({ scope, words }: Sentence<Noun>, { slots: { room } }: Match): boolean {
  const name = room ? words.slice(room.start, room.end) : [];
  if (name.length === 0 || name.join() !== scope.here.nameWords.join()) return false;
  const [thing, rival] = nounsCalled(name, scope.things);
  return !thing || rival !== undefined || thing.nameWords.join().startsWith(`${name.join()},`);
}

function isAnswer({ scope, spoken }: Sentence<Noun>, { pattern, slots }: Match): boolean {
  if (pattern.verb !== ANSWER_VERB || !slots.text) return false;
  return scope.listener?.accepts(textIn(spoken, slots.text)) ?? false;
}

/** Gaps and free text fit anything, so they must not bury what was wrong with a fuller reading. */
function wouldHide({ scope, words }: Sentence<Noun>, match: Match, { reply }: Objection): boolean {
  const { text } = match.slots;
  if (gapsIn(match).length > 0) return true;
  if (!text) return false;
  if (match.pattern.verb !== ANSWER_VERB) return reply.outcome === 'refused';
  return !scope.listener && !isNumeral(words.slice(text.start, text.end).join(' '));
}

/** Finds the things that a match's slots name. */
function bind<Thing extends Noun>(sentence: Sentence<Thing>, match: Match): Reading<Thing> {
  const { grammar, scope, words } = sentence;
  const { slots, direction, pattern } = match;
  const usual = pattern.among ? scope[pattern.among] : [];
  const [gap] = gapsIn(match);
  if (gap) return askWhat(words, gap, gap === slots.object ? usual : []);

  const among = <Named extends Noun>(
    inSight: readonly Named[],
    likely: readonly Named[],
  ): Candidates<Named> => ({
    inSight,
    likely,
    it: sentence.it,
    sizeOf: scope.sizeOf,
    places: undefined,
  });
  const rooms = resolve(sentence, slots.room, among(slots.room ? scope.rooms() : [], []));
  if (rooms.kind === 'objection') {
    if (rooms.reply.outcome !== 'refused') return rooms;
    return objection('refused', 'You have not found a way there yet. Try [exits|exits].');
  }
  const others = resolve(sentence, slots.other, among(scope.things, scope.keys));
  if (others.kind === 'objection') return { ...others, isPrecise: partsTwoNames(sentence, match) };
  const [other] = others.things;
  // In "take all from the box", the box narrows what "all" means.
  const likely = other && pattern.among === 'loose' ? scope.contentsOf(other) : usual;
  if (!likely)
    return { kind: 'command', verb: PRELUDE_VERB, objects: others.things, isPrelude: true };
  const it = grammar.verbs[pattern.verb]?.onFinds ? findsOrSelves(sentence) : sentence.it;
  const objects = resolve(
    sentence,
    slots.object,
    { inSight: scope.things, likely, it, sizeOf: scope.sizeOf, places: pattern.among && scope },
    IF_NONE[pattern.among ?? 'any'],
  );
  if (objects.kind === 'objection') return objects;
  if (rooms.things.length > 1 || others.things.length > 1) {
    return objection('refused', 'One thing at a time.');
  }

  const isOnFinds = objects.isPronoun && it.some((id) => !sentence.it.includes(id));
  const isSome =
    objects.things.length > 1 &&
    slots.object &&
    /^(?:some|one|an?) /.test(textIn(sentence.spoken, slots.object));
  // Choosing the key that fits, or the box that is shut, is no guess.
  const isGuess = isOnFinds || ((objects.isGuess || isSome) && pattern.among === 'carried');
  return {
    kind: 'command',
    verb: pattern.verb,
    objects: objects.things,
    other,
    direction,
    room: rooms.things[0]?.id,
    text: slots.text && textIn(sentence.spoken, slots.text),
    doubt: isGuess ? 'guessed' : undefined,
  };
}

/** Whether the match finds the seam in "give rat bar", which would otherwise be one strange name. */
function partsTwoNames(
  { grammar, words }: Sentence<Noun>,
  { slots: { other, object } }: Match,
): boolean {
  if (!other || other.end !== object?.start) return false;
  const isName = (start: number, end: number): boolean =>
    grammar.vocabularies.some((vocabulary) => answersTo(vocabulary, words.slice(start, end)));
  return isName(other.start, other.end) && !isName(other.start, other.end + 1);
}

/** After "open the box", "close it" means the box but "take it" means what was inside. */
function findsOrSelves({ scope, it }: Sentence<Noun>): string[] {
  return it.flatMap((id) => {
    const finds = scope.shownIn(id);
    return finds.length > 0 ? finds.map((find) => find.id) : id;
  });
}

function resolve<Named extends Noun>(
  { grammar, words }: Sentence<Noun>,
  span: Span | undefined,
  candidates: Candidates<Named>,
  ifNone = IF_NONE.any,
): Found<Named> | Objection {
  if (!span) return { kind: 'found', things: [] };
  const resolution = resolvePhrase(words.slice(span.start, span.end), candidates);
  return resolution.kind === 'found'
    ? resolution
    : explain(grammar, words, span, resolution, ifNone);
}

function optionsFor(gap: Gap, nouns: readonly Noun[]): Question['options'] {
  // With no verb in front, a name such as "save me" would be a command of its own.
  const verbFor = (noun: Noun): string[] => {
    if (!noun.nameWords.some((word) => GRAVE_WORDS.has(word)) || gap.before.length > 0) return [];
    return [gap.after.length > 0 ? 'unlock' : 'exits' in noun ? 'go to' : 'examine'];
  };
  return nouns.map((noun) => ({
    label: noun.name,
    command: fill(gap, [...verbFor(noun), noun.name]).join(' '),
    vocabulary: [...noun.vocabulary],
  }));
}

function askWhat(words: string[], { start, end }: Span, likely: readonly Noun[]): Objection {
  const gap = gapAt(words, start, end);
  const text = capitalised(`${fill(gap, ['what']).join(' ')}?`);
  return { ...objection('question', text), question: { gap, options: optionsFor(gap, likely) } };
}

function explain(
  grammar: Grammar,
  words: string[],
  span: Span,
  trouble: Trouble,
  ifNone: string,
): Objection {
  switch (trouble.kind) {
    case 'none':
      return {
        ...objection('refused', trouble.isExcepted ? 'That leaves nothing.' : ifNone),
        isEmpty: true,
      };
    case 'elsewhere':
      return { ...objection('refused', 'You see nothing like that there.'), isEmpty: true };
    case 'nameless':
      return objection(
        'unknown',
        `I can’t make sense of “${words.join(' ')}” here. Try [help|help].`,
      );
    case 'vague-pronoun':
      return objection('refused', 'I am not sure which thing you mean. Try its name.');
    case 'unseen': {
      const stranger = trouble.words.find((word) => !isKnownWord(grammar, word));
      const at = words.indexOf(stranger ?? trouble.words[0] ?? '', span.start);
      const text = `You can’t see any “${trouble.words.join(' ')}” here. Try [look|look].`;
      const slip = gapAt(words, at, at + (stranger ? 1 : trouble.words.length));
      return { ...objection(stranger ? 'unknown' : 'refused', text), slip };
    }
    case 'ambiguous': {
      const start = words.findIndex(
        (_, at) => at >= span.start && trouble.words.every((word, i) => words[at + i] === word),
      );
      const gap = gapAt(words, start, start + trouble.words.length);
      const names = oneOf(trouble.between.map(({ name }) => `the ${name}`));
      const question = { gap, options: optionsFor(gap, trouble.between) };
      return { ...objection('question', `Which do you mean: ${names}?`), question };
    }
  }
}

function notUnderstood(grammar: Grammar, scope: Scope<Noun>, words: string[]): Objection {
  const example =
    scope.things.find(({ vocabulary }) => answersTo(vocabulary, words.slice(-1))) ??
    scope.things.find((thing) => !scope.carried.includes(thing));
  const advice = `Try ${example ? `[examine ${example.name}|examine ${example.name}] or ` : ''}[help|help].`;
  const at = words.findIndex((word) => !isKnownWord(grammar, word));
  if (at < 0)
    return objection('unknown', `I can’t make sense of “${words.join(' ')}” here. ${advice}`);
  const text = `I don’t know the word “${words[at]}”. ${advice}`;
  return { ...objection('unknown', text), slip: gapAt(words, at, at + 1) };
}
