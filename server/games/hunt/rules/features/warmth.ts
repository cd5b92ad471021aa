/**
 * Cold rooms use up the player's warmth, and a fire gives it all back. It is spent by the step and
 * the search, never by the second, so that a trip can be counted out and reading is free.
 */

import { z } from 'zod';
import { done, type Reaction, type Response, refused } from '../actions/action.ts';
import { type Feature, settingsOf } from '../feature.ts';
import { type Content, type Exit, lookUp, missing, type Problems } from '../house/content.ts';
import { hasBeenSaid, line, linesSchema, wording } from '../house/lines.ts';
import { byDifficulty, count } from '../house/tuning.ts';
import type { Game } from '../run.ts';
import { isCarried } from '../world/items.ts';
import { errand } from '../world/leads.ts';
import { isIndoors, isLocked, waysFrom } from '../world/rooms.ts';

const text = z.string().min(1);

export const warmthSettings = z.strictObject({
  /** The rooms that have one. */
  fires: z.array(text).min(1),
  /** The rooms indoors that are as cold as those outside. */
  unheated: z.array(text).default([]),
  /** Entering a cold room takes one, and so does searching in it. */
  warmth: byDifficulty(z.int().positive()).prefault({ easy: 7, normal: 5, hard: 4, nightmare: 4 }),
  numbSearchSeconds: count.default(8),
  /** By item: the warmth that carrying it adds. */
  woollens: z.record(text, count).default({}),
  /** It holds one drink, as good as a fire, and is filled again in that room. */
  flask: z.strictObject({ item: text, filledIn: text }).optional(),
  /** By item: how it looks until it is carried to a fire, and what is said then. */
  frozen: z
    .record(text, z.strictObject({ description: text, picture: text.optional(), thaws: text }))
    .default({}),
  lines: linesSchema({
    coldRules: 'Each cold place that you enter or search takes a little of your [warmth|warm up].',
    nearlyNumb: 'You can hardly feel your fingers.',
    numb: 'Your fingers are numb. Until you [warm up|warm up], searches are slow and locks are beyond you.',
    numbSearch: 'Numb fingers made that {seconds} seconds slower.',
    fumble: 'Your fingers are too numb for that.',
    stillFrozen: 'The {item} is frozen solid.',
    warmed: 'The fire warms you through.',
    warmEnough: 'You are as warm as you can be.',
    drink: 'The drink warms you through.',
    flaskEmpty: 'It is empty. You can fill it in the {room}.',
    flaskFilled: 'You fill the {item} again.',
  }),
});

export const warmthState = {
  /** The warmth lost since the last fire or drink. */
  chill: count.default(0),
  thawed: z.array(z.string()).default(() => []),
  isFlaskEmpty: z.boolean().default(false),
};

const WARM_UP = 'warm up';
const DRINKING = ['taste', 'eat', 'use', 'open', 'warm'];

const drink: Reaction = (game, { verb, object, other }) => {
  const { content, run } = game;
  const { flask } = climateOf(content);
  const isMeant = object ? object.id === flask?.item : verb === 'taste';
  if (!flask || !isMeant || other || !DRINKING.includes(verb)) return undefined;
  if (!object && !isCarried(run, flask.item)) return undefined;
  if (run.living.isFlaskEmpty) {
    const room = lookUp(content.rooms, flask.filledIn).name;
    return refused(wording(game, 'flaskEmpty', { room }));
  }
  if (run.living.chill === 0) return refused(wording(game, 'warmEnough'));
  Object.assign(run.living, { chill: 0, isFlaskEmpty: true });
  return done(line(game, 'drink'));
};

const examineIce: Reaction = (game, { verb, object }) => {
  if (verb !== 'examine' || !object || !isFrozen(game, object.id)) return undefined;
  return done(climateOf(game.content).frozen[object.id]?.description ?? '');
};

