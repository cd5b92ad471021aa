/** How somebody who reads the text, but has never seen the house, falls short of the solver. */
import { content } from './support.ts';

const OPENING = ['open mailbox', 'take all', 'read note'];
const WASTES_ONE_IN = 4;
const ARMFUL = 10;

/** They follow the opening, pocket what they see, and lose commands to wrong guesses and typos. */
export function distraction({ room, inventory }, count) {
  const seesCandy = room.things.some(({ id }) => content.items.get(id)?.size);
  const command =
    OPENING[count] ??
    (count % WASTES_ONE_IN === 0 ? 'look' : seesCandy && inventory.length < ARMFUL && 'take all');
  return command && { room: room.id, command };
}

/** They meet a lock before seeking its clues, and explore to find what they have not yet seen. */
export function asNewcomer(view, { reach, isDone, hasBeenIn }, errands) {
  const inOrder = errands.flatMap((task) =>
    task.after && !isDone(task.after) ? reach(task.after) : task,
  );
  const known = inOrder.filter(({ room }) => hasBeenIn(room));
  if (known.length === inOrder.length) return known;
  const unexplored = view.map
    .flatMap(({ id }) => content.rooms.get(id).exits)
    .filter(({ to }) => !hasBeenIn(to))
    .flatMap(({ to }) => reach({ room: to }).filter(({ command }) => !command));
  return [...known, ...unexplored];
}
