import { Refusal } from './refusal.ts';

/** The places that rooms and live Phack Man runs share. Nobody who has one is ever turned out. */
export class Capacity {
  readonly #places: number;
  readonly #holders: { readonly size: number }[] = [];

  constructor(places: number) {
    this.#places = places;
  }

  /** From now on, each thing in this collection takes a place. */
  count(holder: { readonly size: number }): void {
    this.#holders.push(holder);
  }

  get isFull(): boolean {
    return this.#holders.reduce((taken, { size }) => taken + size, 0) >= this.#places;
  }

  refuseIfFull(): void {
    if (!this.isFull) return;
    throw new Refusal(
      'too-many',
      'The arcade is full. Try again in a few minutes, join a friend’s room, or play the hunt.',
    );
  }
}
