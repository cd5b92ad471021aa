import { capitalised, oneOf } from '../prose.ts';
import type { Grammar } from './grammar.ts';
import type { Span } from './match.ts';
import { fill, type Gap, gapAt, type Question } from './memory.ts';
import { answersTo, type Noun, type Scope } from './nouns.ts';
import type { Trouble } from './phrases.ts';
import { type Objection, objection } from './reading.ts';
import { isKnownWord } from './typos.ts';

function optionsFor(gap: Gap, nouns: readonly Noun[]): Question['options'] {
  return nouns.map(({ name, vocabulary }) => ({
    label: name,
    command: fill(gap, [name]).join(' '),
    vocabulary: [...vocabulary],
  }));
}

export function askWhat(words: string[], { start, end }: Span, likely: readonly Noun[]): Objection {
  const gap = gapAt(words, start, end);
  const text = capitalised(`${fill(gap, ['what']).join(' ')}?`);
  return { ...objection('question', text), question: { gap, options: optionsFor(gap, likely) } };
}

export function explain(
  grammar: Grammar,
  words: string[],
  span: Span,
  trouble: Trouble,
  ifNone: string,
): Objection {
  switch (trouble.kind) {
    case 'none':
      return {
        ...objection('refused', trouble.isExcepted ? 'That leaves nothing.' : ifNone),
        isEmpty: true,
      };
    case 'elsewhere':
      return { ...objection('refused', 'You see nothing like that there.'), isEmpty: true };
    case 'nameless':
      return objection(
        'unknown',
        `I can’t make sense of “${words.join(' ')}” here. Try [help|help].`,
      );
    case 'vague-pronoun':
      return objection('refused', 'I am not sure which thing you mean. Try its name.');
    case 'unseen': {
      const stranger = trouble.words.find((word) => !isKnownWord(grammar, word));
      const at = words.indexOf(stranger ?? trouble.words[0] ?? '', span.start);
      const text = `You can’t see any “${trouble.words.join(' ')}” here. Try [look|look].`;
      const slip = gapAt(words, at, at + (stranger ? 1 : trouble.words.length));
      return { ...objection(stranger ? 'unknown' : 'refused', text), slip };
    }
    case 'ambiguous': {
      const start = words.findIndex(
        (_, at) => at >= span.start && trouble.words.every((word, i) => words[at + i] === word),
      );
      const gap = gapAt(words, start, start + trouble.words.length);
      const names = oneOf(trouble.between.map(({ name }) => `the ${name}`));
      const question = { gap, options: optionsFor(gap, trouble.between) };
      return { ...objection('question', `Which do you mean: ${names}?`), question };
    }
  }
}

export function notUnderstood(grammar: Grammar, scope: Scope<Noun>, words: string[]): Objection {
  const example =
    scope.things.find(({ vocabulary }) => answersTo(vocabulary, words.slice(-1))) ??
    scope.things.find((thing) => !scope.carried.includes(thing));
  const advice = `Try ${example ? `[examine ${example.name}|examine ${example.name}] or ` : ''}[help|help].`;
  const at = words.findIndex((word) => !isKnownWord(grammar, word));
  if (at < 0)
    return objection('unknown', `I can’t make sense of “${words.join(' ')}” here. ${advice}`);
  const text = `I don’t know the word “${words[at]}”. ${advice}`;
  return { ...objection('unknown', text), slip: gapAt(words, at, at + 1) };
}
