/** The commands that no author may put on a button: they end a run, make it practice or touch saves. */
import { stepsOf } from './chain.ts';
import { type Grammar, matchesFor } from './grammar.ts';
import { withoutPreamble } from './interpret.ts';
import { CONFIRMATION } from './parse.ts';
import { GRAVE_WORDS, verbatimIn, withoutArticles } from './words.ts';

const GRAVE_VERBS = 'goHome quit undo restart easy save overwrite load deleteSave'.split(' ');

/** Each stands for another command, or agrees to one, which could be any. */
const PROXY = /^(?:(?:yes|oops|o|do it)\b|(?:again|g|first|1|number 1)$)/;

export function isGrave(grammar: Grammar, command: string): boolean {
  const steps = stepsOf(grammar, command);
  return steps.some(({ words }) => {
    if (words[0] === CONFIRMATION || verbatimIn(words) !== undefined) return true;
    const said = withoutArticles(words);
    const plain = withoutPreamble(grammar, said);
    // Words that are not a whole command may finish the one before them.
    const isPart = steps.length > 1 || !grammar.openers.has(plain[0] ?? '');
    if (isPart && said.some((word) => GRAVE_WORDS.has(word))) return true;
    return [said, plain].some(
      (wording) =>
        PROXY.test(wording.filter((word) => word !== ',').join(' ')) ||
        matchesFor(grammar, wording).some(({ pattern }) => GRAVE_VERBS.includes(pattern.verb)),
    );
  });
}
