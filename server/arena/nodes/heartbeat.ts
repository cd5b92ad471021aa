import { z } from 'zod';
import { KEYS } from './redis.ts';
import { type Signer, unverified } from './signer.ts';

/** A heartbeat that has not been written for this many beats expires. */
export const HEARTBEAT_LIFE_BEATS = 4;

/** Every release reads every other's heartbeats, so a field can be added, but not changed. */
const heartbeatSchema = z.object({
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

/** What a node writes about itself once a beat, under a key that expires if it stops. */
export type Heartbeat = z.infer<typeof heartbeatSchema>;

export function writeHeartbeat(signer: Signer, node: string, fields: Heartbeat): Buffer {
  return signer.sign(KEYS.heartbeat(node), Buffer.from(JSON.stringify(fields)));
}

/** A heartbeat that is not signed with this arcade's secret is good only for telling the admin of it. */
export function readHeartbeat(
  signer: Signer,
  node: string,
  signed: Buffer,
): { heartbeat: Heartbeat; isSigned: boolean } | undefined {
  try {
    const isSigned = signer.verify(KEYS.heartbeat(node), signed) !== undefined;
    return {
      heartbeat: heartbeatSchema.parse(JSON.parse(unverified(signed).toString())),
      isSigned,
    };
  } catch {
    return undefined;
  }
}
