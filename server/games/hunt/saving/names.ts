/** A save is shown under its name as typed, and found by its key, which is what the parser keeps. */
import { sentencesOf } from '../parser/chain.ts';
import { isConjunction, spokenWordsOf, wordsOf } from '../parser/words.ts';
import type { Game } from '../run.ts';

const FILLER = '(?:save|game|progress|as|to|in|into|from|slot)';
const LEADING_FILLER = new RegExp(`^(?:(?:this|${FILLER})(?: |$))+`);
/** Each place where filler ends, with the rest of the sentence. */
const AFTER_FILLER = new RegExp(
  `\\b${FILLER} (?!(?:(?:my|the|this) )?${FILLER}\\b)(?=(.+))`,
  'giu',
);

/** "my game as The Attic!" and "attic" have the same key. */
export function keyOf({ content }: Game, name = ''): string {
  const words = wordsOf(content.grammar, name).filter((word) => !isConjunction(word));
  return words.join(' ').replace(LEADING_FILLER, '');
}

/** How the player spelled a key: in this line, or in the one whose question it answers. */
export function nameFor(game: Game, key: string): string {
  const lines = [game.line, game.run.transcript.at(-1)?.echo];
  const spellings = lines
    .flatMap((line = '') => sentencesOf(line.replace(/[\s\p{Cc}]+/gu, ' ')))
    .flatMap((sentence) => [...sentence.matchAll(AFTER_FILLER)])
    .map(([, rest = '']) => tidied(game, rest));
  return spellings.find((name) => keyOf(game, name) === key) ?? key;
}

/** Brackets would be read as the markup of prose.ts. */
function tidied({ content }: Game, name: string): string {
  const isPadding = (word: string): boolean => spokenWordsOf(content.grammar, word).length === 0;
  return name
    .normalize()
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .trim()
    .replace(/,? \p{L}+$/u, (ending) => (isPadding(ending.replace(',', '')) ? '' : ending))
    .replace(/^["'“‘](.+)["'”’]$/, '$1');
}
