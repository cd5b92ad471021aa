/** Now and then a gust slams a door of the player's room, and holds it for a few seconds. */
import { z } from 'zod';
import { integer, pick } from '../../../kit/random.ts';
import { done, type Reaction, type Response, refused } from '../actions/action.ts';
import { type Feature, settingsOf } from '../feature.ts';
import type { Exit } from '../house/content.ts';
import { line, linesSchema } from '../house/lines.ts';
import { moment, rangeOf, seconds } from '../house/tuning.ts';
import type { Game, Run } from '../run.ts';
import { announce } from '../transcript.ts';
import { here, isIndoors, isLocked } from '../world/rooms.ts';

export const windSettings = z.strictObject({
  everySeconds: rangeOf(seconds).default([190, 290]),
  holdSeconds: rangeOf(seconds.max(15)).default([8, 15]),
  lines: linesSchema({
    gust: 'A gust slams the {direction} door, and holds it shut.',
    gustEnds: 'The wind drops, and the {direction} door swings open.',
  }),
});

export const windState = {
  gustAtMs: moment.default(0),
  heldDoor: z.object({ between: z.array(z.string()), untilMs: moment }).optional(),
};

const waitOutWind: Reaction = (game, { verb, object }) => {
  const exit = here(game).exits.find(({ to }) => secondsHeld(game.run, to) > 0);
  if (!exit) return undefined;
  if (verb === 'open' && object && object === exit.door) return barrier(game, exit);
  if (verb !== 'wait') return undefined;
  const effortSeconds = secondsHeld(game.run, exit.to);
  return { ...done('You wait for the wind to run out of breath.'), effortSeconds };
};

export const wind: Feature = {
  start: scheduleGust,
  tick(game) {
    const { living, elapsedMs } = game.run;
    if (living.heldDoor && living.heldDoor.untilMs <= elapsedMs) releaseDoor(game);
    else if (!living.heldDoor && !living.chase && living.gustAtMs <= elapsedMs) slamDoor(game);
  },
  reactions: [waitOutWind],
  barrier,
  show(game, { room }) {
    for (const { direction, to } of here(game).exits) {
      const exit = room.exits.find((exit) => exit.direction === direction);
      if (exit) exit.held = secondsHeld(game.run, to) > 0;
    }
  },
  reflex(_, { room, transcript }) {
    const wasStopped = transcript.findLast(({ outcome }) => outcome !== 'event')?.sound === 'wind';
    const isHeld = room.exits.some(({ held }) => held);
    return wasStopped && isHeld ? { room: room.id, command: 'wait' } : undefined;
  },
};

/** How much longer the wind will hold the door from here to a room: 0 if it is not holding it. */
function secondsHeld({ living, elapsedMs, room }: Run, to: string): number {
  const { between = [], untilMs = 0 } = living.heldDoor ?? {};
  const isThisDoor = between.includes(room) && between.includes(to);
  return isThisDoor ? Math.ceil((untilMs - elapsedMs) / 1000) : 0;
}

function barrier({ run }: Game, { to, direction }: Exit): Response | undefined {
  const seconds = secondsHeld(run, to);
  if (seconds <= 0) return undefined;
  const more = `${seconds} more ${seconds === 1 ? 'second' : 'seconds'}`;
  const text = `The wind is holding the ${direction} door shut. Give it ${more}, or [wait it out|wait].`;
  return { ...refused(text), sound: 'wind' };
}

function scheduleGust({ content, run }: Game): void {
  const { everySeconds } = settingsOf(content.house, 'wind');
  run.living.gustAtMs = run.elapsedMs + integer(run.living.random, ...everySeconds) * 1000;
}

/** A gust that finds no door to slam, as on the street or the stairs, blows over. */
function slamDoor(game: Game): void {
  const { content, run } = game;
  const { living } = run;
  scheduleGust(game);
  const doorways = here(game).exits.filter(
    ({ to, door, direction }) =>
      direction !== 'up' &&
      direction !== 'down' &&
      !isLocked(run, door) &&
      (isIndoors(content, run.room) || isIndoors(content, to)),
  );
  if (doorways.length === 0) return;
  const { to, direction } = pick(living.random, doorways);
  const { holdSeconds } = settingsOf(content.house, 'wind');
  const untilMs = run.elapsedMs + integer(living.random, ...holdSeconds) * 1000;
  living.heldDoor = { between: [run.room, to], untilMs };
  announce(game, line(game, 'gust', { direction }), 'wind');
}

function releaseDoor(game: Game): void {
  const { living, room } = game.run;
  const { between = [] } = living.heldDoor ?? {};
  const exit = here(game).exits.find(({ to }) => between.includes(to));
  delete living.heldDoor;
  if (exit && between.includes(room)) {
    announce(game, line(game, 'gustEnds', { direction: exit.direction }), 'door');
  }
}