export const warmth: Feature = {
  verbs: {
    warm: {
      patterns: [
        'warm|warmth|shiver|brr|brrr',
        'warm|thaw up|out|hands|fingers',
        'get|keep warm',
        'im cold|freezing|numb',
        'how warm|cold am i',
        'warm|thaw|melt|defrost|heat <object>',
        'warm|thaw|melt|defrost|heat <object> in|on|by|at|with <other>',
        'warm hands|fingers on|by|at <object>',
      ],
    },
  },
  actions: { warm: takeStock },
  reactions: [drink, examineIce],
  check: coldIsFair,

  arrive(game) {
    const { content, run } = game;
    const news = climateOf(content).fires.includes(run.room) ? warmAtFire(game) : cool(game);
    // Nobody who is being chased has time to hear about their fingers.
    return run.living.chase ? undefined : news;
  },

  searchToll(game) {
    if (warmthLeft(game) > 0) return { text: cool(game) ?? '', seconds: 0 };
    const seconds = climateOf(game.content).numbSearchSeconds;
    return { text: line(game, 'numbSearch', { seconds }), seconds };
  },

  fumble(game, { item, needsHands }) {
    if (item && isFrozen(game, item)) {
      const { name } = lookUp(game.content.items, item);
      return refused(`${wording(game, 'stillFrozen', { item: name })} ${wayToFire(game)}`);
    }
    if (!needsHands || warmthLeft(game) > 0) return undefined;
    return refused(`${line(game, 'fumble')} ${remedy(game)}`);
  },

  urgentLead(game) {
    const [ice] = iceCarried(game);
    if (!ice && warmthLeft(game) > 0) return undefined;
    const advice = ice
      ? `The ${lookUp(game.content.items, ice).name} has to thaw. ${wayToFire(game)}`
      : `Your fingers come first. ${remedy(game)}`;
    return { topic: 'warmth', roomsAway: 0, steps: [advice] };
  },

  show(game, view) {
    const { frozen } = climateOf(game.content);
    view.warmth = {
      left: warmthLeft(game),
      of: fullWarmth(game),
      isCarryingIce: iceCarried(game).length > 0,
      command: WARM_UP,
    };
    for (const thing of [...view.inventory, ...view.room.things]) {
      if (isFrozen(game, thing.id)) thing.picture = frozen[thing.id]?.picture ?? thing.picture;
    }
  },

  reflex(content, { warmth, room, map }) {
    if (!warmth || (warmth.left > 0 && !warmth.isCarryingIce)) return undefined;
    const isOpen = ({ door, to }: Exit): boolean => !door || map.some(({ id }) => id === to);
    const fire = nearestFire(content, room.id, isOpen);
    return fire ? { room: fire } : undefined;
  },
};

function climateOf({ house }: Content): z.infer<typeof warmthSettings> {
  return settingsOf(house, 'warmth');
}

function isCold(content: Content, room: string): boolean {
  const { fires, unheated } = climateOf(content);
  return !fires.includes(room) && (!isIndoors(content, room) || unheated.includes(room));
}

function fullWarmth({ content, run }: Game): number {
  const { warmth, woollens } = climateOf(content);
  return Object.entries(woollens)
    .filter(([id]) => isCarried(run, id))
    .reduce((sum, [, extra]) => sum + extra, warmth[run.difficulty]);
}

function warmthLeft(game: Game): number {
  return Math.max(fullWarmth(game) - game.run.living.chill, 0);
}

function isFrozen({ content, run }: Game, item: string): boolean {
  return Object.hasOwn(climateOf(content).frozen, item) && !run.living.thawed.includes(item);
}

function iceCarried(game: Game): string[] {
  return Object.keys(climateOf(game.content).frozen).filter(
    (id) => isCarried(game.run, id) && isFrozen(game, id),
  );
}

/** The gauge shows the rest, so this speaks only the first time and for the last two. */
function cool(game: Game): string | undefined {
  if (!isCold(game.content, game.run.room) || warmthLeft(game) === 0) return undefined;
  game.run.living.chill++;
  if (warmthLeft(game) === 0) return line(game, 'numb');
  if (!hasBeenSaid(game, 'coldRules')) return line(game, 'coldRules');
  return warmthLeft(game) === 1 ? line(game, 'nearlyNumb') : undefined;
}

