import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../../http/fields.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { DraftKey } from '../editor/drafts.ts';

const address = z.object({ id: z.string() });

/** The draft that an address names. Without a session it is missing, as it is to any stranger. */
export function draftKeyOf({ player, params }: FastifyRequest): DraftKey {
  if (!player) throw new Refusal('missing', 'You have no house at this address.');
  return { playerId: player.id, id: readFields(address, params).id };
}
