/** What the solver does about the dark, the wind and the rats, from the view alone. */
import { wayBetween } from './errands.ts';
import { content, textOf } from './support.ts';

const NEST = content.containers.get(content.npcs.ratHabits.nest);

/** An errand that cannot wait, if there is one. */
export function reflex({ difficulty, room, list, flashlight, transcript }) {
  const now = (command) => ({ room: room.id, command });
  const lastReply = transcript.findLast(({ outcome }) => outcome !== 'event');
  if (lastReply?.sound === 'wind' && room.exits.some(({ held }) => held)) return now('wait');
  if (room.things.some(({ id }) => id === 'flashlight')) return now('take flashlight');
  const isRobbed = transcript.slice(-3).some((reply) => textOf(reply).includes('was on your list'));
  const isStalked = difficulty === 'nightmare' && flashlight && list.some(({ found }) => found);
  if ((isRobbed || isStalked) && room.visitors.some(({ kind }) => kind === 'rat')) {
    return now(flashlight ? 'shine flashlight' : 'shout');
  }
  if (!room.dark) return undefined;
  if (flashlight?.percent) return now('turn on flashlight');
  const said = room.description.map(({ text }) => text).join('');
  const source = [...content.rooms.values()].find(({ name }) => said.includes(`in the ${name}.`));
  const isNear = source && wayBetween(room.id, source.id).length === 1;
  return isNear ? { room: source.id } : now('adjust eyes');
}

/** Follows a thief home. Searching passes the time until it has put the candy away. */
export const RECOVERY = { room: NEST.room, command: `search ${NEST.name}` };
