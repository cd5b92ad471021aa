/** Going from room to room, and going home. */

import type { Gait } from '../feature.ts';
import { askFeatures } from '../feature.ts';
import type { Exit, Thing } from '../house/content.ts';
import { wording } from '../house/lines.ts';
import { numberOf } from '../house/tuning.ts';
import type { Game } from '../run.ts';
import { describeRoom } from '../world/describe.ts';
import { isListComplete } from '../world/items.ts';
import { enter, here, isLocked, routeTo } from '../world/rooms.ts';
import { spendEffort } from '../world/time.ts';
import { type Action, type Command, done, type Response, refused, type Stakes } from './action.ts';
import { examine } from './looking.ts';
import { unlockDoor } from './opening.ts';
import { exits } from './status.ts';

export function travel(gait: Gait): Action {
  return (game, { direction, room }) => {
    if (room !== undefined) return goTo(game, room, gait);
    if (direction === undefined) return exits(game);
    const exit = here(game).exits.find((exit) => exit.direction === direction);
    return exit
      ? follow(game, [exit], gait)
      : refused(`You can’t go that way. ${exits(game).text}`);
  };
}

export function goIn(game: Game, command: Command): Response {
  const { wayIn: direction, replies } = here(game);
  if (!direction)
    return refused(replies.goIn ?? 'You are about as far in as anyone would want to be.');
  return travel('walk')(game, { ...command, direction });
}

export function goBack(gait: Gait): Action {
  return (game) => {
    const { previousRoom } = game.run;
    return previousRoom ? goTo(game, previousRoom, gait) : refused('You have only just arrived.');
  };
}

export function goThrough(game: Game, thing: Thing): Response {
  const exit = here(game).exits.find(({ door }) => door === thing);
  return exit ? follow(game, [exit], 'walk') : examine(game, thing);
}

export const homeStakes: Stakes = ({ run }, { verb }) => {
  const isDone = isListComplete(run);
  return {
    question: `${isDone ? 'Leaving' : 'The list is not finished, and leaving'} ends the hunt. Go home?`,
    command: 'go home',
    // "Q" or "I give up" may be a slip, or said of a riddle.
    alwaysAsks: !isDone || verb === 'quit',
  };
};

export function goHome(game: Game): Response {
  game.run.ended = 'home';
  return done(wording(game, 'goHome'));
}

function goTo(game: Game, room: string, gait: Gait): Response {
  if (room === game.run.room) return refused('You are already there.');
  const route = routeTo(game, room);
  return route ? follow(game, route, gait) : refused('You know no way there from here.');
}

export function follow(game: Game, route: readonly Exit[], gait: Gait): Response {
  const { run } = game;
  let effortSeconds = 0;
  const notes: string[] = [];
  let sound: string | undefined;
  for (const [index, exit] of route.entries()) {
    // The last room's effort is charged after the reply, like that of any other command.
    if (index > 0) spendEffort(game, { effortSeconds });
    if (run.ended) return refused('You do not get there in time.');
    const attempt = openWay(game, exit);
    if (attempt.outcome !== 'done' && index === 0) return attempt;
    if (attempt.outcome !== 'done') {
      return { ...attempt, text: [...notes, describeRoom(game), attempt.text].join('\n') };
    }
    sound ??= attempt.sound;
    const toll = askFeatures(game.content, (feature) => feature.stepToll?.(game, exit.to));
    effortSeconds = numberOf(game, `${gait}Seconds`) + (toll?.seconds ?? 0);
    notes.push(
      attempt.text,
      toll?.text ?? '',
      ...stepInto(game, exit.to, gait, index < route.length - 1),
    );
    if (run.ended) return done(notes.join('\n'));
  }
  return { outcome: 'done', text: [...notes, describeRoom(game)].join('\n'), effortSeconds, sound };
}

/** Returns what the house's features say of it. */
export function stepInto(game: Game, room: string, gait: Gait, isPassingThrough = false): string[] {
  enter(game, room);
  return game.content.features.flatMap(
    (feature) => feature.arrive?.(game, gait, isPassingThrough) ?? [],
  );
}

function openWay(game: Game, exit: Exit): Response {
  const barrier = askFeatures(game.content, (feature) => feature.barrier?.(game, exit));
  if (barrier) return barrier;
  return exit.door && isLocked(game.run, exit.door) ? unlockDoor(game, exit.door) : done('');
}

/** To climb, take or use a staircase is to go where it leads. */
export function orFollow(action: Action): Action {
  return (game, command) => {
    const direction = command.object?.leads;
    return direction ? travel('walk')(game, { ...command, direction }) : action(game, command);
  };
}

/** Heads for the nearest room that is out of doors. */
export function goOut(game: Game, command: Command): Response {
  const { wayIn, replies } = here(game);
  if (replies.goOut) return refused(replies.goOut);
  if (wayIn) return refused(`You are outside already. ${exits(game).text}`);
  const [nearest] = [...game.content.rooms.values()]
    .filter(({ wayIn }) => wayIn)
    .map(({ id }) => ({ id, steps: routeTo(game, id)?.length ?? Number.MAX_SAFE_INTEGER }))
    .sort((a, b) => a.steps - b.steps);
  return travel('walk')(game, { ...command, room: nearest?.id });
}
