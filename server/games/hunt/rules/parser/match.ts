import type { Grammar, Pattern, Slot } from './grammar.ts';
import { withoutArticles } from './words.ts';

/** The words from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Match {
  pattern: Pattern;
  /** A span is empty where the player left the slot out. */
  slots: Partial<Record<Slot, Span>>;
  direction?: string;
}

/** Every way to read the words: most keywords first, then fewest slots left out. */
export function matchesFor(grammar: Grammar, words: readonly string[]): Match[] {
  const matches: Match[] = [];
  function extend(match: Match, termAt: number, start: number): void {
    const { pattern, slots, direction } = match;
    const term = pattern.terms[termAt];
    const word = words[start] ?? '';
    if (!term) {
      if (start === words.length) matches.push(match);
    } else if ('slot' in term) {
      const isLast = termAt === pattern.terms.length - 1;
      for (let end = isLast ? words.length : start; end <= words.length; end++) {
        const filled = { ...slots, [term.slot]: { start, end } };
        extend({ pattern, slots: filled, direction }, termAt + 1, end);
      }
    } else if (term.words.includes(word)) {
      const next = term.isDirection
        ? { pattern, slots, direction: grammar.directions[word] }
        : match;
      extend(next, termAt + 1, start + 1);
    }
  }
  const [first = ''] = words;
  for (const pattern of grammar.patternsByOpener.get(grammar.openers.has(first) ? first : '') ??
    []) {
    extend({ pattern, slots: {}, direction: undefined }, 0, 0);
  }
  return matches.sort(
    (a, b) => keywordCount(b) - keywordCount(a) || gapsIn(a).length - gapsIn(b).length,
  );
}

export function keywordCount({ pattern }: Match): number {
  return pattern.terms.filter((term) => 'words' in term).length;
}

export function gapsIn({ slots }: Match): Span[] {
  return Object.values(slots).filter(({ start, end }) => start === end);
}

export const ANSWER_VERB = 'answer';

export function isNumeral(text: string): boolean {
  return /^\d[\d ]*$/.test(text);
}

/** Whether the likeliest reading of the words quotes some of them, as "say hello" does. */
export function isQuotation(grammar: Grammar, spoken: readonly string[]): boolean {
  return matchesFor(grammar, withoutArticles(spoken))[0]?.slots.text !== undefined;
}

export function textFrom(spoken: readonly string[]): string {
  return spoken.filter((word) => word !== ',').join(' ');
}

/** What was said in a slot, with its articles: "a" can be a note and "one" a digit. */
export function textIn(spoken: readonly string[], { start, end }: Span): string {
  const kept = spoken.flatMap((word, at) => (withoutArticles([word]).length > 0 ? [at] : []));
  return textFrom(spoken.slice((kept[start - 1] ?? -1) + 1, kept[end]));
}
