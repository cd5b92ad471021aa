import { createHmac, timingSafeEqual } from 'node:crypto';

const SIGNATURE_BYTES = 32;

/** Proves that bytes came from a holder of `ARENA_SECRET`, and were meant for one `place` alone. */
export class Signer {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  /** Tells this secret from others, and gives nothing of it away. */
  get fingerprint(): string {
    return this.#signatureOf('fingerprint', Buffer.alloc(0)).toString('hex', 0, 8);
  }

  sign(place: string, body: Buffer): Buffer {
    return Buffer.concat([this.#signatureOf(place, body), body]);
  }

  /** Gives the body, unless the signature is wrong. */
  verify(place: string, signed: Buffer): Buffer | undefined {
    if (signed.length < SIGNATURE_BYTES) return undefined;
    const body = unverified(signed);
    const given = signed.subarray(0, SIGNATURE_BYTES);
    return timingSafeEqual(given, this.#signatureOf(place, body)) ? body : undefined;
  }

  #signatureOf(place: string, body: Buffer): Buffer {
    return createHmac('sha256', this.#secret).update(`${place}\n`).update(body).digest();
  }
}

export function unverified(signed: Buffer): Buffer {
  return signed.subarray(SIGNATURE_BYTES);
}
