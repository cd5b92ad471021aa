/** Whether some words give an answer that an author wrote, however either of them put it. */

import { shown } from '../escapes.ts';
import { NUMBER_WORDS, withNumerals } from '../parser/numbers.ts';
import { isEnglishWord, nearest } from '../parser/typos.ts';
import { foldedWordsOf, stem } from '../parser/words.ts';

const setOf = (words: string): Set<string> => new Set(words.split(' '));

/** What people wrap an answer in: "I think it's a clock", "the code is 742". */
const PADDING = setOf(
  'a an the my your some and then is it its i you am are youre im think maybe perhaps must be what answer code combination password number year press push button buttons',
);

/** The rest of a sentence that gives an answer. Unlike padding, these count inside the answer. */
const FILLER = setOf(
  'there theres they theyre that thats this he hes she shes we was were has have had do does did will would of in on at to by from for as called named name known know believe guess reckon probably definitely exactly equals makes total altogether all um er ok so well please miss sir',
);

/** What may follow a number whose author gave no unit. */
const UNITS = setOf(
  'seconds minutes hours days weeks months years old degrees celsius centigrade fahrenheit c f percent mm cm m km metres meters kilometres kilometers inches feet miles g kg grams kilograms ml litres liters p pence pounds cents dollars euros',
);

const DENIALS = setOf('not no never isnt arent wasnt werent doesnt dont didnt cant cannot');

