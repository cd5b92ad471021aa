import type { FastifyBaseLogger } from 'fastify';
import type { Clock } from '../clock.ts';
import { describeError, oneLine } from './describe.ts';

const REPEAT_AFTER_MS = 60_000;
const MAX_REMEMBERED = 100;

/**
 * Writes warnings and errors for a person to read. Of whatever it is handed, only a message and
 * an error are looked at, so a request's headers, cookies and fields have no way into the log.
 */
export function createLogger(clock: Clock, write: (entry: string) => void): FastifyBaseLogger {
  const recent = new Map<string, { writtenAtMs: number; heldBack: number }>();

  function log(level: string, subject: unknown, message?: unknown): void {
    const text = describe(subject, message).join('\n  ');
    const last = recent.get(text);
    if (last && clock.monotonic() - last.writtenAtMs < REPEAT_AFTER_MS) {
      last.heldBack += 1;
      return;
    }
    if (recent.size >= MAX_REMEMBERED) recent.clear();
    recent.set(text, { writtenAtMs: clock.monotonic(), heldBack: 0 });
    const time = new Date(clock.now()).toISOString().replace(/\.\d+/, '');
    const repeats = last?.heldBack ? `\n  and ${last.heldBack} more since it was last shown` : '';
    write(`${time} ${level} ${text}${repeats}`);
  }

  const ignore = (): void => {};
  const logger: FastifyBaseLogger = {
    level: 'warn',
    fatal: log.bind(null, 'FATAL'),
    error: log.bind(null, 'ERROR'),
    warn: log.bind(null, 'WARN'),
    info: ignore,
    debug: ignore,
    trace: ignore,
    silent: ignore,
    child: () => logger,
  };
  return logger;
}

/** Callers pass a message, an error or `{ err }`, and after either of the last two a message. */
function describe(subject: unknown, message: unknown): string[] {
  const error = subject instanceof Object && 'err' in subject ? subject.err : subject;
  const texts = [message, error].filter((text) => typeof text === 'string');
  if (!(error instanceof Error)) return texts.map(oneLine);
  return [...texts.filter((text) => text !== error.message).map(oneLine), ...describeError(error)];
}
