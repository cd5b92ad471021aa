import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Clock } from '../../clock.ts';
import type { Config } from '../../config.ts';
import { keptSecret } from '../../secrets.ts';
import { plainPassword } from '../players/passwords.ts';
import { Refusal } from '../refusal.ts';

export const ADMIN_PASSWORD_FILE = 'admin-password';
export const ADMIN_SESSION_MS = 12 * 3_600_000;
const GENERATED_BYTES = 18;
const GUESSES = { max: 5, windowMs: 60_000 };

/**
 * The admin's password and sessions. Sessions live in memory, so they end with the restart that a
 * new password takes, and a full disk cannot lock the admin out.
 */
export class AdminDoor {
  readonly #clock: Clock;
  readonly #password: Buffer;
  readonly #isThrottled: boolean;
  /** When each session ends, by its token's digest. */
  readonly #sessions = new Map<string, number>();
  /** Each address's wrong guesses in its current window. */
  readonly #guesses = new Map<string, { count: number; until: number }>();

  constructor({ adminPassword, dataDir, rateLimit }: Config, clock: Clock) {
    this.#clock = clock;
    this.#isThrottled = rateLimit;
    this.#password = passwordDigest(
      adminPassword ?? keptSecret(dataDir, ADMIN_PASSWORD_FILE, GENERATED_BYTES),
    );
  }

  /** An address that has guessed too often is refused whatever it offers, so it learns nothing. */
  accepts(password: string, address: string): boolean {
    const now = this.#clock.monotonic();
    dropEnded(this.#guesses, ({ until }) => until <= now);
    const guesses = this.#guesses.get(address) ?? { count: 0, until: now + GUESSES.windowMs };
    if (this.#isThrottled && guesses.count >= GUESSES.max) {
      const seconds = Math.ceil((guesses.until - now) / 1000);
      throw new Refusal('too-many', `That is too many tries. Wait ${seconds} s, then try again.`);
    }
    if (timingSafeEqual(passwordDigest(password), this.#password)) return true;
    this.#guesses.set(address, { ...guesses, count: guesses.count + 1 });
    return false;
  }

  openSession(): string {
    const now = this.#clock.now();
    dropEnded(this.#sessions, (until) => until <= now);
    const token = randomBytes(32).toString('base64url');
    this.#sessions.set(sessionKey(token), now + ADMIN_SESSION_MS);
    return token;
  }

  hasSession(token: string): boolean {
    return (this.#sessions.get(sessionKey(token)) ?? 0) > this.#clock.now();
  }

  closeSession(token: string): void {
    this.#sessions.delete(sessionKey(token));
  }
}

/** Digests are all one length, so comparing them does not give away the password's. */
function passwordDigest(password: string): Buffer {
  return createHash('sha256').update(plainPassword(password).trim()).digest();
}

function sessionKey(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** The entries of one map all last equally long, so those that have ended come first. */
function dropEnded<Entry>(entries: Map<string, Entry>, hasEnded: (entry: Entry) => boolean): void {
  for (const [key, entry] of entries) {
    if (!hasEnded(entry)) return;
    entries.delete(key);
  }
}
