/** Somebody who goes everywhere with the player, and can be sent where the player cannot go. */
import { z } from 'zod';
import { type Command, done, type Reaction, type Response, refused } from '../actions/action.ts';
import { reveal } from '../actions/opening.ts';
import { type Feature, settingsOf } from '../feature.ts';
import { type Container, type Content, lookUp, missing, type Thing } from '../house/content.ts';
import { line, linesSchema, wording } from '../house/lines.ts';
import { characterSchema } from '../house/things.ts';
import { numberOf } from '../house/tuning.ts';
import { allOf, withArticle } from '../prose.ts';
import type { Game } from '../run.ts';
import { describeEmpty } from '../world/describe.ts';
import { itemsAt, move } from '../world/items.ts';
import { errand, leadPast, leadToUnlock } from '../world/leads.ts';
import { whereaboutsOf } from '../world/placing.ts';
import { wayTo } from '../world/rooms.ts';
import { containersInSight } from '../world/sight.ts';

const text = z.string().min(1);

const tripSchema = z.strictObject({
  /** Why the player cannot go there. */
  outOfReach: text,
  /** The journey, there and back. */
  text,
  /** The companion will not go until this container's lock is open, and says so. */
  fear: z.strictObject({ of: text, text }).optional(),
});

export const companionSettings = z.strictObject({
  character: characterSchema,
  /** By container: those that only the companion can get into. */
  trips: z.record(z.string(), tripSchema),
  /** By room: what is said of the companion there. */
  presence: z.record(z.string(), text).default({}),
  lines: linesSchema({
    companionHere: 'The [{name}] is at your heels.',
    fetched: 'You are handed {finds}.',
    wastedTrip: 'That trip cost you {seconds} seconds.',
    beenThere: 'The {name} has been there already.',
    doItYourself: 'The {name} points out that you can manage the {thing} yourself.',
    nowhereToSend: 'There is nowhere here that needs the {name}.',
  }),
});

const ID = 'companion';
const PLACING = 'to|in|into|inside|up|down|under|behind|through|on|onto|over|across|along|after';
const FETCHING = 'search|check|climb|try|open|fetch|get|explore';

/** The player's own ways of getting into something. */
const ATTEMPTS = [
  'search',
  'lookInside',
  'open',
  'unlock',
  'goThrough',
  'climb',
  'use',
  'put',
  'take',
];

const reach: Reaction = (game, command) => {
  const { verb, object, other } = command;
  const named = [object, other].filter((thing) => thing !== undefined);
  const isSending = ['put', 'use', 'throw'].includes(verb) && object?.id === ID;
  if (isSending) return send(game, command);

  const spot = named.find((thing) => tripTo(game.content, thing));
  const trip = spot && tripTo(game.content, spot);
  if (!spot || !trip || (object?.kind === 'item' && verb === 'take')) return undefined;
  const advice = `You could [send the ${nameIn(game.content)}|${commandFor(game.content, spot)}].`;
  const hasBeen = game.run.opened.includes(spot.id);
  if (verb === 'examine') return done(`${spot.description}\n${hasBeen ? '' : advice}`);
  if (![...ATTEMPTS, ...game.content.house.searchingVerbs].includes(verb)) return undefined;
  return refused(hasBeen ? say(game, 'beenThere') : `${trip.outOfReach} ${advice}`);
};

