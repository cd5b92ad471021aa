import type { Grammar } from './grammar.ts';
import { matchesFor, type Span } from './match.ts';
import { withoutArticles } from './words.ts';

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
