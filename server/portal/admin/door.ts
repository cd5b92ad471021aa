import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Clock } from '../../platform/clock.ts';
import type { Config } from '../../platform/config.ts';
import { Allowance, ExpiringMap } from '../../platform/expiring-map.ts';
import { Refusal } from '../../platform/refusal.ts';
import { plainPassword } from '../players/passwords.ts';
import { keptSecret } from '../secrets.ts';

export const ADMIN_PASSWORD_FILE = 'admin-password';
export const ADMIN_SESSION_MS = 12 * 3_600_000;
const GENERATED_BYTES = 18;
const GUESSES = { max: 5, windowMs: 60_000 };
const JUST_CLOSED_MS = 10_000;

/**
 * The admin's password and sessions. Sessions live in memory, so they end with the restart that a
 * new password takes, and a full disk cannot lock the admin out.
 */
export class AdminDoor {
  readonly #password: Buffer;
  readonly #isThrottled: boolean;
  /** By their tokens' digests. */
  readonly #sessions: ExpiringMap<string, true>;
  readonly #justClosed: ExpiringMap<string, true>;
  /** Wrong guesses, by address. */
  readonly #guesses: Allowance;

  constructor({ adminPassword, dataDir, rateLimit }: Config, clock: Clock) {
    this.#sessions = new ExpiringMap(clock, ADMIN_SESSION_MS);
    this.#justClosed = new ExpiringMap(clock, JUST_CLOSED_MS);
    this.#guesses = new Allowance(clock, GUESSES.max, GUESSES.windowMs);
    this.#isThrottled = rateLimit;
    this.#password = passwordDigest(
      adminPassword ?? keptSecret(dataDir, ADMIN_PASSWORD_FILE, GENERATED_BYTES),
    );
  }

  /** An address that has guessed too often is refused whatever it offers, so it learns nothing. */
  accepts(password: string, address: string): boolean {
    const seconds = this.#guesses.secondsToWait(address);
    if (this.#isThrottled && seconds > 0) {
      throw new Refusal('too-many', `That is too many tries. Wait ${seconds} s, then try again.`);
    }
    if (timingSafeEqual(passwordDigest(password), this.#password)) return true;
    this.#guesses.spend(address);
    return false;
  }

  openSession(): string {
    const token = randomBytes(32).toString('base64url');
    this.#sessions.set(sessionKey(token), true);
    return token;
  }

  hasSession(token: string): boolean {
    return this.#sessions.get(sessionKey(token)) ?? false;
  }

  hasJustClosed(token: string): boolean {
    return this.#justClosed.get(sessionKey(token)) ?? false;
  }

  closeSession(token: string): void {
    this.#sessions.delete(sessionKey(token));
    this.#justClosed.set(sessionKey(token), true);
  }
}

/** Digests are all one length, so comparing them does not give away the password's. */
function passwordDigest(password: string): Buffer {
  return createHash('sha256').update(plainPassword(password).trim()).digest();
}

function sessionKey(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