export const companion: Feature = {
  characters: (house) => ({ [ID]: settingsOf(house, 'companion').character }),
  verbs: {
    send: {
      patterns: [
        `send|lift|boost <other> ${PLACING} <object>`,
        `send|ask|tell|get|let|make <other> to ${FETCHING} <object>`,
        `send|ask|tell|get <other> to go|look|climb|run ${PLACING} <object>`,
        `let|make|have <other> ${FETCHING} <object>`,
        `send <other> ${PLACING}`,
        'send <other>',
      ],
    },
  },
  actions: { send },
  reactions: [reach],

  *check({ house, containers, rooms }) {
    const { trips, presence } = settingsOf(house, 'companion');
    for (const [id, { fear }] of Object.entries(trips)) {
      const path = ['features', 'companion', 'trips', id];
      yield* missing(containers, id, ...path);
      if (containers.get(id)?.lock) yield { path, message: 'a companion cannot open a lock' };
      if (fear && !containers.get(fear.of)?.lock) {
        yield { path, message: `there is no lock on "${fear.of}"` };
      }
    }
    for (const id of Object.keys(presence)) {
      yield* missing(rooms, id, 'features', 'companion', 'presence');
    }
  },

  visitors(game) {
    const { content, run } = game;
    const thing = lookUp(content.characters, ID);
    const particular = settingsOf(content.house, 'companion').presence[run.room];
    const presence = particular ?? wording(game, 'companionHere', { name: thing.name });
    return [{ kind: ID, thing, presence }];
  },

  leadTo(game, item) {
    const { content, run } = game;
    const spot = [...content.containers.values()].find(
      ({ id }) => run.places[item.id] === `container:${id}`,
    );
    const trip = spot && tripTo(content, spot);
    if (!spot || !trip) return undefined;
    if (trip.fear && !run.unlocked.includes(trip.fear.of)) {
      const dread = lookUp(content.containers, trip.fear.of);
      const nudge = `The ${nameIn(content)} could fetch the ${item.name}, but for the ${dread.name}.`;
      return leadToUnlock(game, dread, nudge);
    }
    return (
      leadPast(game, spot.room) ?? {
        topic: `find:${item.id}`,
        roomsAway: wayTo(game, spot.room).length,
        steps: [
          `You want the ${item.name}. It is ${whereaboutsOf(game, item.id)}.`,
          `That is a job for the ${nameIn(content)}, in the ${lookUp(content.rooms, spot.room).name}.`,
          errand(game, spot.room, [commandFor(content, spot)]),
        ],
      }
    );
  },

  wayInto(content, spot) {
    const trip = tripTo(content, spot);
    const after = trip?.fear && lookUp(content.containers, trip.fear.of);
    return trip && { after, command: commandFor(content, spot) };
  },
};

function send(game: Game, { object, other }: Command): Response {
  const { content, run } = game;
  const named = [object, other].filter((thing) => thing !== undefined);
  const [spot, third] = named.filter(({ id }) => id !== ID);
  if (third) return refused(`Only the ${nameIn(content)} runs errands.`);
  if (!spot) return askWhere(game);
  const trip = tripTo(content, spot);
  if (!trip || spot.kind !== 'container') return refused(say(game, 'doItYourself', spot));
  if (run.opened.includes(spot.id)) return refused(say(game, 'beenThere'));
  if (trip.fear && !run.unlocked.includes(trip.fear.of)) return refused(trip.fear.text);
  const outcome = bringBack(game, spot);
  return { ...outcome, text: `${trip.text}\n${outcome.text}`, sound: 'scurry' };
}

function bringBack(game: Game, spot: Container): Response {
  const { run } = game;
  const finds = itemsAt(game, `container:${spot.id}`);
  const effortSeconds = numberOf(game, 'searchSeconds');
  reveal(run, spot);
  if (finds.length === 0) {
    const seconds = effortSeconds + numberOf(game, 'blindSearchSeconds');
    const report = describeEmpty(spot);
    return {
      ...done(`${report} ${line(game, 'wastedTrip', { seconds })}`),
      effortSeconds: seconds,
      isPenalty: true,
    };
  }
  for (const { id } of finds) move(run, id, 'bag');
  const names = finds.map(({ name }) => withArticle(name).replace(name, `[${name}]`));
  const stories = finds.flatMap(({ replies }) => replies.take ?? []);
  const text = [line(game, 'fetched', { finds: allOf(names) }), ...stories].join('\n');
  return { ...done(text), effortSeconds };
}

function askWhere(game: Game): Response {
  const { content, run } = game;
  const choices = containersInSight(game)
    .filter((spot) => tripTo(content, spot) && !run.opened.includes(spot.id))
    .map((spot) => ({ label: spot.name, command: commandFor(content, spot) }));
  if (choices.length === 0) return refused(say(game, 'nowhereToSend'));
  return { outcome: 'question', text: 'Where to?', choices };
}

function say(
  game: Game,
  name: 'beenThere' | 'doItYourself' | 'nowhereToSend',
  thing?: Thing,
): string {
  return line(game, name, { name: nameIn(game.content), thing: thing?.name ?? '' });
}

function tripTo({ house }: Content, { id, kind }: Thing): z.infer<typeof tripSchema> | undefined {
  return kind === 'container' ? settingsOf(house, 'companion').trips[id] : undefined;
}

function nameIn({ characters }: Content): string {
  return lookUp(characters, ID).name;
}

function commandFor(content: Content, spot: Thing): string {
  return `send ${nameIn(content)} to ${spot.name}`;
}
