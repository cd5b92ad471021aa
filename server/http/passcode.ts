import { createHmac, timingSafeEqual } from 'node:crypto';
import type { SecretStore } from '../../db/portal/secrets.ts';
import { randomToken } from '../platform/random.ts';

/** 96 bits, which keeps a QR code easy to scan. */
const LINK_KEY_LENGTH = 16;

/**
 * The arcade's passcode, and two stand-ins for it. Both change when it does, and without the
 * arcade's secret neither helps to guess it.
 */
export class Passcode {
  /** What the cookie holds. */
  readonly token: string;
  /** What an invite link holds. */
  readonly linkKey: string;
  readonly #secret: string;

  constructor(words: string, secrets: SecretStore) {
    this.#secret = secrets.keep('passcode-secret', () => randomToken(32));
    this.token = this.#sign('cookie', words);
    this.linkKey = this.#sign('link', words).slice(0, LINK_KEY_LENGTH);
  }

  isTypedAs(typed: string): boolean {
    return this.isToken(this.#sign('cookie', typed));
  }

  isToken(text: string): boolean {
    return isSame(text, this.token);
  }

  isLinkKey(text: string): boolean {
    return isSame(text, this.linkKey);
  }

  #sign(purpose: string, words: string): string {
    return createHmac('sha256', this.#secret)
      .update(`${purpose} ${fold(words)}`)
      .digest('base64url');
  }
}

/** Undoes what a phone's keyboard does to words. Upper case makes ß and ss alike. */
function fold(typed: string): string {
  return typed
    .replace(/[‘’‚ʼ´`]/g, "'")
    .replace(/[“”„]/g, '"')
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Pd}+/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Takes constant time. A stand-in's length is no secret. */
function isSame(given: string, expected: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(expected)];
  return one.length === other.length && timingSafeEqual(one, other);
}
