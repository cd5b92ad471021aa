import { ZodError } from 'zod';

const MAX_LINE_CHARACTERS = 300;
const MAX_FRAMES = 4;
const MAX_CAUSES = 2;

/** Where other people's messages quote what they were given. */
const QUOTATIONS: [RegExp, string][] = [
  // Fastify names an address, which may be an unguessable link.
  [/"\/\S*"/g, '(an address)'],
  // JSON.parse shows the text around the fault, which may hold a seed.
  [/^.* is not valid JSON$/s, 'Not valid JSON'],
];

/** Anything that could begin a line, command a terminal or reverse the text. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Makes any text one short line that is safe to print. */
export function oneLine(text: string): string {
  const unquoted = QUOTATIONS.reduce((line, [quote, stand]) => line.replace(quote, stand), text);
  const cut = unquoted.length > MAX_LINE_CHARACTERS ? '…' : '';
  return unquoted.slice(0, MAX_LINE_CHARACTERS).replace(UNPRINTABLE, escaped) + cut;
}

/** An error's kind, message, place and causes. Its other fields could hold anything, so stay out. */
export function describeError(error: Error, causesLeft = MAX_CAUSES): string[] {
  const lines = [summaryOf(error), ...framesOf(error)];
  if (!(error.cause instanceof Error) || causesLeft === 0) return lines;
  const [summary, ...rest] = describeError(error.cause, causesLeft - 1);
  return [...lines, `caused by ${summary}`, ...rest];
}

function escaped(character: string): string {
  return character === '\n' ? '\\n' : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

function summaryOf(error: Error): string {
  if (error instanceof ZodError) {
    const [first] = error.issues;
    const count = `1 of ${error.issues.length} problems`;
    return oneLine(`ZodError: ${first?.message} at [${first?.path.join('.')}] (${count})`);
  }
  const code = 'code' in error && typeof error.code === 'string' ? ` ${error.code}` : '';
  return `${oneLine(error.name + code)}: ${oneLine(error.message)}`;
}

/** The stack repeats the message, whose own lines must not pass for frames. */
function framesOf({ stack = '', message }: Error): string[] {
  return stack
    .replace(message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at ') && !/[ (]node:/.test(line))
    .slice(0, MAX_FRAMES)
    .map((line) => `  ${oneLine(line.trim())}`);
}
