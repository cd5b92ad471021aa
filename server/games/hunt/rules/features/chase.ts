/** Completing the list wakes the house, and the hunt is won only by getting back to its start. */

import { z } from 'zod';
import { shuffled } from '../../../kit/random.ts';
import { done, type Reaction, type Response } from '../actions/action.ts';
import { follow, goHome } from '../actions/moving.ts';
import { actsAs } from '../costumes.ts';
import type { Feature } from '../feature.ts';
import { settingsOf } from '../feature.ts';
import type { Exit } from '../house/content.ts';
import { lookUp } from '../house/content.ts';
import { line, linesSchema, timeCost, wording } from '../house/lines.ts';
import { characterSchema } from '../house/things.ts';
import { byDifficulty, count, moment, seconds } from '../house/tuning.ts';
import { capitalised, plainTextOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { carriedTreasure, isListComplete, move, pointsFor } from '../world/items.ts';
import { isIndoors, isLocked, waysFrom } from '../world/rooms.ts';

const text = z.string().min(1);

/** Each way past an obstacle, and the verb that a player's word for it is read as. */
const DODGES = { jump: 'jump', duck: 'hide', shout: 'shout' } as const;
const dodgeSchema = z.enum(['jump', 'duck', 'shout']);

export const obstacleSchema = z.strictObject({
  /** It must tell a reader which dodge will work. */
  text,
  dodge: dodgeSchema,
  passed: text,
  failed: text,
});

export const chaseSettings = z.strictObject({
  character: characterSchema,
  obstacles: z.array(obstacleSchema).default([]),
  /** How many of them one escape meets, at most. */
  obstacleCount: byDifficulty(count).prefault({ easy: 1, normal: 2, hard: 3, nightmare: 3 }),
  headStartSeconds: byDifficulty(seconds).prefault({
    easy: 50,
    normal: 28,
    hard: 20,
    nightmare: 16,
  }),
  /** Gained for each room nearer to the start. */
  secondsPerRoom: count.default(4),
  stumbleSeconds: count.default(6),
  caughtSeconds: count.default(20),
  getawayPoints: count.default(200),
  lines: linesSchema({
    wakes: 'Something stirs. The [{name}] knows what you have, and is coming.',
    chaseNear: 'The [{name}] is right behind you!',
    caught: 'The {name} catches you, has a good deal to say, and lets you go.',
    escaped: 'You are out, and the {name} comes no further.',
  }),
});

export const chaseState = {
  /** Present once the house is awake. */
  chase: z
    .object({
      catchesAtMs: moment,
      wasCaught: z.boolean(),
      /** The fewest rooms from the start that the player has been. */
      roomsToGo: count,
      /** Those still to come, by their places in the house's list. */
      obstacles: z.array(count),
      /** A room has to be crossed between one obstacle and the next. */
      way: z.enum(['clear', 'threatened', 'blocked']),
    })
    .optional(),
};

/** How long before the catch the pursuer comes into sight. */
const NEAR_MS = 8000;

const dodge: Reaction = (game, { verb }) => {
  const { chase } = game.run.living;
  const obstacle = obstacleInTheWay(game);
  if (!chase || !obstacle || !Object.values<string>(DODGES).includes(verb)) return undefined;
  if (DODGES[obstacle.dodge] !== verb) {
    const effortSeconds = settingsOf(game.content.house, 'chase').stumbleSeconds;
    return {
      ...askHow(`${obstacle.failed} ${timeCost(game, effortSeconds)}`.trim()),
      isPenalty: true,
      effortSeconds,
    };
  }
  chase.obstacles.shift();
  chase.way = 'clear';
  return done(`${obstacle.passed} [Keep running|go home]!`);
};

/** With a pursuer behind, a bare “run” can mean only one way. */
const flee: Reaction = (game, { verb, direction, room }) =>
  verb === 'run' && !direction && !room && isEscaping(game)
    ? follow(game, wayOut(game), 'run')
    : undefined;

export const chase: Feature = {
  characters: (house) => ({ pursuer: settingsOf(house, 'chase').character }),
  reactions: [dodge, flee],
  onListComplete: wake,
  withholdsWin: ({ content, run }) => run.room !== content.house.startRoom,

  actions: {
    goHome: (game) => (isEscaping(game) ? follow(game, wayOut(game), 'run') : goHome(game)),
  },

  tick(game) {
    const { chase } = game.run.living;
    if (!chase || chase.wasCaught || game.run.untimed) return;
    const leadMs = chase.catchesAtMs - game.run.elapsedMs;
    if (leadMs === NEAR_MS) announce(game, line(game, 'chaseNear', blanksOf(game)), 'warning');
    if (leadMs <= 0) catchPlayer(game);
  },

  barrier(game) {
    const { chase } = game.run.living;
    if (chase?.way === 'threatened' && chase.obstacles.length > 0) chase.way = 'blocked';
    const obstacle = obstacleInTheWay(game);
    return obstacle && askHow(obstacle.text);
  },

  arrive(game) {
    const { content, run } = game;
    const { chase } = run.living;
    if (!chase) return undefined;
    const roomsToGo = wayOut(game).length;
    if (roomsToGo === 0 && isListComplete(run)) {
      run.ended = 'home';
      return line(game, 'escaped', blanksOf(game));
    }
    const gained = Math.max(chase.roomsToGo - roomsToGo, 0);
    chase.catchesAtMs += gained * settingsOf(content.house, 'chase').secondsPerRoom * 1000;
    chase.roomsToGo -= gained;
    chase.way = isIndoors(content, run.room) ? 'threatened' : 'clear';
    return undefined;
  },

  visitors(game) {
    const { living, elapsedMs, untimed } = game.run;
    const { chase } = living;
    if (!chase || chase.wasCaught || untimed || chase.catchesAtMs - elapsedMs > NEAR_MS) return [];
    const thing = lookUp(game.content.characters, 'pursuer');
    const presence = wording(game, 'chaseNear', blanksOf(game));
    return [{ kind: 'pursuer', thing, presence, isThreat: true, glows: true }];
  },

  scoreLines({ content, run }) {
    const { getawayPoints } = settingsOf(content.house, 'chase');
    return [{ label: 'Clean getaway', points: run.living.chase?.wasCaught ? 0 : getawayPoints }];
  },

  urgentLead(game) {
    if (!isEscaping(game)) return undefined;
    const { dodge } = obstacleInTheWay(game) ?? {};
    const advice = dodge
      ? `[${capitalised(dodge)}|${dodge}]!`
      : 'No time for hints. [Run|go home]!';
    return { topic: 'escape', roomsAway: 0, steps: [advice] };
  },

  show(game, view) {
    view.isEscaping = !game.run.ended && isEscaping(game);
    const [only, second] = view.choices;
    if (view.isEscaping && only?.command === 'go home' && !second) only.label = 'Run for it';
  },

  reflex({ house }, { room, isEscaping, transcript }) {
    if (!isEscaping) return undefined;
    const last = transcript.findLast(({ outcome }) => outcome !== 'event');
    const said = last?.outcome === 'question' ? plainTextOf(last) : '';
    const met = settingsOf(house, 'chase').obstacles.find(({ text }) => said.includes(text));
    return { room: room.id, command: met?.dodge ?? 'go home' };
  },
};

function wake(game: Game): string {
  const { content, run } = game;
  const { obstacles, obstacleCount, headStartSeconds } = settingsOf(content.house, 'chase');
  const way = wayOut(game);
  const isHeard = actsAs(run, 'pirate');
  const headStart = Math.ceil(headStartSeconds[run.difficulty] * (isHeard ? 2 / 3 : 1));
  run.living.chase = {
    catchesAtMs: (Math.ceil(run.elapsedMs / 1000) + headStart) * 1000,
    wasCaught: false,
    roomsToGo: way.length,
    obstacles: shuffled(run.living.random, [...obstacles.keys()]).slice(
      0,
      obstacleCount[run.difficulty],
    ),
    way: isIndoors(content, run.room) ? 'threatened' : 'clear',
  };
  const { name } = lookUp(content.rooms, content.house.startRoom);
  const advice = way.length > 0 ? `[Run for the ${name}|go home]!` : '[Go home|go home], quickly!';
  const thump = isHeard ? ' It has heard your peg leg, and is already on its way.' : '';
  return `${line(game, 'wakes', blanksOf(game))}${thump}\n${advice}`;
}

/** It takes the best thing that is not on the list, and some time, and is then satisfied. */
function catchPlayer(game: Game): void {
  const { content, run } = game;
  const { caughtSeconds } = settingsOf(content.house, 'chase');
  const [toll] = carriedTreasure(game)
    .filter(({ id }) => !run.list.includes(id))
    .sort((a, b) => pointsFor(game, b) - pointsFor(game, a));
  if (toll) move(run, toll.id, 'gone');
  run.allowedMs = Math.max(run.allowedMs - caughtSeconds * 1000, 0);
  Object.assign(run.living.chase ?? {}, { wasCaught: true, obstacles: [], way: 'clear' });
  delete run.memory.question;
  const cost = `That cost you ${caughtSeconds} seconds${toll ? ` and your ${toll.name}` : ''}.`;
  announce(
    game,
    `${line(game, 'caught', blanksOf(game))}\n${cost} [Get out|go home] while you can.`,
    'steal',
  );
}

function isEscaping({ content, run }: Game): boolean {
  return (
    run.living.chase !== undefined && isListComplete(run) && run.room !== content.house.startRoom
  );
}

function wayOut({ content, run }: Game): Exit[] {
  const ways = waysFrom(content, run.room, ({ door }) => !isLocked(run, door));
  return ways.get(content.house.startRoom) ?? [];
}

function obstacleInTheWay({ content, run }: Game): z.infer<typeof obstacleSchema> | undefined {
  const { way, obstacles: [next] = [] } = run.living.chase ?? {};
  if (way !== 'blocked' || next === undefined) return undefined;
  return settingsOf(content.house, 'chase').obstacles[next];
}

function askHow(text: string): Response {
  const choices = dodgeSchema.options.map((command) => ({ label: capitalised(command), command }));
  return { outcome: 'question', text, choices };
}

function blanksOf({ content }: Game): { name: string } {
  return { name: lookUp(content.characters, 'pursuer').name };
}
