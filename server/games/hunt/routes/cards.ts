/** The album of trading cards, and the pages on which spares are offered and accepted. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { HuntCardStore } from '../../../../db/hunt/cards.ts';
import { keepForm, type RefusedForm } from '../../../http/errors.ts';
import { readFields } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { type Invite, inviteTo } from '../../../http/shared-origin.ts';
import { template } from '../../../http/templates.ts';
import { DAY_MS } from '../../../platform/calendar.ts';
import type { Portal } from '../../../portal/portal.ts';
import { albumOf, cardCalled, DECK, type HeldCard, RARITIES, type Rarity } from '../cards/deck.ts';
import { type Offer, SWAP_LIMITS, type Swaps, swapPath } from '../cards/swaps.ts';

const ALBUM_PATH = '/me/cards';

interface CardServices extends Portal {
  cards: HuntCardStore;
  swaps: Swaps;
}

/** Its cards' `copies` are the viewer's. */
interface OfferModel extends Omit<Offer, 'gives' | 'wants'> {
  path: string;
  gives: HeldCard[];
  wants: HeldCard[];
  daysLeft: number;
}

const albumPage = template<{
  cards: HeldCard[];
  rarities: readonly Rarity[];
  offers: OfferModel[];
}>('hunt/cards/album');

const offerForm = template<{
  spares: HeldCard[];
  gaps: HeldCard[];
  hasRoom: boolean;
  limits: typeof SWAP_LIMITS;
  refused: RefusedForm | undefined;
}>('hunt/cards/offer');

const swapPage = template<{
  offer: OfferModel;
  role: 'maker' | 'taker' | 'friend';
  hasCards: boolean;
  invite: Invite;
  refused: RefusedForm | undefined;
}>('hunt/cards/swap');

const gonePage = template<{ refused: RefusedForm | undefined }>('hunt/cards/gone');

const cardId = z
  .string()
  .trim()
  .toLowerCase()
  .refine((id) => DECK.some((card) => card.id === id), 'There is no such card.');
/** A form repeats the field for each box that is ticked. */
const tickedCards = z
  .preprocess((ticked) => [ticked].flat().filter(Boolean), z.array(cardId))
  .transform((ids) => [...new Set(ids)])
  .default([]);
const newOffer = z.object({ give: tickedCards, want: tickedCards });
const address = z.object({ id: z.string() });

export async function cardRoutes(app: FastifyInstance, services: CardServices): Promise<void> {
  const { cards, swaps, clock, config } = services;
  const idIn = ({ params }: FastifyRequest): string => readFields(address, params).id;
  const copiesOf = ({ player }: FastifyRequest): Map<string, number> =>
    player ? cards.copiesOf(player.id) : new Map();

  function offerModel(offer: Offer, copies: Map<string, number>): OfferModel {
    const held = (id: string): HeldCard => ({ ...cardCalled(id), copies: copies.get(id) ?? 0 });
    return {
      ...offer,
      path: swapPath(offer.id),
      gives: offer.gives.map(held),
      wants: offer.wants.map(held),
      daysLeft: Math.ceil((offer.expiresAt - clock.now()) / DAY_MS),
    };
  }

  function showForm(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
    const { player } = reply.request;
    const album = albumOf(copiesOf(reply.request));
    return reply.page(offerForm, {
      spares: album.filter(({ copies }) => copies > 1),
      gaps: album.filter(({ copies }) => copies === 0),
      hasRoom: !player || swaps.hasRoom(player.id),
      limits: SWAP_LIMITS,
      refused,
    });
  }

  function showSwap(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
    const { request } = reply;
    const offer = swaps.find(idIn(request));
    reply.header('x-robots-tag', 'noindex');
    if (!offer) return reply.code(404).page(gonePage, { refused });
    const copies = copiesOf(request);
    return reply.page(swapPage, {
      offer: offerModel(offer, copies),
      role: roleIn(offer, request.player?.id),
      hasCards: copies.size > 0,
      invite: inviteTo(swapPath(offer.id), request, config),
      refused,
    });
  }

  app.get(ALBUM_PATH, (request, reply) => {
    const copies = copiesOf(request);
    const offers = request.player ? swaps.madeBy(request.player.id) : [];
    return reply.page(albumPage, {
      cards: albumOf(copies),
      rarities: RARITIES,
      offers: offers.map((offer) => offerModel(offer, copies)),
    });
  });

  app.get('/hunt/swaps', (_, reply) => showForm(reply));

  app.post('/hunt/swaps', { errorHandler: keepForm(showForm) }, (request, reply) => {
    const { give, want } = readFields(newOffer, request.body);
    return reply.goTo(swapPath(swaps.offer(playerOf(request).id, give, want)));
  });

  app.get('/hunt/swaps/:id', (_, reply) => showSwap(reply));

  const answering = { errorHandler: keepForm(showSwap) };

  app.post(
    '/hunt/swaps/:id/accept',
    { ...answering, config: { welcomesNewcomers: true } },
    (request, reply) => {
      swaps.accept(playerOf(request).id, idIn(request));
      return reply.goTo(swapPath(idIn(request)));
    },
  );

  app.post('/hunt/swaps/:id/withdraw', answering, (request, reply) => {
    swaps.withdraw(playerOf(request).id, idIn(request));
    return reply.goTo(`${ALBUM_PATH}#swaps`);
  });
}

function roleIn(offer: Offer, playerId: number | undefined): 'maker' | 'taker' | 'friend' {
  if (playerId === offer.playerId) return 'maker';
  return playerId === offer.takerId ? 'taker' : 'friend';
}
