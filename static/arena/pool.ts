import type { Sprite } from './sprite.ts';

/**
 * Draws a list that changes from frame to frame. Sprites are made only when the list is longer
 * than it has ever been, and spare ones are hidden, so a long game adds no elements.
 */
export function createPool<Kind extends Sprite, Item, Context extends unknown[]>(
  make: () => Kind,
  paint: (sprite: Kind, item: Item, ...context: Context) => void,
): (items: readonly Item[], ...context: Context) => void {
  const sprites: Kind[] = [];
  return (items, ...context) => {
    items.forEach((item, index) => {
      sprites[index] ??= make();
      paint(sprites[index], item, ...context);
    });
    sprites.forEach((sprite, index) => {
      sprite.show(index < items.length);
    });
  };
}

/** A pool in which an item keeps its sprite for as long as its `id` stays in the list. */
export function createKeyedPool<
  Kind extends Sprite,
  Item extends { id: number },
  Context extends unknown[],
>(
  make: () => Kind,
  paint: (sprite: Kind, item: Item, ...context: Context) => void,
): (items: readonly Item[], ...context: Context) => void {
  const taken = new Map<number, Kind>();
  const spare: Kind[] = [];
  return (items, ...context) => {
    const ids = new Set(items.map(({ id }) => id));
    for (const [id, sprite] of taken) {
      if (ids.has(id)) continue;
      taken.delete(id);
      spare.push(sprite);
      sprite.show(false);
    }
    for (const item of items) {
      const sprite = taken.get(item.id) ?? spare.shift() ?? make();
      taken.set(item.id, sprite);
      sprite.show(true);
      paint(sprite, item, ...context);
    }
  };
}

/** Hands out `size` sprites in turn, for effects that end by themselves: the oldest is reused. */
export function createRing(size: number, make: () => Sprite): () => Sprite {
  const sprites = Array.from({ length: size }, make);
  return () => {
    const oldest = sprites.shift() ?? make();
    sprites.push(oldest);
    return oldest;
  };
}
