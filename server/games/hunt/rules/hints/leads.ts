/** Works out what stands between the player and an item, and three ever plainer ways to say it. */

import { type Container, type Door, type Exit, type Item, lookUp } from '../content/content.ts';
import { type Rat, thiefOf } from '../living/rats.ts';
import { allOf, piecesIn } from '../prose.ts';
import { isLockedUp, keyFor, type Puzzle, puzzlesAmong } from '../puzzles/locks.ts';
import type { Game } from '../run.ts';
import { isLocked } from '../world/house.ts';
import { roomOf } from '../world/placing.ts';
import { waysFrom } from '../world/ways.ts';
import { whereaboutsOf } from '../world/whereabouts.ts';

export interface Lead {
  /** Asking again about the same topic moves on a step. */
  topic: string;
  steps: readonly [nudge: string, clue: string, answer: string];
  roomsAway: number;
}

export function leadTo(game: Game, id: string): Lead | undefined {
  const { content, run } = game;
  const thief = thiefOf(game, id);
  if (thief) return thiefLead(game, lookUp(content.items, id), thief);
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
  return placeLead(game, lookUp(content.items, id), room, container);
}

function isBarred(game: Game, door: Door | undefined): boolean {
  return door !== undefined && isLocked(game.run, door) && !keyFor(game, door.key);
}

/** The shortest way, whether or not the player knows it or can open its doors. */
export function wayTo({ content, run }: Game, goal: string): Exit[] {
  return waysFrom(content, run.room).get(goal) ?? [];
}

/** "Go north, up, then open trunk." Each deed is a button that walks there first. */
function errand(game: Game, room: string, ...deeds: [command: string, label?: string][]): string {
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

function thiefLead(game: Game, item: Item, { thing, state }: Rat): Lead {
  return {
    topic: `chase:${item.id}`,
    roomsAway: wayTo(game, state.room).length,
    steps: [
      `You want the ${item.name} back. It is ${whereaboutsOf(game, item.id)}.`,
      `The ${thing.name} has the ${item.name} in the ${lookUp(game.content.rooms, state.room).name}, for now.`,
      errand(
        game,
        state.room,
        [`scare ${thing.name}`, 'scare the rat'],
        ['trade', 'offer it a swap'],
      ),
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
