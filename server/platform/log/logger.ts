import type { FastifyBaseLogger } from 'fastify';
import { type DestinationStream, pino } from 'pino';
import type { Clock } from '../clock.ts';
import { describeError, oneLine } from './describe.ts';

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
    textDestination(clock, write),
  );
}

/** Writes entries as text, and one that repeats at most once a minute. */
function textDestination(clock: Clock, write: (entry: string) => void): DestinationStream {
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
