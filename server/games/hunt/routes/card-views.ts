/** Trading cards on pages that are not their own: a hunt's ending and the profile. */
import type { HuntCardStore } from '../../../../db/hunt/cards.ts';
import type { Player } from '../../../../db/portal/players.ts';
import { template } from '../../../http/templates.ts';
import { albumOf, type Card, cardCalled, DECK, type HeldCard, RARITIES } from '../cards/deck.ts';
import { isPlayerMade } from '../house-ids.ts';
import type { RunView } from '../play/run.ts';
import type { HuntServices } from '../play/services.ts';

const SHOWN_ON_PROFILE = 6;

export interface HaulModel {
  cards: (Card & { isNew: boolean })[];
  /** It was practice, in a house that has cards. */
  isForfeit: boolean;
}

const section = template<{ best: HeldCard[]; held: number; total: number }>('hunt/cards/showcase');

export function haulModel(cards: HuntCardStore, runId: string, view: RunView): HaulModel {
  return {
    cards: cards.haulOf(runId).map(({ id, isNew }) => ({ ...cardCalled(id), isNew })),
    isForfeit: view.practice && !isPlayerMade(view.houseId),
  };
}

/** The player's rarest cards. */
export function albumSection(
  { cards, templates }: HuntServices,
  player: Player,
): string | undefined {
  const held = albumOf(cards.copiesOf(player.id)).filter(({ copies }) => copies > 0);
  if (held.length === 0) return undefined;
  const best = held
    .toSorted((one, other) => RARITIES.indexOf(other.rarity) - RARITIES.indexOf(one.rarity))
    .slice(0, SHOWN_ON_PROFILE);
  return templates.render(section, { best, held: held.length, total: DECK.length });
}
