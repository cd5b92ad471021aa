/** Works out what stands between the player and an item, and three ever plainer ways to say it. */

import { askFeatures } from '../features/feature.ts';
import { type Container, type Door, type Item, lookUp } from '../house/content.ts';
import { allOf, piecesIn } from '../prose.ts';
import { isLockedUp, keyFor, type Puzzle, puzzlesAmong } from '../puzzles/locks.ts';
import type { Lock } from '../puzzles/secrets.ts';
import { commandToOffer, commandToOpen } from '../puzzles/secrets.ts';
import type { Game } from '../run.ts';
import { isCarried } from '../world/items.ts';
import { roomOf, whereaboutsOf } from '../world/placing.ts';
import { isLocked, wayTo } from '../world/rooms.ts';

export interface Lead {
  /** Asking again about the same topic moves on a step. */
  topic: string;
  /** Usually a nudge, a clue, and a button with the answer. */
  steps: readonly string[];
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
  if (container && lock && 'verbs' in lock && run.noticed.includes(container.id)) {
    return isCarried(run, lock.key) ? offerLead(game, container, lock) : leadTo(game, lock.key);
  }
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

function offerLead(game: Game, container: Container, lock: Lock & { key: string }): Lead {
  const { items, rooms } = game.content;
  const item = lookUp(items, lock.key).name;
  return {
    topic: `solve:${container.id}`,
    roomsAway: wayTo(game, container.room).length,
    steps: [
      `You are carrying just the thing for the ${container.name}.`,
      `Take the ${item} to the ${container.name} in the ${lookUp(rooms, container.room).name}.`,
      errand(game, container.room, [commandToOffer(container.name, lock, item)]),
    ],
  };
}

function puzzleLead(game: Game, { container, lock, secret }: Puzzle): Lead {
  const { content, run } = game;
  const hasPiece = (text = ''): boolean => piecesIn(text).some(({ lock }) => lock === container.id);
  const sources = [...content.rooms.values()].flatMap((room) =>
    room.fixtures
      .filter(({ description, glow }) => hasPiece(description) || hasPiece(glow))
      .map(({ id, name, glow }) => {
        return {
          id,
          where: `the ${name} in the ${room.name}${hasPiece(glow) ? ', with the lights off' : ''}`,
        };
      }),
  );
  const unread = sources.filter(({ id }) => !run.noticed.includes(id));
  const places = (list: typeof sources): string => allOf(list.map(({ where }) => where));
  const command = commandToOpen(container.name, lock, secret.answers[0] ?? '');
  return {
    topic: `solve:${container.id}`,
    roomsAway: wayTo(game, container.room).length,
    steps: [
      lock.nudge,
      unread.length > 0
        ? `For the ${container.name}, examine ${places(unread)}.`
        : `You have seen all that the ${container.name} needs. Think back to ${places(sources)}.`,
      errand(game, container.room, [command, command.replaceAll('. ', ', ')]),
    ],
  };
}
