import type { Game } from '../run.ts';
import { here, routeTo } from '../world/house.ts';
import { type Action, type Command, type Response, refused } from './action.ts';
import { travel } from './moving.ts';
import { exits } from './status.ts';

/** To climb, take or use a staircase is to go where it leads. */
export function orFollow(action: Action): Action {
  return (game, command) => {
    const direction = command.object?.leads;
    return direction ? travel('walk')(game, { ...command, direction }) : action(game, command);
  };
}

/** Heads for the nearest room that is out of doors. */
export function goOut(game: Game, command: Command): Response {
  if (here(game).wayIn) return refused(`You are outside already. ${exits(game).text}`);
  const [nearest] = [...game.content.rooms.values()]
    .filter(({ wayIn }) => wayIn)
    .map(({ id }) => ({ id, steps: routeTo(game, id)?.length ?? Number.MAX_SAFE_INTEGER }))
    .sort((a, b) => a.steps - b.steps);
  return travel('walk')(game, { ...command, room: nearest?.id });
}
