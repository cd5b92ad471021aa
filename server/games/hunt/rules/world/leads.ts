/** Works out what the player needs next, and three ever plainer ways to say it. */
import { actsAs } from '../costumes.ts';
import { askFeatures } from '../feature.ts';
import { type Container, type Door, type Item, lookUp } from '../house/content.ts';
import type { Lock } from '../house/locks.ts';
import { commandToOffer, commandToOpen } from '../house/locks.ts';
import { allOf, articleFor, piecesIn } from '../prose.ts';
import type { Game } from '../run.ts';
import { carryLimit, stillToFind } from '../world/items.ts';
import { isCarried } from './items.ts';
import { isLockedUp, keyFor, type Puzzle, puzzlesAmong } from './locks.ts';
import { roomOf, whereaboutsOf } from './placing.ts';
import { isLocked, wayTo } from './rooms.ts';

export interface Lead {
  /** Asking again about the same topic moves on a step. */
  topic: string;
  /** Usually a nudge, a clue, and a button with the answer. */
  steps: readonly string[];
  roomsAway: number;
}

/** A longer chain could break the limits of one line. */
const MAX_ERRAND_STEPS = 14;
const MAX_ERRAND_LENGTH = 200;

/**
 * By item, for the game of one hint. Many items lie behind the same keys, and one that is still
 * being worked out has no lead, since a thief can move a key behind its own lock.
 */
const leadsIn = new WeakMap<Game, Map<string, Lead | undefined>>();

/** A handle on the same run, good until the run changes. */
function remembering(game: Game): Game {
  const handle = { ...game };
  leadsIn.set(handle, new Map());
  return handle;
}

function leadTo(game: Game, id: string): Lead | undefined {
  const known = leadsIn.get(game);
  if (!known) return leadTo(remembering(game), id);
  if (!known.has(id)) {
    known.set(id, undefined);
    known.set(id, nextLeadTo(game, id));
  }
  return known.get(id);
}

function nextLeadTo(game: Game, id: string): Lead | undefined {
  const { content, run } = game;
  const item = lookUp(content.items, id);
  const special = askFeatures(content, (feature) => feature.leadTo?.(game, item));
  if (special) return special;
  const place = run.places[id] ?? 'nowhere';
  const room = roomOf(content, place);
  if (!room) return undefined;
  const container = place.startsWith('container:')
    ? content.containers.get(place.slice('container:'.length))
    : undefined;
  return leadPast(game, room, container) ?? placeLead(game, item, room, container);
}

/** For a lock that holds up something elsewhere. The nudge says how the two are connected. */
export function leadToUnlock(game: Game, container: Container, nudge: string): Lead {
  const { id, name, room } = container;
  return (
    leadPast(game, room, container) ?? {
      topic: `meet:${id}`,
      roomsAway: wayTo(game, room).length,
      steps: [
        nudge,
        `Have a look at the ${name} in the ${lookUp(game.content.rooms, room).name}.`,
        errand(game, room, [`examine ${name}`]),
      ],
    }
  );
}

/** The hints for a door on the way to the room, or for a lock that the player has met there. */
export function leadPast(game: Game, room: string, container?: Container): Lead | undefined {
  const { run } = game;
  const door = wayTo(game, room).find(({ door }) => isBarred(game, door))?.door;
  if (door) return leadTo(game, door.key);

  const lock = container && isLockedUp(run, container) ? container.lock : undefined;
  if (lock?.kind === 'key' && !keyFor(game, lock.key)) return leadTo(game, lock.key);
  if (container && lock && 'verbs' in lock && run.noticed.includes(container.id)) {
    return isCarried(run, lock.key) ? offerLead(game, container, lock) : leadTo(game, lock.key);
  }
  const [puzzle] = puzzlesAmong(run, container ? [container] : []);
  if (puzzle && run.noticed.includes(puzzle.container.id)) return puzzleLead(game, puzzle);
  return undefined;
}

