type Style = 'transform' | 'opacity' | 'clipPath' | 'width' | 'height' | 'margin';

/** An element that caches what was last written to it, so that only changes reach the DOM. */
export class Sprite {
  readonly element: HTMLElement;
  readonly #written = new Map<string, string | boolean>();
  #placed: readonly [x: number, y: number, radians: number] | undefined;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** The sprite for a descendant that the template must have. */
  part(selector: string): Sprite {
    const element = this.element.querySelector<HTMLElement>(selector);
    if (!element) throw new Error(`The page has no ${selector}`);
    return new Sprite(element);
  }

  parts(selector: string): Sprite[] {
    const elements = this.element.querySelectorAll<HTMLElement>(selector);
    return Array.from(elements, (element) => new Sprite(element));
  }

  /** Adds an empty child. */
  add(className: string): Sprite {
    const element = document.createElement('div');
    element.className = className;
    return new Sprite(this.element.appendChild(element));
  }

  /** Adds a copy of what is in this element's own `<template>`. */
  stamp(): HTMLElement {
    const original = this.element.querySelector('template')?.content.firstElementChild;
    if (!original) throw new Error(`${this.element.className} has no template`);
    return this.element.appendChild(original.cloneNode(true) as HTMLElement);
  }

  show(shown: boolean): void {
    this.attribute('hidden', !shown);
  }

  /** `true` and `false` add and remove the attribute. */
  attribute(name: string, value: string | boolean): void {
    if (!this.#changes(name, value)) return;
    if (typeof value === 'boolean') this.element.toggleAttribute(name, value);
    else this.element.setAttribute(name, value);
  }

  style(name: Style, value: string): void {
    if (name === 'transform') this.#placed = undefined;
    if (this.#changes(name, value)) this.element.style[name] = value;
  }

  variable(name: `--${string}`, value: string): void {
    if (this.#changes(name, value)) this.element.style.setProperty(name, value);
  }

  text(value: string): void {
    if (!this.#changes('textContent', value)) return;
    // A new node would make every `:has()` above it search the page again.
    const { firstChild, lastChild } = this.element;
    if (firstChild instanceof Text && firstChild === lastChild) firstChild.data = value;
    else this.element.textContent = value;
  }

  place(x: number, y: number, radians = 0): void {
    const last = this.#placed;
    if (last && last[0] === x && last[1] === y && last[2] === radians) return;
    // In degrees a quarter turn is exact, so the browser keeps the sprite square to its pixels.
    const degrees = Math.round((radians * 18000) / Math.PI) / 100;
    const [left, top] = [Math.round(10 * x) / 10, Math.round(10 * y) / 10];
    this.style('transform', `translate(${left}px,${top}px) rotate(${degrees}deg)`);
    this.#placed = [x, y, radians];
  }

  #changes(key: string, value: string | boolean): boolean {
    if (this.#written.get(key) === value) return false;
    this.#written.set(key, value);
    return true;
  }
}

/** Shows the one descendant whose `data-` attribute `name` has the value given, and hides the rest. */
export function createSwitch(parent: Sprite, name: string): (value: string | undefined) => void {
  const choices = parent.parts(`[data-${name}]`);
  return (value) => {
    for (const choice of choices) choice.show(choice.element.dataset[name] === value);
  };
}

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
export function createRing<Kind extends Sprite>(size: number, make: () => Kind): () => Kind {
  const sprites = Array.from({ length: size }, make);
  return () => {
    const oldest = sprites.shift() ?? make();
    sprites.push(oldest);
    return oldest;
  };
}
