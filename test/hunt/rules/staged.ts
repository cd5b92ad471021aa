import { content, newHunt } from './support.ts';

/** Worth 170 points, and in an order that makes no combo. */
export const LIST = content.house.list;

/**
 * A hunt whose only candy lies where the test says, out of the rats' reach, so that a score can be
 * worked out by hand. Unless `attic` is empty, one more far away keeps the house from emptying.
 */
export function stagedHunt({ street = [], porch = [], attic = ['dots_fun'], ...setup } = {}) {
  const hunt = newHunt(setup);
  const { places, foundIn } = hunt.run;
  for (const { id, size } of content.items.values()) {
    if (!size) continue;
    places[id] = 'nowhere';
    delete foundIn[id];
  }
  const unplaced = LIST.filter((id) => ![...street, ...porch].includes(id));
  const rooms = { 'STREET-01': street, 'FRONT-PORCH': porch, ATTIC: [...attic, ...unplaced] };
  for (const [room, ids] of Object.entries(rooms)) {
    for (const id of ids) {
      places[id] = `room:${room}`;
      foundIn[id] = room;
    }
  }
  return hunt;
}

/** The last screen's sum as one object, in its order. */
export function billOf(hunt) {
  const { lines, multipliers, total } = hunt.view().ending;
  return Object.fromEntries([
    ...lines.map(({ label, points }) => [label, points]),
    ...multipliers.map(({ label, factor }) => [label, `×${factor}`]),
    ['total', total],
  ]);
}

export function objective(hunt, id) {
  return hunt.view().objectives.find((objective) => objective.id === id);
}

export function ticks(view) {
  return view.list.filter(({ found }) => found).length;
}
