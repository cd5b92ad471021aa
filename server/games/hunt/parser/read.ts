import { bind, type Sentence } from './bind.ts';
import { ANSWER_VERB, isNumeral } from './free-text.ts';
import { gapsIn, keywordCount, type Match, matchesFor } from './match.ts';
import type { Noun } from './nouns.ts';
import { notUnderstood } from './objections.ts';
import { isUnderstood, type Objection, type Reading } from './reading.ts';

/** The best match whose slots name things in sight, or else the best match's objection. */
export function read<Thing extends Noun>(sentence: Sentence<Thing>): Reading<Thing> {
  const { grammar, scope, words } = sentence;
  const matches = matchesFor(grammar, words);
  // On its own, "study" is the room rather than half a command.
  if (words.length === 1) matches.sort((a, b) => gapsIn(a).length - gapsIn(b).length);
  let firstObjection: Objection | undefined;
  for (const match of matches) {
    if (firstObjection && wouldHide(sentence, match, firstObjection)) continue;
    const reading = bind(sentence, match);
    if (isUnderstood(reading)) return reading;
    // A looser pattern would read "all from the box" as plain "all".
    if (reading.kind === 'objection' && reading.isEmpty && match.slots.other) return reading;
    if (reading.kind === 'objection' && keywordCount(match) > 0) firstObjection ??= reading;
  }
  return firstObjection ?? notUnderstood(grammar, scope, words);
}

/** Gaps and free text fit anything, so they must not bury what was wrong with a fuller reading. */
function wouldHide({ scope, words }: Sentence<Noun>, match: Match, { reply }: Objection): boolean {
  const { text } = match.slots;
  if (gapsIn(match).length > 0) return true;
  if (!text) return false;
  if (match.pattern.verb !== ANSWER_VERB) return reply.outcome === 'refused';
  return !scope.listener && !isNumeral(words.slice(text.start, text.end).join(' '));
}