function warmAtFire(game: Game): string | undefined {
  const { content, run } = game;
  const { flask, frozen } = climateOf(content);
  const ice = iceCarried(game);
  const news = [
    ...(run.living.chill > 0 ? [line(game, 'warmed')] : []),
    ...ice.map((id) => frozen[id]?.thaws),
  ];
  run.living.chill = 0;
  run.living.thawed.push(...ice);
  if (flask?.filledIn === run.room && run.living.isFlaskEmpty && isCarried(run, flask.item)) {
    run.living.isFlaskEmpty = false;
    news.push(line(game, 'flaskFilled', { item: lookUp(content.items, flask.item).name }));
  }
  return news.join(' ') || undefined;
}

function takeStock(game: Game): Response {
  if (iceCarried(game).length > 0) return done(`${gauge(game)} ${wayToFire(game)}`);
  if (game.run.living.chill === 0) return done(wording(game, 'warmEnough'));
  return done(`${gauge(game)} ${remedy(game)}`);
}

function gauge(game: Game): string {
  return `Your warmth is ${warmthLeft(game)} of ${fullWarmth(game)}.`;
}

function remedy(game: Game): string {
  const { content, run } = game;
  const { flask } = climateOf(content);
  if (!flask || run.living.isFlaskEmpty || !isCarried(run, flask.item)) return wayToFire(game);
  const { name } = lookUp(content.items, flask.item);
  return `You could [drink from the ${name}|drink ${name}]. ${wayToFire(game)}`;
}

function wayToFire(game: Game): string {
  const { content, run } = game;
  const fire = nearestFire(content, run.room, ({ door }) => !isLocked(run, door));
  if (!fire) return '';
  const { name } = lookUp(content.rooms, fire);
  return `The nearest fire is in the ${name}. ${errand(game, fire, [WARM_UP])}`;
}

function nearestFire(
  content: Content,
  from: string,
  canPass: (exit: Exit) => boolean,
): string | undefined {
  const ways = [...waysFrom(content, from, canPass)].filter(([room]) =>
    climateOf(content).fires.includes(room),
  );
  return ways.sort(([, a], [, b]) => a.length - b.length)[0]?.[0];
}

/** Nobody may be left numb with no fire to go to, or arrive numb however they plan. */
function* coldIsFair(content: Content): Problems {
  const { house, rooms, items, containers } = content;
  const { fires, unheated, warmth, woollens, flask, frozen } = climateOf(content);
  const path = ['features', 'warmth'];
  for (const room of [...fires, ...unheated]) yield* missing(rooms, room, ...path);
  for (const item of [...Object.keys({ ...woollens, ...frozen }), ...(flask ? [flask.item] : [])]) {
    yield* missing(items, item, ...path);
  }
  if (flask) yield* missing(new Set(fires), flask.filledIn, ...path, 'flask', 'filledIn');
  if (!nearestFire(content, house.startRoom, ({ door }) => !door)) {
    yield { path: [...path, 'fires'], message: 'one must be reached without a key' };
    return;
  }

  const least = Math.min(...Object.values(warmth));
  for (const room of rooms.keys()) {
    const fire = nearestFire(content, room, () => true);
    const way = (fire && waysFrom(content, fire).get(room)) || [];
    if (way.filter(({ to }) => isCold(content, to)).length >= least) {
      yield { path: ['rooms', room], message: 'it is too far from a fire to reach warm' };
    }
  }
  for (const { id, start, size } of items.values()) {
    if (!Object.hasOwn(frozen, id)) continue;
    const places = [start].flat().map((place) => place.replace(/^\w+:/, ''));
    const isByFire = places.some((place) => fires.includes(containers.get(place)?.room ?? place));
    if (size || isByFire) {
      yield { path: [...path, 'frozen', id], message: 'it cannot be treasure, or start by a fire' };
    }
  }
}
