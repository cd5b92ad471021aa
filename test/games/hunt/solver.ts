import { newHunt } from './support.ts';

const isKey = ({ label }) => label.endsWith(' key');

/**
 * Yields commands until the run ends, knowing only what `look()`, the view, shows.
 * It goes home once the list is complete, unless it is after `everything`.
 */
export function* solve(look, { everything = false } = {}) {
  const ransacked = new Set();
  const leftBehind = new Set();
  const triedWithKeys = new Map();
  let keysFound = 0;

  function* collect() {
    const { room, list } = look();
    for (const item of room.things.filter(({ kind }) => kind === 'item')) {
      const { carryLimit, inventory } = look();
      const isNeeded =
        isKey(item) || item.id === 'pillowcase' || list.some(({ id }) => id === item.id);
      if (isKey(item)) keysFound++;
      if (isNeeded || (everything && !carryLimit)) yield item.command;
      else if (everything && inventory.length < 6) yield item.command;
      else if (everything) leftBehind.add(room.name);
    }
  }

  function nextDoor() {
    const { map } = look();
    const doors = map
      .toReversed()
      .flatMap((room) => room.doors.filter(({ to }) => !to).map((door) => ({ room, ...door })))
      .filter(({ room, direction }) => triedWithKeys.get(room.id + direction) !== keysFound);
    return doors.find(({ room }) => room.here) ?? doors[0];
  }

  while (!look().ending) {
    const { room, list } = look();
    const door = nextDoor();
    if (!everything && list.every(({ found }) => found)) yield 'go home';
    else if (!ransacked.has(room.id)) {
      ransacked.add(room.id);
      for (const { command } of room.things.filter(({ kind }) => kind === 'fixture')) yield command;
      yield* collect();
    } else if (door) {
      triedWithKeys.set(door.room.id + door.direction, keysFound);
      if (door.locked && !look().inventory.some(isKey)) continue;
      if (!door.room.here) yield `go to ${door.room.name}`;
      yield `go ${door.direction}`;
    } else {
      const [name] = leftBehind;
      if (!name) throw new Error(`The solver is stuck in ${room.id}`);
      leftBehind.delete(name);
      yield `go to ${name}`;
      yield 'take all';
    }
  }
}

/** Lets the solver play a hunt, to its end or `until` the view satisfies it. Returns what it typed. */
export function playOut(hunt, { secondsPerCommand = 0, until = () => false, ...goal } = {}) {
  const typed = [];
  for (const command of solve(hunt.view, goal)) {
    hunt.wait(secondsPerCommand);
    hunt.type(command);
    typed.push(command);
    if (until(hunt.view())) break;
  }
  return typed;
}

/** Commands that win the run with this seed, ending with the one that ends it. */
export function winningCommands(seed, difficulty = 'normal') {
  return playOut(newHunt({ seed, difficulty }));
}
