/** What is worth doing next, from the view, the notebook and the layout of the house. */
import { content } from './support.ts';

const containers = [...content.containers.values()];
const errand = (room, command) => ({ room, command });

/** The exits on the shortest way between two rooms, each with the room that it leads from. */
export function wayBetween(start, goal) {
  const ways = new Map([[start, []]]);
  for (const [from, way] of ways) {
    for (const exit of content.rooms.get(from).exits) {
      if (!ways.has(exit.to)) ways.set(exit.to, [...way, { ...exit, from }]);
    }
  }
  return ways.get(goal);
}

export function plannerFor(view, notebook, done) {
  const holds = (item) => view.inventory.some(({ id }) => id === item);
  const canOpen = ({ key }) =>
    holds(key) || view.inventory.some(({ id }) => content.items.get(id).spareKey);
  const hasBeenIn = (room) => view.map.some(({ id }) => id === room);
  const isDone = ({ room, command }) => done.has(`${room} ${command}`);

  /** The errand itself, or whatever it takes to open a door on the way to it. */
  function reach(task) {
    const barred = wayBetween(view.room.id, task.room).find(
      ({ door, to }) => door && !hasBeenIn(to) && !canOpen(door),
    );
    return barred ? findKey(barred.door.key, barred.from, barred.door) : [task];
  }

  function findKey(key, room, lock) {
    const spot = notebook.hidingPlaceOf(key);
    return spot ? getInto(spot) : reach(errand(room, `examine ${lock.name}`));
  }

  function opening({ room, name, lid, preposition }) {
    return errand(room, lid ? `open ${name}` : `look ${preposition} ${name}`);
  }

  function getInto(container) {
    const { room, name, lock } = container;
    if (!lock || isDone(opening(container))) return reach(opening(container));
    if (lock.kind === 'key') {
      return canOpen(lock) ? reach(opening(container)) : findKey(lock.key, room, container);
    }
    const unread = notebook.unreadFor(container);
    if (unread.length > 0) {
      const after = errand(room, `examine ${name}`);
      return unread.flatMap((thing) =>
        reach({ ...errand(thing.room, `examine ${thing.name}`), after }),
      );
    }
    const command = `unlock ${name} with ${notebook.answerTo(container)}`;
    return reach({ room, command, countsAs: opening(container).command });
  }

  return {
    reach,
    isDone,
    hasBeenIn,
    find(item) {
      const spot = notebook.hidingPlaceOf(item);
      return spot ? getInto(spot) : [errand(view.room.id, 'list')];
    },
    /** A search of each room, and every lid lifted. */
    ransack: () => [
      ...[...content.rooms.keys()]
        .map((room) => errand(room, 'search room'))
        .filter((task) => !isDone(task))
        .flatMap(reach),
      ...containers.filter((box) => box.lid && !isDone(opening(box))).flatMap(getInto),
    ],
  };
}
