import type { Grammar, Pattern, Slot, Term } from './grammar.ts';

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
  function* extend(match: Match, terms: readonly Term[], start: number): Iterable<Match> {
    const [term, ...rest] = terms;
    const word = words[start] ?? '';
    if (!term) {
      if (start === words.length) yield match;
    } else if ('slot' in term) {
      for (let end = start; end <= words.length; end++) {
        yield* extend(
          { ...match, slots: { ...match.slots, [term.slot]: { start, end } } },
          rest,
          end,
        );
      }
    } else if (term.words.includes(word)) {
      const direction = term.isDirection ? grammar.directions[word] : match.direction;
      yield* extend({ ...match, direction }, rest, start + 1);
    }
  }
  return grammar.patterns
    .flatMap((pattern) => [...extend({ pattern, slots: {} }, pattern.terms, 0)])
    .sort((a, b) => keywordCount(b) - keywordCount(a) || gapsIn(a).length - gapsIn(b).length);
}

export function keywordCount({ pattern }: Match): number {
  return pattern.terms.filter((term) => 'words' in term).length;
}

export function gapsIn({ slots }: Match): Span[] {
  return Object.values(slots).filter(({ start, end }) => start === end);
}
