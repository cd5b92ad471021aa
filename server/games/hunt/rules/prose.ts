/**
 * The markup of the game's text. A line break starts a paragraph, `[mailbox]` is a button that
 * examines the mailbox, `[open it|open mailbox]` is one with a command of its own,
 * `{clue:brass_key}` says where the seed hid an item, and `{piece:trunk:1}` shows one piece of a
 * lock's answer. A line that starts with `# ` is the name of the room described below it.
 * A backslash makes the character after it text: see escapes.ts.
 */
import { sent, shown, withEscapesHeld } from './escapes.ts';
import type { Reply, Segment } from './hunt-view.ts';

export const HEADING = '# ';

const CLUE = /\{clue:([^{}:]+)\}/g;
const PIECE = /\{piece:([^{}:]+):(\d+)\}/g;
const BUTTON = /\[([^[\]]+)\]/g;
const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function segmentsOf(paragraph: string): Segment[] {
  return paragraph
    .split(BUTTON)
    .map((part, index): Segment => {
      if (index % 2 === 0) return { text: shown(part) };
      const { text, command } = buttonFrom(part);
      return { text: shown(text), command: sent(command) };
    })
    .filter(({ text, command }) => text !== '' || command !== undefined);
}

/** `source` is what stands between the brackets. */
export function buttonsIn(markup: string): (Required<Segment> & { source: string })[] {
  return [...markup.matchAll(BUTTON)].map(([, source = '']) => ({ source, ...buttonFrom(source) }));
}

function buttonFrom(source: string): Required<Segment> {
  const [text = source, command = `examine ${text}`] = source.split('|');
  return { text, command };
}

export function plainTextOf({ paragraphs }: Reply): string {
  return paragraphs.map((segments) => segments.map(({ text }) => text).join('')).join('\n');
}

/** Markup that shows this text just as it is. */
export function literal(text: string): string {
  return text.replace(/[\\[\]{}|]|^(?=# )/gm, '\\$&');
}

/** What a field of a house's document reads as, for an author: the reverse of `literal`. */
export function withoutEscapes(markup: string): string {
  return shown(withEscapesHeld(markup));
}

export function cluesIn(text: string): string[] {
  return [...text.matchAll(CLUE)].flatMap(([, item]) => item ?? []);
}

export function withClues(text: string, clueFor: (item: string) => string): string {
  return text.replace(CLUE, (_, item: string) => clueFor(item));
}

export function piecesIn(text: string): { lock: string; index: number }[] {
  return [...text.matchAll(PIECE)].map(([, lock = '', index]) => ({ lock, index: Number(index) }));
}

export function withPieces(text: string, piecesOf: (lock: string) => readonly string[]): string {
  return text.replace(
    PIECE,
    (_, lock: string, index: string) => piecesOf(lock)[Number(index)] ?? '',
  );
}

export function allOf(phrases: readonly string[]): string {
  return AND.format(phrases);
}

export function oneOf(phrases: readonly string[]): string {
  return OR.format(phrases);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function articleFor(name: string): string {
  return /^[aeiou]/i.test(name) ? 'an' : 'a';
}

export function withArticle(name: string): string {
  return `${articleFor(name)} ${name}`;
}

/** For a regular expression that finds just this text. */
export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
