import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { HuntPhotoStore, Photo } from '../../../../../db/hunt/photos.ts';
import { optional, readFields, wholeNumber } from '../../../../http/fields.ts';
import { template } from '../../../../http/templates.ts';
import { noSuchPhoto } from '../../photos/photos.ts';
import type { Postcard } from '../../photos/postcard.ts';
import type { HuntServices } from '../../play/hunts.ts';

const PAGE_SIZE = 24;

const listPage = template<{
  cards: { photo: Photo; postcard: Postcard }[];
  before: number | undefined;
  /** The `before` of the next page, if there is one. */
  older: number | undefined;
}>('hunt/admin/postcards');

const number = wholeNumber('A postcard’s number', 1, Number.MAX_SAFE_INTEGER);
const address = z.object({ id: number });
const place = z.object({ before: optional(number) });

/** The admin's Postcards tab. Paths are relative to /admin, and already guarded. */
export async function photoAdminRoutes(
  app: FastifyInstance,
  { photos, storage, audit }: HuntServices,
  store: HuntPhotoStore,
): Promise<void> {
  app.get('/postcards', ({ query }, reply) => {
    const { before } = readFields(place, query);
    const rows = store.latest(before ?? Number.MAX_SAFE_INTEGER, PAGE_SIZE + 1);
    const shown = rows.slice(0, PAGE_SIZE);
    return reply.page(listPage, {
      cards: shown.map((photo) => ({ photo, postcard: photos.postcardOf(photo) })),
      before,
      older: rows.length > PAGE_SIZE ? shown.at(-1)?.number : undefined,
    });
  });

  app.post('/postcards/:id/remove', ({ params, body }, reply) => {
    const { before } = readFields(place, body);
    const photo = store.findNumber(readFields(address, params).id);
    if (!photo) throw noSuchPhoto();
    storage.transaction(() => {
      store.remove(photo.id);
      const subject = { work: `postcard ${photo.number}`, playerId: photo.playerId };
      audit.record({ action: 'remove-work', subject, note: photo.caption });
    });
    return reply.goTo(before ? `/admin/postcards?before=${before}` : '/admin/postcards');
  });
}
