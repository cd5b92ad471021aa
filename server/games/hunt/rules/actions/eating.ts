import type { Item, Thing } from '../content/content.ts';
import { thiefOf } from '../living/rats.ts';
import { allOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { eatenCandy, isCandy, isTreasure } from '../world/candy.ts';
import { isCarried, move } from '../world/places.ts';
import { pointsFor } from '../world/score.ts';
import { type Action, done, type Response, refused, type Stakes } from './action.ts';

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

export const eatStakes: Stakes = (game, { objects }) => {
  const candies = objects.filter(isEdible).filter(({ id }) => !thiefOf(game, id));
  const [first, second] = candies;
  if (!first) return undefined;
  const total = (amount: (game: Game, candy: Item) => number): number =>
    candies.reduce((sum, candy) => sum + amount(game, candy), 0);
  const [seconds, factor] = [total(secondsFrom), factorAtStake(game)];
  const isListed = candies.some(({ id }) => game.run.list.includes(id));
  const listed = isListed
    ? `${second ? 'Some of that' : 'It'} is on your list, and stays ticked. `
    : '';
  const gain = seconds > 0 ? `gain ${seconds} seconds and ` : '';
  const bonus = factor ? `, and the ×${factor} for not eating` : '';
  const terms = `You would ${gain}lose ${second ? 'their' : 'its'} ${total(pointsFor)} points${bonus}.`;
  return {
    question: `Eat ${allOf(candies.map(({ name }) => `the ${name}`))}? ${listed}${terms}`,
    command: second ? undefined : `eat ${first.name}`,
    alwaysAsks: isListed || candies.some(isTreasure),
  };
};

export function eat(game: Game, thing: Thing): Response {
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

/** To use candy is to eat it. */
export function orEat(use: Action): Action {
  return (game, command) => {
    const { object, other } = command;
    return object && !other && isEdible(object) ? eat(game, object) : use(game, command);
  };
}
