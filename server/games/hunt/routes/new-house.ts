import { gunzipSync } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { optional, readFields } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { printableText } from '../../../platform/printable-text.ts';
import { freshSeed } from '../../../platform/random.ts';
import { editPath } from '../editor/drafts.ts';
import { MAX_TITLE_LENGTH } from '../editor/limits.ts';
import type { EditorServices } from '../editor/services.ts';
import { isPublished } from '../house-ids.ts';
import { starterHouse } from '../houses/built-in.ts';
import type { HouseDocument } from '../rules/index.ts';

const newHouse = z.object({ title: optional(z.string()), from: optional(z.string()) });

/** Begins a draft as a copy: of the starter, or of a house that the player may copy. */
export async function newHouseRoutes(
  app: FastifyInstance,
  { drafts, houses, publications, storage }: EditorServices,
): Promise<void> {
  function copyOf(playerId: number, name: string): HouseDocument {
    const houseId = houses.idCalled(name);
    if (isPublished(houseId)) return publications.documentToCopy(playerId, houseId);
    const order = { seed: freshSeed(), difficulty: 'normal' } as const;
    const { house } = houses.open(playerId, houseId, order);
    return JSON.parse(gunzipSync(house.gzipped).toString());
  }

  app.post('/hunt/houses', { config: { startsGame: true } }, (request, reply) => {
    const { title, from } = readFields(newHouse, request.body);
    const playerId = playerOf(request).id;
    const named = title && { title: printableText(title, 'A title', MAX_TITLE_LENGTH) };
    const { id } = storage.transaction(() => {
      const document = from ? copyOf(playerId, from) : starterHouse();
      return drafts.create(playerId, { ...document, ...named });
    });
    return reply.goTo(editPath(id));
  });
}
