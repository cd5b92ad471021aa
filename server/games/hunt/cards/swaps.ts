import type { HuntCardStore } from '../../../../db/hunt/cards.ts';
import type { HuntSwapStore, Swap } from '../../../../db/hunt/swaps.ts';
import type { Storage } from '../../../../db/storage.ts';
import { DAY_MS } from '../../../platform/calendar.ts';
import type { Clock } from '../../../platform/clock.ts';
import { randomToken } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { cardCalled } from './deck.ts';

export const SWAP_LIMITS = { cardsASide: 5, open: 5, days: 7 };

/** `short` is an offer whose maker has since parted with one of its spares. Another find revives it. */
type SwapState = 'open' | 'short' | 'taken' | 'expired';

export interface Offer extends Swap {
  state: SwapState;
}

interface Services {
  storage: Storage & { huntCards: HuntCardStore; huntSwaps: HuntSwapStore };
  clock: Clock;
}

const NOT_OPEN: Record<Exclude<SwapState, 'open'>, string> = {
  short: 'Your friend no longer has all those spares, so no cards have moved.',
  taken: 'Someone else took this offer first, so no cards have moved.',
  expired: 'This offer has expired, so no cards have moved.',
};

const names = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function swapPath(id: string): string {
  return `/hunt/swaps/${id}`;
}

/** Offers of spare cards, which whoever has the link may accept, whole and once. */
export class Swaps {
  readonly #storage: Services['storage'];
  readonly #clock: Clock;

  constructor({ storage, clock }: Services) {
    this.#storage = storage;
    this.#clock = clock;
  }

  find(id: string): Offer | undefined {
    const swap = this.#storage.huntSwaps.find(id);
    return swap && this.#withState(swap);
  }

  madeBy(playerId: number): Offer[] {
    return this.#storage.huntSwaps.madeBy(playerId).map((swap) => this.#withState(swap));
  }

  hasRoom(playerId: number): boolean {
    const waiting = this.madeBy(playerId).filter(({ state }) => ['open', 'short'].includes(state));
    return waiting.length < SWAP_LIMITS.open;
  }

  /** Those of the cards that the player has no spare of. */
  withoutSpares(playerId: number, cards: readonly string[]): string[] {
    const copies = this.#storage.huntCards.copiesOf(playerId);
    return cards.filter((card) => (copies.get(card) ?? 0) < 2);
  }

  /** Each side names a card once at most. Returns the offer's id. */
  offer(playerId: number, gives: string[], wants: string[]): string {
    const { cardsASide, open, days } = SWAP_LIMITS;
    if (gives.length === 0) throw new Refusal('invalid', 'Choose at least one spare to give.');
    if (Math.max(gives.length, wants.length) > cardsASide) {
      throw new Refusal('invalid', `A swap can have ${cardsASide} cards on each side at most.`);
    }
    if (gives.some((card) => wants.includes(card))) {
      throw new Refusal('invalid', 'A card cannot be on both sides of a swap.');
    }
    return this.#storage.transaction(() => {
      this.#requireSpares(playerId, gives);
      if (!this.hasRoom(playerId)) {
        throw new Refusal('conflict', `You have ${open} offers waiting. Withdraw one first.`);
      }
      const [id, now] = [randomToken(), this.#clock.now()];
      const expiresAt = now + days * DAY_MS;
      this.#storage.huntSwaps.add({ id, playerId, gives, wants, expiresAt }, now);
      return id;
    });
  }

  /** Accepting it a second time changes nothing. */
  accept(takerId: number, id: string): void {
    const { huntCards, huntSwaps } = this.#storage;
    this.#storage.transaction(() => {
      const offer = this.find(id);
      if (!offer) throw new Refusal('missing', 'This offer has gone, so no cards have moved.');
      if (offer.takerId === takerId) return;
      if (offer.playerId === takerId) {
        throw new Refusal('conflict', 'This is your own offer. Send its link to a friend.');
      }
      if (offer.state !== 'open') throw new Refusal('conflict', NOT_OPEN[offer.state]);
      this.#requireSpares(takerId, offer.wants);
      for (const card of offer.gives) huntCards.handOver(card, offer.playerId, takerId);
      for (const card of offer.wants) huntCards.handOver(card, takerId, offer.playerId);
      huntSwaps.markTaken(id, takerId, this.#clock.now());
    });
  }

  /** Withdrawing one that has already gone changes nothing. */
  withdraw(playerId: number, id: string): void {
    const offer = this.find(id);
    if (!offer) return;
    if (offer.playerId !== playerId) {
      throw new Refusal('forbidden', 'Only whoever made an offer can withdraw it.');
    }
    if (offer.state === 'taken') {
      throw new Refusal('conflict', 'It is too late to withdraw this offer: it has been taken.');
    }
    this.#storage.huntSwaps.remove(id);
  }

  #requireSpares(playerId: number, cards: readonly string[]): void {
    const lacking = this.withoutSpares(playerId, cards).map((id) => cardCalled(id).name);
    if (lacking.length === 0) return;
    throw new Refusal('conflict', `You have no spare ${names.format(lacking)}.`);
  }

  #withState(swap: Swap): Offer {
    if (swap.takenAt !== null) return { ...swap, state: 'taken' };
    if (swap.expiresAt <= this.#clock.now()) return { ...swap, state: 'expired' };
    const isShort = this.withoutSpares(swap.playerId, swap.gives).length > 0;
    return { ...swap, state: isShort ? 'short' : 'open' };
  }
}
