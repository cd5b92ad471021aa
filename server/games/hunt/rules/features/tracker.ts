/**
 * A follower who plays “warmer, colder” with the nearest thing on the list. It leads as far as the
 * room and no further, so the clue still has to be read.
 */
import { z } from 'zod';
import { done, type Reaction } from '../actions/action.ts';
import { type Feature, settingsOf } from '../feature.ts';
import { type Container, type Item, lookUp } from '../house/content.ts';
import { line, linesSchema, wording } from '../house/lines.ts';
import { characterSchema } from '../house/things.ts';
import { piecesIn } from '../prose.ts';
import type { Game } from '../run.ts';
import { isListComplete, stillToFind } from '../world/items.ts';
import { isLockedUp } from '../world/locks.ts';
import { roomOf } from '../world/placing.ts';
import { waysFrom } from '../world/rooms.ts';
import { looseItemsInSight } from '../world/sight.ts';

const LINES = {
  warmer: 'The [{name}] perks up. Warmer!',
  colder: 'The [{name}] droops. Colder.',
  lukewarm: 'The [{name}] is at your heel, neither warm nor cold.',
  hot: 'The [{name}] is beside itself. Something on your [list|list] is in here!',
  inPlainSight: 'The [{name}] nudges the [{item}|take {item}], which is on your list.',
  hotForLock: 'The [{name}] is beside itself. Something in here will help with a lock.',
  trailEnds: 'The [{name}] has nothing left to find.',
};

type Mood = keyof typeof LINES;

export const trackerSettings = z.strictObject({
  character: characterSchema,
  /** By line: a drawing to use in place of the character's while that line holds. */
  pictures: z.partialRecord(z.enum(Object.keys(LINES) as Mood[]), z.string().min(1)).default({}),
  lines: linesSchema({ ...LINES, pointsWay: 'It points [{direction}|go {direction}].' }),
});

interface Goal {
  room: string;
  isForLock: boolean;
}

const askTheWay: Reaction = (game, { verb }) =>
  verb === 'askTracker' ? done(adviceOf(game)) : undefined;

export const tracker: Feature = {
  characters: (house) => ({ tracker: settingsOf(house, 'tracker').character }),
  verbs: {
    askTracker: {
      patterns: ['warm|warmer|cold|colder|hot', 'am i warm|warmer|cold|colder|hot|close|near'],
    },
  },
  reactions: [askTheWay],

  /** The room's description says the line. This only moves it on to its next wording. */
  arrive(game, _, isPassingThrough) {
    if (!isPassingThrough) line(game, moodOf(game));
    return undefined;
  },

  visitors(game) {
    const character = lookUp(game.content.characters, 'tracker');
    const mood = moodOf(game);
    const picture = settingsOf(game.content.house, 'tracker').pictures[mood] ?? character.picture;
    const presence = wording(game, mood, blanksOf(game));
    return [{ kind: 'tracker', thing: { ...character, picture }, presence, news: adviceOf(game) }];
  },
};

function moodOf(game: Game): Mood {
  const { room, previousRoom = room } = game.run;
  if (isListComplete(game.run)) return 'trailEnds';
  if (overlooked(game)) return 'inPlainSight';
  const goals = goalsOf(game);
  const inHere = goals.filter((goal) => goal.room === room);
  if (inHere.length > 0) return inHere.every(({ isForLock }) => isForLock) ? 'hotForLock' : 'hot';
  const now = shortestWay(game, room, goals).length;
  const before = shortestWay(game, previousRoom, goals).length;
  if (now === before) return 'lukewarm';
  return now < before ? 'warmer' : 'colder';
}

/** Finding a thing does not pick it up, which a young player soon forgets. */
function overlooked(game: Game): Item | undefined {
  return looseItemsInSight(game).find(({ id }) => stillToFind(game.run).includes(id));
}

function blanksOf(game: Game): { name: string; item: string } {
  const { name } = lookUp(game.content.characters, 'tracker');
  return { name, item: overlooked(game)?.name ?? '' };
}

/** For whoever asks: the first step of the way, or else how things stand. */
function adviceOf(game: Game): string {
  const [direction] = shortestWay(game, game.run.room, goalsOf(game));
  return direction
    ? wording(game, 'pointsWay', { direction })
    : wording(game, moodOf(game), blanksOf(game));
}

function shortestWay({ content }: Game, from: string, goals: Goal[]): string[] {
  const nearestFirst = [...waysFrom(content, from)];
  const [, way = []] = nearestFirst.find(([id]) => goals.some(({ room }) => room === id)) ?? [];
  return way.map(({ direction }) => direction);
}

/** A lock that the player has met would hold the trail for ever, so it goes on to what opens it. */
function goalsOf(game: Game): Goal[] {
  const { content, run } = game;
  return stillToFind(run).flatMap((id): Goal[] => {
    const place = run.places[id] ?? 'nowhere';
    const box = [...content.containers.values()].find(({ id }) => place === `container:${id}`);
    const isStuck = box && isLockedUp(run, box) && run.noticed.includes(box.id);
    const detours = isStuck ? roomsToOpen(game, box) : [];
    if (detours.length > 0) return detours.map((room) => ({ room, isForLock: true }));
    const room = roomOf(content, place);
    return room ? [{ room, isForLock: false }] : [];
  });
}

/** Where its key lies, or the clues to it that are still unread. */
function roomsToOpen({ content, run }: Game, { id, lock }: Container): string[] {
  if (lock && 'key' in lock) {
    const room = roomOf(content, run.places[lock.key] ?? 'nowhere');
    return room ? [room] : [];
  }
  return [...content.rooms.values()]
    .filter(({ fixtures }) =>
      fixtures.some(
        (thing) =>
          !run.noticed.includes(thing.id) &&
          piecesIn(`${thing.description} ${thing.glow ?? ''}`).some(({ lock }) => lock === id),
      ),
    )
    .map((room) => room.id);
}
