/** The same rooms at two times. A clock leads between them, and what is done then changes now. */
import { z } from 'zod';
import type { Reaction } from '../actions/action.ts';
import { follow } from '../actions/moving.ts';
import { type Feature, settingsOf } from '../feature.ts';
import { type Content, lookUp, missing } from '../house/content.ts';
import { line, linesSchema } from '../house/lines.ts';
import type { Game } from '../run.ts';
import { leadToUnlock } from '../world/leads.ts';
import { here } from '../world/rooms.ts';

const text = z.string().min(1);

const pairSchema = z.strictObject({
  past: text,
  present: text,
  /** The fixture, in both rooms, that is wound to go from one to the other. */
  clock: text,
});

const consequenceSchema = z.strictObject({
  /** The container whose lock, once opened, brings it about. */
  cause: text,
  room: text,
  /** The room's description afterwards. */
  description: text,
  /** The names of the fixtures that are there only afterwards, and only before. */
  appear: z.array(text).min(1),
  vanish: z.array(text).default([]),
  /** The layer of the room's picture that shows it. */
  picture: text.optional(),
  /** The first hint. */
  nudge: text,
});

type Consequence = z.infer<typeof consequenceSchema>;

export const erasSettings = z.strictObject({
  pairs: z.array(pairSchema).min(1),
  /** At most one to a room. */
  consequences: z.array(consequenceSchema).default([]),
  lines: linesSchema({
    toPast: 'You wind the {clock}, and the years run backwards.',
    toPresent: 'You wind the {clock}, and the years catch up.',
  }),
});

const TIME_DIRECTIONS = ['earlier', 'later'];
const WINDING_VERBS = ['turn', 'windUp', 'use', 'tie'];

const wind: Reaction = (game, { verb, object }) => {
  const isClock = object !== undefined && object.name === pairAt(game)?.clock;
  if (!isClock || !WINDING_VERBS.includes(verb)) return undefined;
  const route = here(game).exits.filter(({ direction }) => TIME_DIRECTIONS.includes(direction));
  return { ...follow(game, route, 'walk'), sound: 'click' };
};

export const eras: Feature = {
  verbs: {
    windUp: {
      reply: 'There is nothing to wind on the {object}.',
      futile: true,
      patterns: [
        'wind|turn up|back|forward <object>',
        'wind|turn <object> up|back|forward|forwards|backwards',
      ],
    },
  },
  reactions: [wind],

  exits: (house) =>
    settingsOf(house, 'eras').pairs.flatMap(({ past, present }) => [
      { from: present, direction: 'earlier', to: past },
      { from: past, direction: 'later', to: present },
    ]),

  *check({ house, rooms, containers }) {
    const { pairs, consequences } = settingsOf(house, 'eras');
    const fixturesOf = (room: string) => new Set(rooms.get(room)?.fixtures.map(({ name }) => name));
    for (const [index, { past, present, clock }] of pairs.entries()) {
      for (const room of [past, present]) {
        yield* missing(fixturesOf(room), clock, 'features', 'eras', 'pairs', index, 'clock');
      }
    }
    for (const [index, { cause, room, appear, vanish }] of consequences.entries()) {
      const path = ['features', 'eras', 'consequences', index];
      if (!containers.get(cause)?.lock) yield { path, message: `there is no lock on "${cause}"` };
      for (const name of [...appear, ...vanish]) yield* missing(fixturesOf(room), name, ...path);
    }
  },

  arrive(game) {
    const { room, previousRoom } = game.run;
    const pair = pairAt(game);
    if (!pair || (previousRoom !== pair.past && previousRoom !== pair.present)) return undefined;
    return line(game, room === pair.past ? 'toPast' : 'toPresent', { clock: pair.clock });
  },

  conceals(game, { name }) {
    const consequence = consequenceIn(game.content, game.run.room);
    if (!consequence) return false;
    return (hasHappened(game, consequence) ? consequence.vanish : consequence.appear).includes(
      name,
    );
  },

  describe: (game) => changeHere(game)?.description,

  leadTo(game, { id }) {
    const { content, run } = game;
    const spot = [...content.containers.values()].find(
      (container) => run.places[id] === `container:${container.id}`,
    );
    const consequence = spot && consequenceIn(content, spot.room);
    if (!consequence?.appear.includes(spot?.name ?? '') || hasHappened(game, consequence))
      return undefined;
    return leadToUnlock(game, lookUp(content.containers, consequence.cause), consequence.nudge);
  },

  wayInto(content, { room, name }) {
    const consequence = consequenceIn(content, room);
    if (!consequence?.appear.includes(name)) return undefined;
    return { after: lookUp(content.containers, consequence.cause) };
  },

  show(game, view) {
    const picture = changeHere(game)?.picture;
    if (picture && !game.run.paused) view.room.changes.unshift(picture);
    // A plan has no direction in which to draw these.
    for (const room of view.map) {
      room.doors = room.doors.filter(({ direction }) => !TIME_DIRECTIONS.includes(direction));
    }
  },
};

function pairAt({ content, run }: Game): z.infer<typeof pairSchema> | undefined {
  const { pairs } = settingsOf(content.house, 'eras');
  return pairs.find(({ past, present }) => run.room === past || run.room === present);
}

function consequenceIn({ house }: Content, room: string): Consequence | undefined {
  return settingsOf(house, 'eras').consequences.find((consequence) => consequence.room === room);
}

function hasHappened({ run }: Game, { cause }: Consequence): boolean {
  return run.unlocked.includes(cause);
}

function changeHere(game: Game): Consequence | undefined {
  const consequence = consequenceIn(game.content, game.run.room);
  return consequence && hasHappened(game, consequence) ? consequence : undefined;
}
