import type { Item, Thing } from '../content/content.ts';
import type { Game } from '../run.ts';
import { eatenCandy, isCandy, isTreasure } from '../world/candy.ts';
import { isCarried, move } from '../world/places.ts';
import { pointsFor } from '../world/score.ts';
import { type Action, confirm, done, type Response, refused } from './action.ts';

function isEdible(thing: Thing): thing is Item {
  return isCandy(thing) && !thing.inedible;
}

function secondsFrom({ content, run }: Game, { size = '' }: Item): number {
  return run.untimed ? 0 : (content.gameData.sizes[size]?.eatSeconds ?? 0);
}

/** What the first bite costs, while it still costs anything. */
function factorAtStake(game: Game): number | undefined {
  const isAtStake = game.run.listCompletedAtMs === undefined && eatenCandy(game).length === 0;
  return isAtStake ? game.content.gameData.bonuses.noEatingFactor : undefined;
}

function askFirst(game: Game, candy: Item): Response {
  const seconds = secondsFrom(game, candy);
  const factor = factorAtStake(game);
  const listed = game.run.list.includes(candy.id) ? 'It is on your list, and stays ticked. ' : '';
  const gain = seconds > 0 ? `gain ${seconds} seconds and ` : '';
  const bonus = factor ? `, and the ×${factor} for not eating` : '';
  const terms = `You would ${gain}lose its ${pointsFor(game, candy)} points${bonus}.`;
  return confirm(`Eat the ${candy.name}? ${listed}${terms}`, `really eat ${candy.name}`);
}

export function eat(game: Game, thing: Thing): Response {
  const isPrecious = isEdible(thing) && (game.run.list.includes(thing.id) || isTreasure(thing));
  return isPrecious ? askFirst(game, thing) : devour(game, thing);
}

/** Eating with no questions asked. */
export function devour(game: Game, thing: Thing): Response {
  const { run } = game;
  if (!isEdible(thing)) {
    const stock = `You are hungry, but not hungry enough for the ${thing.name}.`;
    return refused(thing.replies.eat ?? thing.replies.taste ?? stock);
  }
  // It goes straight into the mouth, so full arms are no obstacle.
  const taking = isCarried(run, thing.id) ? '' : 'take and ';
  const seconds = secondsFrom(game, thing);
  const factor = factorAtStake(game);
  move(run, thing.id, 'eaten');
  run.allowedMs += seconds * 1000;
  const bite = thing.replies.eat ?? `You ${taking}eat the ${thing.name}.`;
  const rush = seconds > 0 ? `The sugar buys you ${seconds} seconds.` : 'Purely for pleasure.';
  return done(`${bite} ${rush}${factor ? ` There goes the ×${factor} for not eating.` : ''}`);
}

/** "Use" is too vague a word to swallow something on, so with candy it asks. */
export function orOfferToEat(use: Action): Action {
  return (game, command) => {
    const { object, other } = command;
    return object && !other && isEdible(object) ? askFirst(game, object) : use(game, command);
  };
}
