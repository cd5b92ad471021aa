/** Numbers, as people type and dictate them. */
const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

const VALUES = new Map<string, number>([
  ...SMALL.split(' ').map((word, value) => [word, value] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ['oh', 0],
]);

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
