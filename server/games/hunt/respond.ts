import type { Response } from './actions/action.ts';
import { act } from './actions/table.ts';
import { canSee, darkAdvice } from './living/light.ts';
import { parse } from './parser/parse.ts';
import { ask } from './parser/questions.ts';
import type { Game } from './run.ts';
import { scopeOf } from './world/sight.ts';

/** Reads and carries out one step of a chain, after any obvious step that it needs first. */
export function respondTo(game: Game, words: string[], isRetry = false): Response {
  const { grammar } = game.content;
  const { memory } = game.run;
  const { reading, repairs } = parse(grammar, scopeOf(game), memory, words);
  const response: Response = reading.kind === 'command' ? act(game, reading) : reading.reply;
  if (response.choices) ask(grammar, memory, response.choices);
  const notes = repairs.map(({ typed, meant }) => `(Reading “${typed}” as “${meant}”.)`);
  const isBlind =
    reading.kind !== 'command' && reading.slip && response.outcome === 'refused' && !canSee(game);
  const reply = isBlind ? `It is too dark to see that. ${darkAdvice(game)}` : response.text;
  const text = [...notes, reply].join('\n');

  const isHalfway = reading.kind === 'command' && reading.isPrelude && response.outcome === 'done';
  if (!isHalfway || isRetry) return { ...response, text };
  const sequel = respondTo(game, memory.last ?? words, true);
  const effortSeconds = (response.effortSeconds ?? 0) + (sequel.effortSeconds ?? 0);
  return { ...response, ...sequel, text: `${text}\n${sequel.text}`, effortSeconds };
}
