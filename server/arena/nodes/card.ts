import { z } from 'zod';
import { KEYS } from './redis.ts';
import { type Signer, unverified } from './signer.ts';

/** A card that has not been written for this many beats expires. */
export const CARD_LIFE_BEATS = 4;

/** Every release reads every other's cards, so a field can be added, but not changed. */
const card = z.object({
  url: z.string().max(2000),
  linkFormat: z.string(),
  release: z.string(),
  arenas: z.number(),
  /** It has not heard from a portal for a while. */
  isAlone: z.boolean(),
  /** Its monotonic clock. Deadlines are given in this, so no two machines need agree on the time. */
  clockMs: z.number(),
  cpuSeconds: z.number(),
  residentBytes: z.number(),
});

/** What a node writes about itself at every beat, under a key that expires if it stops. */
export type Card = z.infer<typeof card>;

export function writeCard(signer: Signer, node: string, fields: Card): Buffer {
  return signer.sign(KEYS.card(node), Buffer.from(JSON.stringify(fields)));
}

/** A card that is not signed with this arcade's secret is good only for telling the admin of it. */
export function readCard(
  signer: Signer,
  node: string,
  signed: Buffer,
): { card: Card; isSigned: boolean } | undefined {
  try {
    const isSigned = signer.verify(KEYS.card(node), signed) !== undefined;
    return { card: card.parse(JSON.parse(unverified(signed).toString())), isSigned };
  } catch {
    return undefined;
  }
}
