import { Refusal } from '../platform/refusal.ts';

interface Holder {
  /** How many places it takes. */
  taken(): number;
  /** Gives up a place that nobody is using, if it has one. */
  makeWay?(): void;
}

/** The places that rooms and live solo arenas share. Nobody who has one is ever turned out. */
export class Capacity {
  readonly #places: number;
  readonly #holders: Holder[] = [];

  constructor(places: number) {
    this.#places = places;
  }

  count(holder: Holder): void {
    this.#holders.push(holder);
  }

  /** Whether there are places for so many more, after freeing unused ones if need be. */
  findPlace(count = 1): boolean {
    for (const holder of this.#holders) {
      for (let tries = 0; tries < count && this.#free < count; tries++) holder.makeWay?.();
    }
    return this.#free >= count;
  }

  requirePlace(): void {
    if (this.findPlace()) return;
    throw new Refusal(
      'too-many',
      'The arcade is full. Try again in a few minutes, or join a friend’s room.',
    );
  }

  /** For a round that needs places besides its room's. */
  requireMore(count: number): void {
    if (count === 0 || this.findPlace(count)) return;
    throw new Refusal(
      'too-many',
      'The arcade is too full for a round of this size. Try again in a few minutes.',
    );
  }

  get #free(): number {
    return this.#holders.reduce((free, holder) => free - holder.taken(), this.#places);
  }
}
