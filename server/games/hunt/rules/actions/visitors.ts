/** Talking to whoever is in the room, and giving them things. */

import { visitorsHere } from '../feature.ts';
import type { Item, Thing } from '../house/content.ts';
import { allOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { carriedTreasure, isCarried, isPrize, isTreasure, pointsFor } from '../world/items.ts';
import {
  type Command,
  done,
  type Reaction,
  type Response,
  refused,
  type Stakes,
} from './action.ts';

const GREETINGS = ['talk', 'ask', 'hello', 'trickOrTreat'];

interface Deal {
  offering: Item;
  taker: Thing;
  accept(offering: Item): Response;
}

export const giveStakes: Stakes = (game, { objects, other }) => {
  const deals = (objects.length > 0 ? objects : [undefined])
    .map((object) => dealFor(game, { object, other }))
    .filter((deal) => 'offering' in deal);
  const [first, second] = deals;
  if (!first) return undefined;
  const offerings = deals.map(({ offering }) => offering);
  const names = offerings.map((item) => `the ${item.name} (${pointsFor(game, item)} points)`);
  return {
    question: `Give ${allOf(names)} to the ${first.taker.name}?`,
    command: second ? undefined : `give ${first.offering.name} to ${first.taker.name}`,
    alwaysAsks: objects.length === 0 || offerings.some(isPrize),
  };
};

export function give(game: Game, command: Command): Response {
  const deal = dealFor(game, command);
  if (!('offering' in deal)) return deal;
  return deal.accept(deal.offering);
}

/** Or why there is none. With nothing named, it offers the cheapest treasure that can be spared. */
function dealFor(
  game: Game,
  { object, other }: Pick<Command, 'object' | 'other'>,
): Deal | Response {
  const { content, run } = game;
  const visitors = visitorsHere(game);
  const likeliest = visitors.find(({ loot }) => loot) ?? visitors.find(({ deal }) => deal);
  const taker = other ?? likeliest?.thing ?? visitors[0]?.thing;
  if (!taker) return refused('There is nobody here to take it. Nobody that you can see.');
  const deal = visitors.find(({ thing }) => thing.id === taker.id)?.deal;
  if (!deal)
    return refused(taker.replies.give ?? `You get no thanks from the ${taker.name}, and keep it.`);

  const { haul } = content.house.words;
  const offering = object ?? cheapestSpare(game);
  if (!offering) return refused(`You have no ${haul} to spare. What is on the list, you need.`);
  if (!isCarried(run, offering.id)) return refused(`You are not carrying the ${offering.name}.`);
  if (!isTreasure(offering)) return refused(`The ${taker.name} deals only in ${haul}.`);
  if (run.list.includes(offering.id)) {
    return refused(`The ${offering.name} is on your list. Offer something else.`);
  }
  const objection = deal.objection?.(offering);
  return objection ? refused(objection) : { offering, taker, accept: deal.accept };
}

function cheapestSpare(game: Game): Item | undefined {
  return carriedTreasure(game)
    .filter((item) => !game.run.list.includes(item.id) && !isPrize(item))
    .sort((a, b) => pointsFor(game, a) - pointsFor(game, b))[0];
}

export const meetVisitor: Reaction = (game, command) => {
  const { verb, object, other } = command;
  const visitors = visitorsHere(game);
  const isOffered = verb === 'use' && visitors.some(({ thing }) => thing.id === other?.id);
  if (isOffered) return give(game, command);
  const isGreeting = GREETINGS.includes(verb);
  const visitor = visitors.findLast(({ thing }) => (object ? thing.id === object.id : isGreeting));
  if (!visitor) return undefined;
  const { thing, news = '', impression } = visitor;
  if (isGreeting || verb === 'answer') return done(`${thing.replies.talk ?? ''}\n${news}`);
  if (verb !== 'examine') return undefined;
  return done(impression ?? `${thing.description}\n${news}`);
};
