import type { Item, Thing } from '../content/content.ts';
import { line } from '../living/lines.ts';
import { lootOf, type Rat, ratsHere } from '../living/rats.ts';
import { makeOffWith } from '../living/thieving.ts';
import { giftOf } from '../living/trick-or-treater.ts';
import { visitorsHere } from '../living/visitors.ts';
import { allOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { isCandy, isTreasure } from '../world/candy.ts';
import { carriedCandy, isCarried, move } from '../world/places.ts';
import { pointsFor } from '../world/score.ts';
import { type Command, done, type Response, refused, type Stakes } from './action.ts';

interface Deal {
  offering: Item;
  taker: Thing;
  rat?: Rat;
}

export const giveStakes: Stakes = (game, { objects, other }) => {
  const deals = (objects.length > 0 ? objects : [undefined])
    .map((object) => dealFor(game, { object, other }))
    .filter((deal) => 'offering' in deal);
  const [first, second] = deals;
  if (!first) return undefined;
  const offerings = deals.map(({ offering }) => offering);
  const names = offerings.map((candy) => `the ${candy.name} (${pointsFor(game, candy)} points)`);
  return {
    question: `Give ${allOf(names)} to the ${first.taker.name}?`,
    command: second ? undefined : `give ${first.offering.name} to ${first.taker.name}`,
    alwaysAsks: objects.length === 0 || offerings.some(isTreasure),
  };
};

export function give(game: Game, command: Command): Response {
  const deal = dealFor(game, command);
  if (!('offering' in deal)) return deal;
  return deal.rat ? bribe(game, deal.rat, deal.offering) : trade(game, deal.offering);
}

/** Or why there is none. With nothing named, it offers the cheapest candy that can be spared. */
function dealFor(
  game: Game,
  { object, other }: Pick<Command, 'object' | 'other'>,
): Deal | Response {
  const { content, run } = game;
  const visitors = visitorsHere(game);
  const likeliest =
    visitors.find(({ loot }) => loot) ?? visitors.find(({ kind }) => kind !== 'ghost');
  const taker = other ?? likeliest?.thing ?? visitors[0]?.thing;
  if (!taker) return refused('There is nobody here to take it. Nobody that you can see.');
  const rat = ratsHere(game).find(({ thing }) => thing.id === taker.id);
  if (!rat && taker.id !== content.npcs.trickOrTreater.id) {
    return refused(taker.replies.give ?? `The ${taker.name} wants for nothing.`);
  }

  const offering = object ?? cheapestSpare(game);
  if (!offering) return refused('You have no candy to spare. What is on the list, you need.');
  if (!isCarried(run, offering.id)) return refused(`You are not carrying the ${offering.name}.`);
  if (!isCandy(offering)) return refused(`The ${taker.name} deals only in candy.`);
  if (run.list.includes(offering.id)) {
    return refused(`The ${offering.name} is on your list. Offer something else.`);
  }
  if (!rat && pointsFor(game, offering) >= pointsFor(game, giftOf(game))) {
    return refused(`“That’s too good,” says the ${taker.name}. “Got anything smaller?”`);
  }
  return { offering, taker, rat };
}

function cheapestSpare(game: Game): Item | undefined {
  return carriedCandy(game)
    .filter((candy) => !game.run.list.includes(candy.id) && !isTreasure(candy))
    .sort((a, b) => pointsFor(game, a) - pointsFor(game, b))[0];
}

/** A rat has one mouth, so this is how a pacifist gets something back. */
function bribe(game: Game, rat: Rat, candy: Item): Response {
  const loot = lootOf(game, rat);
  if (loot) move(game.run, loot.id, 'bag');
  makeOffWith(game, rat, candy);
  const deal = loot
    ? `thinks it over, and lets you have the ${loot.name} for the ${candy.name}. Business is business.`
    : `takes the ${candy.name}, a little hurt that it did not get to steal it.`;
  return { ...done(`The ${rat.thing.name} ${deal}`), sound: 'squeak' };
}

function trade(game: Game, candy: Item): Response {
  const { run } = game;
  const gift = giftOf(game);
  move(run, candy.id, 'gone');
  move(run, gift.id, 'bag');
  run.living.trickOrTreater = 'gone';
  run.memory.it = [gift.id];
  const text = line(game, 'trade', { candy: candy.name, gift: gift.name });
  return done(`${text} (${pointsFor(game, gift)} points)`);
}
