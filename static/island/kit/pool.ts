interface Showable {
  show(shown: boolean): void;
}

/**
 * Draws a list that changes from frame to frame. Figures are made only when the list is longer
 * than it has ever been, and spare ones are hidden, so a long game adds no elements.
 */
export function createPool<Figure extends Showable, Item>(
  make: () => Figure,
  paint: (figure: Figure, item: Item) => void,
): (items: readonly Item[]) => void {
  const figures: Figure[] = [];
  return (items) => {
    items.forEach((item, index) => {
      figures[index] ??= make();
      paint(figures[index], item);
    });
    figures.forEach((figure, index) => {
      figure.show(index < items.length);
    });
  };
}

/** Hands out `size` figures in turn, for effects that end by themselves: the oldest is reused. */
export function createRing<Figure>(size: number, make: () => Figure): () => Figure {
  const figures = Array.from({ length: size }, make);
  return () => {
    const oldest = figures.shift() ?? make();
    figures.push(oldest);
    return oldest;
  };
}
