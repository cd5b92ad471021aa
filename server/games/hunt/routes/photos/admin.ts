import type { FastifyInstance } from 'fastify';
import pluralize from 'pluralize';
import { z } from 'zod';
import type { HuntPhotoStore, Photo } from '../../../../../db/hunt/photos.ts';
import { optional, readFields, wholeNumber } from '../../../../http/fields.ts';
import { template } from '../../../../http/templates.ts';
import type { AdminTab } from '../../../../portal/catalogue.ts';
import { noSuchPhoto } from '../../photos/photos.ts';
import type { Postcard } from '../../photos/postcard.ts';
import type { HuntServices } from '../../play/services.ts';

const PAGE_SIZE = 24;

const listPage = template<{
  cards: { photo: Photo; postcard: Postcard }[];
  before: number | undefined;
  /** The only player whose postcards are shown. */
  playerId: number | undefined;
  pathBelow(before?: number): string;
  /** The `before` of the next page, if there is one. */
  older: number | undefined;
}>('hunt/admin/postcards');

const number = wholeNumber('A postcard’s number', 1, Number.MAX_SAFE_INTEGER);
const address = z.object({ id: number });
const place = z.object({
  player: optional(wholeNumber('A player’s id', 1, Number.MAX_SAFE_INTEGER)),
  before: optional(number),
});

function pathOf(player?: number, before?: number): string {
  const query = [player && `player=${player}`, before && `before=${before}`].filter(Boolean);
  return query.length > 0 ? `/admin/postcards?${query.join('&')}` : '/admin/postcards';
}

export function postcardsTab(services: HuntServices, store: HuntPhotoStore): AdminTab {
  return {
    id: 'postcards',
    label: 'Postcards',
    routes: (app) => routes(app, services, store),
    linksFor: (playerId) =>
      store.latestOf(playerId, 1).map(({ caption }) => ({
        title: pluralize('postcard', store.countOf(playerId), true),
        detail: caption && `the latest says “${caption}”`,
        path: pathOf(playerId),
      })),
  };
}

async function routes(
  app: FastifyInstance,
  { photos, storage, audit }: HuntServices,
  store: HuntPhotoStore,
): Promise<void> {
  app.get('/postcards', ({ query }, reply) => {
    const { player, before } = readFields(place, query);
    const rows = player
      ? store.latestOf(player, PAGE_SIZE + 1, before)
      : store.latest(before ?? Number.MAX_SAFE_INTEGER, PAGE_SIZE + 1);
    const shown = rows.slice(0, PAGE_SIZE);
    return reply.page(listPage, {
      cards: shown.map((photo) => ({ photo, postcard: photos.postcardOf(photo) })),
      before,
      playerId: player,
      pathBelow: (below) => pathOf(player, below),
      older: rows.length > PAGE_SIZE ? shown.at(-1)?.number : undefined,
    });
  });

  app.post('/postcards/:id/remove', ({ params, body }, reply) => {
    const { player, before } = readFields(place, body);
    const photo = store.findNumber(readFields(address, params).id);
    if (!photo) throw noSuchPhoto();
    storage.transaction(() => {
      store.remove(photo.id);
      const subject = { work: `postcard ${photo.number}`, playerId: photo.playerId };
      audit.record({ action: 'remove-work', subject, note: photo.caption });
    });
    return reply.goTo(pathOf(player, before));
  });
}
