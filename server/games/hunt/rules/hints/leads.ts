/** Works out what stands between the player and an item, and three ever plainer ways to say it. */

import { askFeatures } from '../features/feature.ts';
import { type Container, type Door, type Item, lookUp } from '../house/content.ts';
import { allOf, piecesIn } from '../prose.ts';
import { isLockedUp, keyFor, type Puzzle, puzzlesAmong } from '../puzzles/locks.ts';
import type { Game } from '../run.ts';
import { roomOf, whereaboutsOf } from '../world/placing.ts';
import { isLocked, wayTo } from '../world/rooms.ts';

export interface Lead {
  /** Asking again about the same topic moves on a step. */
  topic: string;
  steps: readonly [nudge: string, clue: string, answer: string];
  roomsAway: number;
}

export function leadTo(game: Game, id: string): Lead | undefined {
  const { content, run } = game;
  const item = lookUp(content.items, id);
  const special = askFeatures(content, (feature) => feature.leadTo?.(game, item));
  if (special) return special;
  const place = run.places[id] ?? 'nowhere';
  const room = roomOf(content, place);
  if (!room) return undefined;
  const door = wayTo(game, room).find(({ door }) => isBarred(game, door))?.door;
  if (door) return leadTo(game, door.key);

  const container = [...content.containers.values()].find((box) => place === `container:${box.id}`);
  const lock = container && isLockedUp(run, container) ? container.lock : undefined;
  if (lock?.kind === 'key' && !keyFor(game, lock.key)) return leadTo(game, lock.key);
  const [puzzle] = puzzlesAmong(run, container ? [container] : []);
  if (puzzle && run.noticed.includes(puzzle.container.id)) return puzzleLead(game, puzzle);
  return placeLead(game, item, room, container);
}

function isBarred(game: Game, door: Door | undefined): boolean {
  return door !== undefined && isLocked(game.run, door) && !keyFor(game, door.key);
}

/** "Go north, up, then open trunk." Each deed is a button that walks there first. */
export function errand(
  game: Game,
  room: string,
  ...deeds: [command: string, label?: string][]
): string {
  const way = wayTo(game, room).map(({ direction }) => direction);
  const buttons = deeds.map(
    ([command, label = command]) => `[${label}|${[...way, command].join('. ')}]`,
  );
  return `${way.length > 0 ? `Go ${way.join(', ')}, then` : 'Right here,'} ${buttons.join(' or ')}.`;
}

function placeLead(game: Game, item: Item, room: string, container?: Container): Lead {
  const { content, run } = game;
  const command =
    container && !run.opened.includes(container.id)
      ? `${container.lid ? 'open' : 'search'} ${container.name}`
      : `take ${item.name}`;
  return {
    topic: `find:${item.id}`,
    roomsAway: wayTo(game, room).length,
    steps: [
      `You want the ${item.name}. It is ${whereaboutsOf(game, item.id)}.`,
      `Look for the ${item.name} in the ${lookUp(content.rooms, room).name}.`,
      errand(game, room, [command]),
    ],
  };
}

function puzzleLead(game: Game, { container, lock, secret }: Puzzle): Lead {
  const { content, run } = game;
  const sources = [...content.rooms.values()].flatMap((room) =>
    room.fixtures
      .filter(({ description }) => piecesIn(description).some(({ lock }) => lock === container.id))
      .map(({ id, name }) => ({ id, where: `the ${name} in the ${room.name}` })),
  );
  const unread = sources.filter(({ id }) => !run.noticed.includes(id));
  const places = (list: typeof sources): string => allOf(list.map(({ where }) => where));
  const command = `unlock ${container.name} with ${secret.answers[0]}`;
  return {
    topic: `solve:${container.id}`,
    roomsAway: wayTo(game, container.room).length,
    steps: [
      lock.nudge,
      unread.length > 0
        ? `For the ${container.name}, examine ${places(unread)}.`
        : `You have seen all that the ${container.name} needs. Think back to ${places(sources)}.`,
      errand(game, container.room, [command]),
    ],
  };
}
