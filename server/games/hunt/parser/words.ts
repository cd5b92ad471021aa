export interface Spelling {
  /** Phrases and what to read them as. */
  spellings: Record<string, string>;
  padding: readonly string[];
}

const ARTICLES = ['the', 'a', 'an', 'some', 'my', 'your', 'of', 'one'];

/** The words that matter to a command or a name. */
export function wordsOf(spelling: Spelling, text: string): string[] {
  return withoutArticles(spokenWordsOf(spelling, text));
}

export function withoutArticles(words: readonly string[]): string[] {
  return words.filter((word) => !ARTICLES.includes(word));
}

/** Lower-case words of letters and digits, and commas. Nothing else survives. */
export function spokenWordsOf({ spellings, padding }: Spelling, text: string): string[] {
  let line = ` ${text} `
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ`]/gu, '')
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\p{N},]+/gu, ' ')
    .replace(/ ?, ?/g, ' , ');
  for (const phrase in spellings) {
    if (!line.includes(phrase)) continue;
    const reading = spellings[phrase];
    line = line.replaceAll(` ${phrase} `, reading ? ` ${reading} ` : ' ');
  }
  return line.split(' ').filter((word) => word !== '' && !padding.includes(word));
}

/** Makes a singular and its plural alike. */
export function stem(word: string): string {
  return word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word;
}

/** Cuts at each separator, and leaves out empty pieces. */
export function splitAt(
  words: readonly string[],
  isSeparator: (word: string, index: number) => boolean,
): string[][] {
  const pieces: string[][] = [[]];
  for (const [index, word] of words.entries()) {
    if (isSeparator(word, index)) pieces.push([]);
    else pieces.at(-1)?.push(word);
  }
  return pieces.filter((piece) => piece.length > 0);
}

export function isConjunction(word: string): boolean {
  return word === 'and' || word === ',';
}
