import { createHmac } from 'node:crypto';
import { randomToken } from '../platform/random.ts';
import { Refusal } from '../platform/refusal.ts';

const DIGITS = 6;
/** Of each list. Beyond this the oldest is forgotten, and its screen asks again. */
const MOST_KEPT = 50;

export interface SavedPasses {
  secret: string;
  admitted: string[];
}

/**
 * The big screens that may stay on, or come on, while their room is locked. A browser is known by a
 * short number, made from its token and the room's secret. It is shown on the screen, and is of no
 * use to anyone who lacks the token.
 */
export class ScreenPasses {
  #secret = randomToken(16);
  #admitted: string[] = [];
  #waiting: string[] = [];

  numberOf(token: string): string {
    const digest = createHmac('sha256', this.#secret).update(token).digest();
    return String(digest.readUInt32BE() % 10 ** DIGITS).padStart(DIGITS, '0');
  }

  has(token: string): boolean {
    return this.#admitted.includes(this.numberOf(token));
  }

  admit(token: string): void {
    this.#admitted = withNewest(this.#admitted, this.numberOf(token));
  }

  /** Gives the number that the screen must show its host. */
  ask(token: string): string {
    const number = this.numberOf(token);
    this.#waiting = withNewest(this.#waiting, number);
    return number;
  }

  approve(typed: string): void {
    const number = typed.normalize('NFKC').replace(/\D/g, '');
    if (!this.#waiting.includes(number)) {
      throw new Refusal('invalid', `No screen is showing that number. It has ${DIGITS} digits.`);
    }
    this.#admitted = withNewest(this.#admitted, number);
  }

  revokeAll(): void {
    this.#admitted = [];
  }

  save(): SavedPasses {
    return { secret: this.#secret, admitted: this.#admitted };
  }

  restore({ secret, admitted }: SavedPasses): void {
    this.#secret = secret;
    this.#admitted = admitted;
  }
}

function withNewest(numbers: readonly string[], newest: string): string[] {
  return [newest, ...numbers.filter((number) => number !== newest)].slice(0, MOST_KEPT);
}
