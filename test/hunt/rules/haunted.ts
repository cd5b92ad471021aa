import { newHunt, textOf } from './support.ts';

const NEVER = 10 ** 9;

/**
 * A hunt that begins in a room, with the front door open. Only the `rats` named are in the house,
 * where the test puts them, and nothing blows, knocks or fuses until the test sets a time for it.
 */
export function hauntedHunt({ room = 'FOYER', holding = [], rats = {}, ...setup } = {}) {
  const hunt = newHunt(setup);
  const { run } = hunt;
  run.room = room;
  run.visited.push(room);
  run.unlocked.push('front_door');
  for (const id of holding) run.places[id] = 'bag';
  Object.assign(run.living, { gustAtMs: NEVER, powerCutAtMs: NEVER, knockAtMs: NEVER });
  run.living.rats = Object.fromEntries(
    Object.entries(rats).map(([id, room]) => [
      id,
      { room, movesAtMs: 30_000, hidesUntilMs: 0, restsUntilMs: 0 },
    ]),
  );
  return {
    ...hunt,
    rat: (id = 'rat_1') => run.living.rats[id],
    heard: (sound) => run.transcript.filter((reply) => reply.sound === sound).map(textOf),
    company: () => hunt.view().room.visitors.map(({ kind }) => kind),
  };
}

/** The moment after a rat in the room has taken the first thing held, which must be the only candy. */
export function robbedHunt({ room = 'FOYER', holding, ...setup }) {
  for (let seed = 0; seed < 50; seed++) {
    const hunt = hauntedHunt({ room, holding, rats: { rat_1: room }, seed, ...setup });
    for (let second = 0; second < 25; second++) {
      hunt.wait(1);
      if (!hunt.has(holding[0])) return hunt;
    }
  }
  throw new Error('No rat stole anything');
}
