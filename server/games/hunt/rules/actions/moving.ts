import type { Exit, Thing } from '../content/content.ts';
import { arrive, type Gait } from '../living/footsteps.ts';
import { secondsHeld } from '../living/wind.ts';
import type { Game } from '../run.ts';
import { describeRoom } from '../world/describe.ts';
import { enter, here, isLocked, routeTo } from '../world/house.ts';
import { isListComplete } from '../world/list.ts';
import { passTime } from '../world/time.ts';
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
  const direction = here(game).wayIn;
  if (!direction) return refused('You are about as far in as anyone would want to be.');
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

export function goHome({ run }: Game): Response {
  run.ended = 'home';
  return done('You head for home, at a speed that you will later describe as a walk.');
}

function goTo(game: Game, room: string, gait: Gait): Response {
  if (room === game.run.room) return refused('You are already there.');
  const route = routeTo(game, room);
  return route ? follow(game, route, gait) : refused('You know no way there from here.');
}

function follow(game: Game, route: readonly Exit[], gait: Gait): Response {
  const { content, run } = game;
  const effortSeconds = content.gameData.effortSeconds[gait];
  const notes: string[] = [];
  let sound: string | undefined;
  for (const [index, exit] of route.entries()) {
    // The last room's effort is charged after the reply, like that of any other command.
    if (index > 0) passTime(content, run, effortSeconds * 1000);
    if (run.ended) return refused('You do not get there in time.');
    const attempt = openWay(game, exit);
    if (attempt.outcome !== 'done' && index === 0) return attempt;
    if (attempt.outcome !== 'done') {
      return { ...attempt, text: [...notes, describeRoom(game), attempt.text].join('\n') };
    }
    sound ??= attempt.sound;
    enter(game, exit.to);
    notes.push(attempt.text, ...arrive(game, gait, index < route.length - 1));
  }
  return { outcome: 'done', text: [...notes, describeRoom(game)].join('\n'), effortSeconds, sound };
}

function openWay(game: Game, { to, door, direction }: Exit): Response {
  const { run } = game;
  const held = secondsHeld(run, run.room, to);
  if (held > 0) return heldByWind(direction, held);
  return door && isLocked(run, door) ? unlockDoor(game, door) : done('');
}

export function heldByWind(direction: string, seconds: number): Response {
  const more = `${seconds} more ${seconds === 1 ? 'second' : 'seconds'}`;
  const text = `The wind is holding the ${direction} door shut. Give it ${more}, or [wait it out|wait].`;
  return { ...refused(text), sound: 'wind' };
}
