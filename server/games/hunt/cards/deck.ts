/** The trading cards that there are, and a player's album of them. */
import { z } from 'zod';
import table from './cards.json' with { type: 'json' };

export const RARITIES = ['common', 'rare', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

const cardSchema = z.object({
  id: z.string(),
  name: z.string(),
  rarity: z.enum(RARITIES),
  blurb: z.string(),
});

export interface Card extends z.infer<typeof cardSchema> {
  /** Its place in the album, from 1. */
  number: number;
}

export interface HeldCard extends Card {
  /** 0 for a gap in the album. All but the first are spares. */
  copies: number;
}

export const DECK: readonly Card[] = table.map((card, index) => ({
  ...cardSchema.parse(card),
  number: index + 1,
}));

const BY_ID = new Map(DECK.map((card) => [card.id, card]));

export function cardCalled(id: string): Card {
  const card = BY_ID.get(id);
  if (!card) throw new RangeError(`The deck has no card called ${id}`);
  return card;
}

/** The whole deck, gaps and all. */
export function albumOf(copies: ReadonlyMap<string, number>): HeldCard[] {
  return DECK.map((card) => ({ ...card, copies: copies.get(card.id) ?? 0 }));
}
