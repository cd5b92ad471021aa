/**
 * Lets newcomers into a list a few at a time, and urgent ones at once. A sprite is laid out and
 * painted when it first shows, so a wave of them together would make a frame late.
 */
export function createQueue<Item extends { id: number }>(): (
  items: readonly Item[],
  places: number,
  isUrgent: (item: Item) => boolean,
) => Item[] {
  let admitted = new Set<number>();

  return (items, places, isUrgent) => {
    let left = places;
    const shown = items.filter((item) => admitted.has(item.id) || isUrgent(item) || left-- > 0);
    admitted = new Set(shown.map(({ id }) => id));
    return shown;
  };
}
