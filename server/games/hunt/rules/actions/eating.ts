import { actsAs } from '../costumes.ts';
import { visitorsHere } from '../feature.ts';
import type { Item, Thing } from '../house/content.ts';
import { wording } from '../house/lines.ts';
import { allOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { eaten, isCarried, isPrize, isTreasure, move, pointsFor } from '../world/items.ts';
import { type Action, done, type Response, refused, type Stakes } from './action.ts';

export function isFood({ content }: Game, thing: Thing): thing is Item & { size: string } {
  return isTreasure(thing) && content.house.sizes[thing.size]?.eatSeconds !== undefined;
}

function isEdible(game: Game, thing: Thing): thing is Item {
  return isFood(game, thing) && !thing.inedible;
}

function secondsFrom({ content, run }: Game, { size = '' }: Item): number {
  const seconds = run.untimed || run.race ? 0 : (content.house.sizes[size]?.eatSeconds ?? 0);
  return actsAs(run, 'vampire') ? seconds * 2 : seconds;
}

/** What the first bite costs, while it still costs anything. */
function factorAtStake(game: Game): number | undefined {
  if (actsAs(game.run, 'vampire')) return undefined;
  const isAtStake = game.run.listCompletedAtMs === undefined && eaten(game).length === 0;
  return isAtStake ? game.content.house.bonuses.noEatingFactor : undefined;
}

export const eatStakes: Stakes = (game, { objects }) => {
  const meal = objects
    .filter((thing) => isEdible(game, thing))
    .filter((item) => !visitorsHere(game).some(({ loot }) => loot === item));
  const [first, second] = meal;
  if (!first || actsAs(game.run, 'robot')) return undefined;
  const total = (amount: (game: Game, item: Item) => number): number =>
    meal.reduce((sum, item) => sum + amount(game, item), 0);
  const [seconds, factor] = [total(secondsFrom), factorAtStake(game)];
  const isListed = meal.some(({ id }) => game.run.list.includes(id));
  const listed = isListed
    ? `${second ? 'Some of that' : 'It'} is on your list, and stays ticked. `
    : '';
  const gain = seconds > 0 ? `gain ${seconds} seconds and ` : '';
  const bonus = factor ? `, and the ×${factor} for not eating` : '';
  const terms = `You would ${gain}lose ${second ? 'their' : 'its'} ${total(pointsFor)} points${bonus}.`;
  return {
    question: `Eat ${allOf(meal.map(({ name }) => `the ${name}`))}? ${listed}${terms}`,
    command: second ? undefined : `eat ${first.name}`,
    alwaysAsks: isListed || meal.some(isPrize),
  };
};

export function eat(game: Game, thing: Thing): Response {
  const { run } = game;
  if (!isEdible(game, thing)) {
    const stock = `You are hungry, but not hungry enough for the ${thing.name}.`;
    return refused(thing.replies.eat ?? thing.replies.taste ?? stock);
  }
  if (actsAs(run, 'robot'))
    return refused(`The ${thing.name} clinks against your mouth, which is painted on.`);
  // It goes straight into the mouth, so full arms are no obstacle.
  const taking = isCarried(run, thing.id) ? '' : 'take and ';
  const seconds = secondsFrom(game, thing);
  const factor = factorAtStake(game);
  move(run, thing.id, 'eaten');
  run.allowedMs += seconds * 1000;
  const bite = actsAs(run, 'vampire')
    ? `You sink your fangs into the ${thing.name}, and drain it.`
    : (thing.replies.eat ?? `You ${taking}eat the ${thing.name}.`);
  const rush = seconds > 0 ? wording(game, 'timeBought', { seconds }) : 'Purely for pleasure.';
  return done(`${bite} ${rush}${factor ? ` There goes the ×${factor} for not eating.` : ''}`);
}

/** To use food is to eat it. */
export function orEat(use: Action): Action {
  return (game, command) => {
    const { object, other } = command;
    return object && !other && isEdible(game, object) ? eat(game, object) : use(game, command);
  };
}
