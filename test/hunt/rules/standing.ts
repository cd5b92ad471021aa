import { content, newHunt } from './support.ts';

/** A hunt in the given room, with the whole house explored and every door unlocked. */
export function huntIn(room) {
  const hunt = newHunt();
  const doors = [...content.rooms.values()].flatMap(({ exits }) =>
    exits.flatMap(({ door }) => door?.id ?? []),
  );
  hunt.run.room = room;
  hunt.run.visited = [...content.rooms.keys()];
  hunt.run.unlocked = [...new Set(doors)];
  return hunt;
}