/** Signs that change what an answer means, as they are said. */
const SIGNS = [
  [/(?<=\d)\.(?=\d)|(?<=\d),(?=\d\d?(?!\d))(?<!,\d+,)(?!\d+,)/g, ' point '],
  [/(?<=\d),(?=\d{3}(?!\d))/g, ''],
  [/(?<=\d)[/⁄](?=\d)/g, ' over '],
  [/(?<![\p{L}\d])[-−](?=\d)/gu, ' minus '],
  [/\+/g, ' plus '],
  [/(?<=\p{L})[#♯]/gu, ' sharp '],
] as const;
const SIGN_WORDS = setOf('point over minus plus sharp');

/** A shorter word that is one letter off is more likely another word than a slip. */
const MIN_MISSPELT_LETTERS = 5;
/** Every stretch of a sentence is tried, so a longer one has to be the answer and no more. */
const MAX_SENTENCE_WORDS = 20;

/** Commas and bare slashes belong to answers such as "1,000" and "3/4". */
const BETWEEN_ANSWERS = /[;；؛\t\n]|(?<!\d) \/ | \/ (?!\d)/;
const OR = /,? or (?!(?:more|less|fewer|so|not)\b)|(?<=\p{L}{3})\/(?=\p{L}{3})/iu;
const ASIDE = /(?<!\S)\([^()]*\)(?!\S)/g;

export interface Riddle {
  question: string;
  answers: readonly string[];
}

/** The answers that an author has typed into one box. */
export function splitAnswers(typed: string): string[] {
  return [...new Set(typed.split(BETWEEN_ANSWERS).flatMap((answer) => answer.trim() || []))];
}

/**
 * An answer as it is written, and then all else that it could mean: either half of "Jupiter or
 * Saturn", or "(Neil) Armstrong" without its brackets. Quotation marks keep it whole.
 */
export function readingsOf(answer: string): string[] {
  if (/^["“‘'][^"“”]*["”’']$/.test(answer)) return [answer];
  const parts = splitAnswers(answer.replace(ASIDE, ''))
    .map((part) => part.replace(/^either /i, '').split(OR))
    .flatMap((choices) => (choices.length > 1 ? choices.flatMap((c) => c.split(', ')) : choices));
  return [...new Set([answer, ...parts.flatMap((part) => part.trim() || [])])];
}

/** Without its padding, unless that is all there is: "A" and "?" can be answers. */
export function gistOf(text: string): string[] {
  const typed = shown(text).normalize('NFKC');
  const spelt = SIGNS.reduce((line, [sign, word]) => line.replace(sign, word), typed);
  const words = foldedWordsOf(spelt).filter((word) => word !== ',');
  const gist = words.filter((word) => !PADDING.has(word));
  return [gist, words].find(({ length }) => length > 0) ?? typed.match(/[^\s\p{VS}]+/gu) ?? [];
}

export function keyOf(words: readonly string[]): string {
  return words.map(stem).join('');
}

/** Whether the text is an answer, alone or in a sentence, with no slip in it. */
export function statesAnswer(riddle: Riddle, text: string): boolean {
  const words = gistOf(text);
  const answers = acceptedBy(riddle);
  if (answers.some((answer) => keyOf(answer) === keyOf(words))) return true;
  const keys = new Set(answers.map((answer) => keyOf(withNumerals(answer))));
  return claimsIn(riddle, withNumerals(words)).some((claim) => keys.has(keyOf(claim)));
}

/** The same, but for a typo. That never adds, removes or changes a number, a sign or a "not". */
export function misspellsAnswer(riddle: Riddle, text: string): boolean {
  const words = gistOf(text);
  const mended = words.map((word) =>
    word.length < MIN_MISSPELT_LETTERS || isEnglishWord(word)
      ? word
      : (nearest(word, NUMBER_WORDS) ?? word),
  );
  if (mended.join() !== words.join() && statesAnswer(riddle, mended.join(' '))) return true;

  const answers = riddle.answers
    .flatMap(readingsOf)
    .filter(forgivesSlips)
    .map((answer) => withNumerals(gistOf(answer)));
  const exactPart = (claim: string[]): string => claim.filter(altersMeaning).join();
  const loosePart = (claim: string[]): string => keyOf(claim.filter((w) => !altersMeaning(w)));
  const asked = new Set(gistOf(riddle.question).map(stem));
  const isOwnWord = (word: string): boolean => !FILLER.has(word) && !asked.has(stem(word));
  return claimsIn(riddle, withNumerals(words)).some((claim) => {
    const said = loosePart(claim);
    if (said.length < MIN_MISSPELT_LETTERS || !claim.some(isOwnWord)) return false;
    const alike = answers.filter((answer) => exactPart(answer) === exactPart(claim));
    return nearest(said, alike.map(loosePart)) !== undefined;
  });
}

/** Whether the text gives a number with a sign in it, such as "-5" or "it is 3.14", right or wrong. */
export function statesSignedNumber(riddle: Riddle, text: string): boolean {
  return (
    /\d[.,/]\d|[-−]\d/.test(text) &&
    claimsIn(riddle, gistOf(text)).some((claim) =>
      claim.every((word) => isNumber(word) || SIGN_WORDS.has(word)),
    )
  );
}

/** To "How many planets?", the answer "8 planets" is also "8". */
function acceptedBy({ question, answers }: Riddle): string[][] {
  const counted = stem(/how many (\p{L}+)/iu.exec(question)?.[1]?.toLowerCase() ?? '');
  return answers
    .flatMap(readingsOf)
    .map(gistOf)
    .flatMap((words) =>
      words.length > 1 && stem(words.at(-1) ?? '') === counted
        ? [words, words.slice(0, -1)]
        : [words],
    );
}

/** Each stretch of the words that could be the answer given, since the rest adds nothing to it. */
function claimsIn(riddle: Riddle, words: string[]): string[][] {
  if (words.length < 2 || words.length > MAX_SENTENCE_WORDS) return [words];
  const addsNothing = framingOf(riddle);
  // A sign belongs to the number beside it.
  const canCut = (at: number): boolean => !SIGN_WORDS.has(words[at] ?? '');
  const places = [...words.keys()];
  const starts = places.filter((at) => canCut(at - 1) && addsNothing(words.slice(0, at)));
  const ends = places.filter((at) => canCut(at + 1) && addsNothing(words.slice(at + 1)));
  return starts.flatMap((start) =>
    ends.filter((end) => end >= start).map((end) => words.slice(start, end + 1)),
  );
}

/** Tells whether some words are only filler, the question's own, or another right answer. */
function framingOf(riddle: Riddle): (words: string[]) => boolean {
  const answers = acceptedBy(riddle);
  const asked = echoableIn(riddle.question, answers).map(stem);
  const lone = answers.filter(({ length }) => length === 1).flat();
  // "How many days?" has said its unit, and any other is wrong.
  const lacksUnit = withNumerals(lone).some(isNumber) && !/how many/i.test(riddle.question);
  const known = new Set([...asked, ...lone, ...(lacksUnit ? UNITS : [])]);
  // To a question of grammar, "was were" is two guesses.
  const hasFiller = !answers.some((words) => words.every((word) => FILLER.has(word)));
  const isDenial = answers.some((words) => ['no', 'false'].includes(words.join()));
  const isEcho = (first = '', second = ''): boolean =>
    !(isNumber(first) && isNumber(second)) &&
    asked.some((word, at) => word === stem(first) && asked[at + 1] === stem(second));
  return (words) =>
    words.every((word, at) => {
      if (isDenial && DENIALS.has(word)) return true;
      if (!altersMeaning(word)) {
        return known.has(word) || known.has(stem(word)) || (hasFiller && FILLER.has(word));
      }
      // "4 plus 4 is 8" repeats the question, but "4 8" guesses twice.
      return isEcho(word, words[at + 1]) || (!DENIALS.has(word) && isEcho(words[at - 1], word));
    });
}

/** The words of a question that an answer may repeat. The choices that it offers are guesses. */
function echoableIn(question: string, answers: string[][]): string[] {
  const hasChoice = (words: string[]): boolean =>
    words.includes('or') ||
    answers.some(
      (answer) =>
        !answer.some(isNumber) && answer.every((word) => words.map(stem).includes(stem(word))),
    );
  const words = withNumerals(gistOf(question));
  if (!hasChoice(words)) return words;
  return question
    .split(/[,:;?(–—]/)
    .filter((clause) => /\b(?:which|what|who|where|when|how)\b/i.test(clause))
    .filter((clause) => !/\b(?:of|between|from)\b/i.test(clause))
    .map((clause) => withNumerals(gistOf(clause)))
    .filter((clause) => !hasChoice(clause))
    .flat();
}

function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

function altersMeaning(word: string): boolean {
  return isNumber(word) || word === 'or' || SIGN_WORDS.has(word) || DENIALS.has(word);
}

/** One character tells "Henry VII" from "Henry VIII", and is a whole syllable in many scripts. */
function forgivesSlips(answer: string): boolean {
  const text = foldedWordsOf(answer).join(' ');
  return (
    /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}, ]+$/u.test(text) && !/ (?:[ivx]+|.)$/.test(text)
  );
}
