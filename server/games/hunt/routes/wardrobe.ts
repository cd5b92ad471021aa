/** Putting a costume on, and the wardrobe on the profile. */
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Player } from '../../../../db/portal/players.ts';
import { oneOf, optional, readFields } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { template } from '../../../http/templates.ts';
import type { HuntServices } from '../play/services.ts';
import type { WardrobeEntry } from '../play/wardrobe.ts';
import { COSTUME_IDS } from '../rules/index.ts';

const wardrobeSection = template<{ costumes: WardrobeEntry[]; back: string }>('hunt/wardrobe');

/** Takes a name as the wardrobe prints it, too: "Black cat". */
export const costumeField = z.preprocess(
  (name) => (typeof name === 'string' ? name.trim().replace(/[\s_]+/g, '-') : name),
  oneOf('The costume', COSTUME_IDS),
);

const choice = z.object({
  costume: costumeField,
  back: optional(
    z
      .string()
      .trim()
      .regex(
        /^\/(?:me|hunt|hunt\/runs\/[\w-]{1,64})$/,
        '"back" must be /me, /hunt or a hunt’s page.',
      ),
  ),
});

export async function wardrobeRoutes(
  app: FastifyInstance,
  { wardrobe }: HuntServices,
): Promise<void> {
  app.post('/hunt/costume', { config: { isIdempotent: true } }, (request, reply) => {
    const { costume, back = '/hunt' } = readFields(choice, request.body);
    wardrobe.wear(playerOf(request).id, costume);
    return reply.goTo(`${back}#costume-${costume}`);
  });
}

export function wardrobeOnProfile({ wardrobe, templates }: HuntServices, { id }: Player): string {
  return templates.render(wardrobeSection, { costumes: wardrobe.entriesOf(id), back: '/me' });
}
