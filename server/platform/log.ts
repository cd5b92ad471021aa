import type { FastifyBaseLogger } from 'fastify';
import { type DestinationStream, pino } from 'pino';
import type { ZodError } from 'zod';
import type { Clock } from './clock.ts';

/** Where faults that have no request to answer are reported. */
export interface Log {
  error(error: unknown, message?: string): void;
}

/** Enough of an unguessable id to find its row by, and too little to make a link from. */
export function abbreviate(id: string): string {
  return `${id.slice(0, 6)}…`;
}

const REPEAT_AFTER_MS = 60_000;
const MAX_REMEMBERED = 100;

/** What pino hands to its destination, as a line of JSON. */
interface Entry {
  level: string;
  msg?: unknown;
  err?: { message: string; lines: string[] };
}

/** Logs warnings and errors, for a person to read. */
export function createLogger(clock: Clock, write: (entry: string) => void): FastifyBaseLogger {
  return jsonLogger(textDestination(clock, write));
}

/** The first half of a logger, for a process whose entries are written by another. */
export function jsonLogger(destination: DestinationStream): FastifyBaseLogger {
  return pino(
    {
      level: 'warn',
      base: null,
      timestamp: false,
      formatters: {
        level: (label) => ({ level: label.toUpperCase() }),
        // Only an error is kept, so a request's headers, cookies and fields have no way in.
        log: ({ err }: { err?: unknown }) => (err instanceof Error ? { err } : {}),
      },
      serializers: {
        err: (error: Error) => ({ message: error.message, lines: describeError(error) }),
      },
    },
    destination,
  );
}

/** Writes entries as text, and one that repeats at most once a minute. */
export function textDestination(clock: Clock, write: (entry: string) => void): DestinationStream {
  const recent = new Map<string, { writtenAtMs: number; heldBack: number }>();
  return {
    write(json) {
      const text = textOf(JSON.parse(json));
      const last = recent.get(text);
      if (last && clock.monotonic() - last.writtenAtMs < REPEAT_AFTER_MS) {
        last.heldBack += 1;
        return;
      }
      if (recent.size >= MAX_REMEMBERED) recent.clear();
      recent.set(text, { writtenAtMs: clock.monotonic(), heldBack: 0 });
      const time = new Date(clock.now()).toISOString().replace(/\.\d+/, '');
      const repeats = last?.heldBack ? `\n  and ${last.heldBack} more since it was last shown` : '';
      write(`${time} ${text}${repeats}`);
    },
  };
}

function textOf({ level, msg, err }: Entry): string {
  // For an error that comes with no message, pino repeats the error's own.
  const heading = typeof msg === 'string' && msg !== err?.message ? [oneLine(msg)] : [];
  return `${level} ${[...heading, ...(err?.lines ?? [])].join('\n  ')}`;
}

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
function oneLine(text: string): string {
  const unquoted = QUOTATIONS.reduce((line, [quote, stand]) => line.replace(quote, stand), text);
  const cut = unquoted.length > MAX_LINE_CHARACTERS ? '…' : '';
  return unquoted.slice(0, MAX_LINE_CHARACTERS).replace(UNPRINTABLE, escaped) + cut;
}

/** An error's kind, message, place and causes. Its other fields could hold anything, so stay out. */
function describeError(error: Error, causesLeft = MAX_CAUSES): string[] {
  const lines = [summaryOf(error), ...framesOf(error)];
  if (!(error.cause instanceof Error) || causesLeft === 0) return lines;
  const [summary, ...rest] = describeError(error.cause, causesLeft - 1);
  return [...lines, `caused by ${summary}`, ...rest];
}

function escaped(character: string): string {
  return character === '\n' ? '\\n' : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** By name, because loading Zod would cost an arena process 5 MB. */
function isZodError(error: Error): error is ZodError {
  return error.name === 'ZodError' && 'issues' in error;
}

function summaryOf(error: Error): string {
  if (isZodError(error)) {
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
