import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Photo } from '../../../../../db/hunt/photos.ts';
import type { Player } from '../../../../../db/portal/players.ts';
import { keepForm, type RefusedForm } from '../../../../http/errors.ts';
import { readFields } from '../../../../http/fields.ts';
import { type Invite, inviteTo } from '../../../../http/shared-origin.ts';
import { template } from '../../../../http/templates.ts';
import {
  MAX_CAPTION_LENGTH,
  MAX_PHOTOS,
  noSuchPhoto,
  photoPath,
  SCRIPTS,
} from '../../photos/photos.ts';
import { POSTCARD_SIZE, type Postcard, svgOf, tagOf } from '../../photos/postcard.ts';
import { partyOfRun } from '../../play/race-runs.ts';
import { noSuchRun, runPath } from '../../play/run.ts';
import type { HuntServices } from '../../play/services.ts';

interface PageModel {
  photoPath: string;
  postcard: Postcard;
  /** Its address changes with the picture, since chat apps keep what they fetch. */
  image: { path: string; width: number; height: number };
  playerName: string;
  isDeveloping: boolean;
  own: OwnModel | undefined;
  refused: RefusedForm | undefined;
}

/** What only the player who took it is shown. */
interface OwnModel {
  caption: string;
  maxCaptionLength: number;
  scripts: string;
  invite: Invite;
  /** While the hunt can still be played. */
  runPath: string | undefined;
  isInRace: boolean;
}

const page = template<PageModel>('hunt/photos/page');
const album = template<{ cards: { path: string; postcard: Postcard }[]; most: number }>(
  'hunt/photos/album',
);

const address = z.object({ id: z.string() });
const newPhoto = z.object({ caption: z.string().default('') });
const newCaption = z.object({ caption: z.string() });

export async function photoRoutes(app: FastifyInstance, services: HuntServices): Promise<void> {
  const { hunts, races, photos, printer, templates, config } = services;
  const idOf = ({ params }: FastifyRequest): string => readFields(address, params).id;
  const drawing = app.rate({ of: 'new postcards', seconds: 60, perPlayer: 10, perAddress: 60 });
  const owned = { config: { isPrivate: true } };

  function ownModel(request: FastifyRequest, photo: Photo): OwnModel {
    return {
      caption: photo.caption,
      maxCaptionLength: MAX_CAPTION_LENGTH,
      scripts: SCRIPTS,
      invite: inviteTo(photoPath(photo.id), request, config),
      runPath: photo.isRunOpen ? runPath(photo.runId) : undefined,
      isInRace: partyOfRun(photo.runId) !== undefined,
    };
  }

  function showPage(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
    const { request } = reply;
    const photo = photos.shown(idOf(request));
    const postcard = photos.postcardOf(photo);
    const path = photoPath(photo.id);
    return reply.header('x-robots-tag', 'noindex').page(page, {
      photoPath: path,
      postcard,
      image: { path: `${path}.png?v=${tagOf(postcard).slice(0, 8)}`, ...POSTCARD_SIZE },
      playerName: photo.playerName,
      isDeveloping: photos.isDeveloping(photo),
      own: request.player?.id === photo.playerId ? ownModel(request, photo) : undefined,
      refused,
    });
  }

  app.post('/hunt/runs/:id/photos', owned, (request, reply) => {
    if (!request.player) throw noSuchRun();
    const key = { playerId: request.player.id, id: idOf(request) };
    const isInRace = partyOfRun(key.id) !== undefined;
    const view = (isInRace ? races : hunts).look(key);
    const id = photos.take(key, view, readFields(newPhoto, request.body).caption);
    if (!isInRace) hunts.stepAway(key);
    return reply.goTo(photoPath(id));
  });

  app.get('/photos/:id', (_request, reply) => showPage(reply));

  app.get('/photos/:id.png', async (request, reply) => {
    const postcard = photos.postcardOf(photos.shown(idOf(request)));
    const tag = tagOf(postcard);
    // Always asked for again, so that a deletion or a ban takes effect at once.
    const headers = {
      etag: `"${tag}"`,
      'cache-control': 'private, no-cache',
      'cross-origin-resource-policy': 'cross-origin',
      'x-robots-tag': 'noindex',
    };
    if (request.headers['if-none-match'] === headers.etag) {
      return reply.code(304).headers(headers).send();
    }
    if (!printer.has(tag)) await drawing.spend(request, reply);
    const png = await printer.print(tag, () => svgOf(postcard, templates));
    return reply.type('image/png').headers(headers).send(png);
  });

  app.post('/photos/:id', { ...owned, errorHandler: keepForm(showPage) }, (request, reply) => {
    photos.recaption(takerOf(request), idOf(request), readFields(newCaption, request.body).caption);
    return reply.goTo(photoPath(idOf(request)));
  });

  app.post('/photos/:id/delete', owned, (request, reply) => {
    const { runId, isRunOpen } = photos.shown(idOf(request));
    photos.remove(takerOf(request), idOf(request));
    return reply.goTo(isRunOpen ? runPath(runId) : '/me#postcards');
  });
}

/** The profile's section. */
export function postcardsSection(
  { photos, templates }: HuntServices,
  player: Player,
): string | undefined {
  const cards = photos
    .albumOf(player.id)
    .map((photo) => ({ path: photoPath(photo.id), postcard: photos.postcardOf(photo) }));
  return cards.length > 0 ? templates.render(album, { cards, most: MAX_PHOTOS }) : undefined;
}

function takerOf({ player }: FastifyRequest): number {
  if (!player) throw noSuchPhoto();
  return player.id;
}