function isBarred(game: Game, door: Door | undefined): boolean {
  if (actsAs(game.run, 'sheet-ghost')) return false;
  return door !== undefined && isLocked(game.run, door) && !keyFor(game, door.key);
}

/** "Go north, up, then open trunk." Each deed is a button that walks there first. */
export function errand(
  game: Game,
  room: string,
  ...deeds: [command: string, label?: string][]
): string {
  const { content, run } = game;
  const goal = { room, command: deeds[0]?.[0] };
  const detour = askFeatures(content, (feature) => feature.hintDetour?.(game, goal));
  const walk = (from: string, to: string): string[] =>
    wayTo(game, to, from).map(({ direction }) => direction);
  const outward = walk(run.room, detour?.room ?? room);
  const way = detour?.command ? [...outward, detour.command, ...walk(detour.room, room)] : outward;
  if (
    deeds.some(
      ([command]) =>
        way.length > MAX_ERRAND_STEPS || [...way, command].join('. ').length > MAX_ERRAND_LENGTH,
    )
  ) {
    const start = way.slice(0, MAX_ERRAND_STEPS);
    return `It is some way off. [Go ${start.join(', ')}|${start.join('. ')}], and ask again.`;
  }
  const buttons = deeds.map(
    ([command, label = command]) => `[${label}|${[...way, command].join('. ')}]`,
  );
  const first = `${outward.length > 0 ? 'Go' : 'First'} ${way.join(', ')}, then`;
  const lead = way.length > 0 ? first : 'Right here,';
  return `${lead} ${buttons.join(' or ')}.`;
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
  const command = commandToOpen(content.grammar, container.name, lock, secret.answers[0] ?? '');
  let clue = `You have seen all that the ${container.name} needs. Think back to ${places(sources)}.`;
  if (unread.length > 0) clue = `For the ${container.name}, examine ${places(unread)}.`;
  if (sources.length === 0) clue = `The answer begins with “${[...(secret.answers[0] ?? '')][0]}”.`;
  return {
    topic: `solve:${container.id}`,
    roomsAway: wayTo(game, container.room).length,
    steps: [
      lock.nudge,
      clue,
      errand(game, container.room, [command, command.replaceAll('. ', ', ')]),
    ],
  };
}

/** Within the most pressing goal, hints stay with a topic once begun, or take the nearest. */
export function bestLead(game: Game): Lead | undefined {
  const { content, run } = game;
  const items = [...content.items.values()];
  const now = remembering(game);
  const leadsTo = (ids: string[]): Lead[] => ids.flatMap((id) => leadTo(now, id) ?? []);
  const bags = carryLimit(game) === undefined ? [] : items.filter((item) => item.liftsCarryLimit);
  const goals = [
    ...content.features.map((feature) => leadsTo(feature.urgentItems?.(game) ?? [])),
    leadsTo(stillToFind(run)),
    leadsTo(bags.map(({ id }) => id)),
    leadsTo(items.filter(({ size }) => size).map(({ id }) => id)),
    eggLeads(game),
  ];
  const stepsGiven = ({ topic }: Lead): number => run.hintSteps[topic] ?? 0;
  return goals
    .find((leads) => leads.length > 0)
    ?.sort((a, b) => stepsGiven(b) - stepsGiven(a) || a.roomsAway - b.roomsAway)[0];
}

function eggLeads(game: Game): Lead[] {
  const { content, run } = game;
  const { egg } = content.house.words;
  return content.house.eggs
    .filter(({ id }) => !run.eggs.includes(id))
    .map(({ id, room, fixture, hint }) => ({
      topic: `egg:${id}`,
      roomsAway: wayTo(game, room).length,
      steps: [
        `There is ${articleFor(egg)} ${egg} in the ${lookUp(content.rooms, room).name}.`,
        `Have some fun with the ${fixture}.`,
        hint,
      ],
    }));
}
