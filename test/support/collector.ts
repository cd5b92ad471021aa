import { DECK } from '../../server/games/hunt/cards/deck.ts';

/** Six cards' ids, among them one of each rarity. */
export const SOME = [0, 1, 2, 3, 30, 39].map((index) => DECK[index].id);

/** A visitor whose album has been given this many copies of each card. */
export async function collector(portal, copies, visitor = portal.visitor()) {
  if (visitor.jar.size === 0) await visitor.post('/hunt/runs', { difficulty: 'easy' });
  const playerId = Number.parseInt((await visitor.get('/me')).$('[name=stamp]').val(), 10);
  for (const [card, count] of Object.entries(copies)) {
    portal.query('INSERT INTO hunt_cards VALUES (?, ?, ?)', playerId, card, count);
  }
  return visitor;
}

export const offerFields = (gives, wants = []) => [
  ...gives.map((card) => ['give', card]),
  ...wants.map((card) => ['want', card]),
];

/** Makes an offer, and returns its address. */
export async function offerOf(visitor, gives, wants) {
  return (await visitor.submit('/hunt/swaps', offerFields(gives, wants))).location;
}

/** The ids of the cards drawn in part of a page. */
export const cardsIn = ($, selector) =>
  $(`${selector} [data-card]`)
    .toArray()
    .map(({ attribs }) => attribs['data-card']);

/** The copies of each card that a visitor's album shows. */
export async function albumShownTo(visitor) {
  const { $ } = await visitor.get('/me/cards');
  const held = $('[data-held]:not([data-held="0"])').toArray();
  return Object.fromEntries(
    held.map((slot) => [$(slot).find('[data-card]').attr('data-card'), +slot.attribs['data-held']]),
  );
}
