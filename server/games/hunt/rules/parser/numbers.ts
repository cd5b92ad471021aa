/** Numbers, as people type and dictate them. */
const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

const VALUES = new Map<string, number>([
  ...SMALL.split(' ').map((word, value) => [word, value] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ['oh', 0],
]);

const SCALES = new Map(Object.entries({ hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }));

const ODD_ORDINALS = new Map(
  Object.entries({
    one: 'first',
    two: 'second',
    three: 'third',
    five: 'fifth',
    eight: 'eighth',
    nine: 'ninth',
    twelve: 'twelfth',
  }),
);

/** By ordinal. */
const CARDINALS = new Map(
  [...SMALL.split(' '), ...TENS.split(' '), ...SCALES.keys()].map((word) => [
    ODD_ORDINALS.get(word) ?? `${word.replace(/y$/, 'ie')}th`,
    word,
  ]),
);

export const NUMBER_WORDS = [...CARDINALS.values(), ...CARDINALS.keys()];

const HOMOPHONES = new Map(Object.entries({ won: 1, to: 2, too: 2, for: 4, fore: 4, ate: 8 }));

/** The digit that a word is, or sounds like. */
export function digitHeardIn(word: string): string | undefined {
  const digit = String(VALUES.get(word) ?? HOMOPHONES.get(word) ?? word);
  return /^\d$/.test(digit) ? digit : undefined;
}

/** Reads "7 4 2", "seven forty two" and "seven hundred forty two" alike. */
export function digitsIn(words: readonly string[]): string | undefined {
  // In "seven for two", the digits around it show that "for" is one too.
  const digits = words.map(digitHeardIn);
  if (!digits.includes(undefined) && words.some((word) => !HOMOPHONES.has(word))) {
    return digits.join('');
  }
  const groups: string[] = [];
  // A word fills the zeros that the one before it left: "forty" has room for anything under 10.
  let roomBelow = 0;
  for (const word of words) {
    const value = VALUES.get(word);
    if (value !== undefined) {
      groups.push(String(value < roomBelow ? Number(groups.pop()) + value : value));
      roomBelow = value >= 20 ? 10 : 0;
    } else if (word === 'hundred') {
      groups.push(`${groups.pop() ?? 1}00`);
      roomBelow = 100;
    } else if (/^\d+$/.test(word)) {
      groups.push(word);
      roomBelow = 0;
    } else if (word !== 'and' || roomBelow !== 100) return undefined;
  }
  return groups.join('');
}

/** Each number that is spelt out becomes one word of digits: "two hundred and first" is "201st". */
export function withNumerals(words: readonly string[]): string[] {
  const read: string[] = [];
  /** The parts of the number being read, which add up to it, the largest first. */
  let parts: number[] = [];
  for (const [at, word] of words.entries()) {
    const cardinal = CARDINALS.get(word) ?? word;
    const scale = SCALES.get(cardinal);
    const isLetterO = word === 'oh' && parts.length === 0;
    const isScaled = /^\d{1,9}$/.test(word) && SCALES.has(words[at + 1] ?? '');
    const value = scale ?? (isScaled ? Number(word) : isLetterO ? undefined : VALUES.get(cardinal));
    if (value === undefined) {
      read.push(word);
      parts = [];
      continue;
    }
    const last = parts.at(-1) ?? 0;
    const roomBelow = last >= 100 ? 100 : last >= 20 && last % 10 === 0 ? 10 : 0;
    if (scale ? parts.length > 0 : value > 0 && value < roomBelow) read.pop();
    else parts = [];
    parts = scale
      ? [
          ...parts.filter((part) => part >= scale),
          (sum(parts.filter((part) => part < scale)) || 1) * scale,
        ]
      : [...parts, value];
    read.push(cardinal === word ? `${sum(parts)}` : `${sum(parts)}${word.slice(-2)}`);
    if (cardinal !== word) parts = [];
  }
  return read;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
