import { actsAs, PLUNDER_POINTS } from '../costumes.ts';
import type { Thing } from '../house/content.ts';
import { wording } from '../house/lines.ts';
import { numberOf } from '../house/tuning.ts';
import type { Game } from '../run.ts';
import { carried, carryLimit, isCarried, isTreasure, move, pointsFor } from '../world/items.ts';
import { type Command, done, type Response, refused } from './action.ts';
import { getInto } from './opening.ts';

export function take(game: Game, thing: Thing, { other }: Partial<Command> = {}): Response {
  const isInside =
    other?.kind === 'container' && game.run.places[thing.id] === `container:${other.id}`;
  const opening = isInside ? getInto(game, other).text : '';
  const response = pickUp(game, thing);
  return { ...response, text: `${opening} ${response.text}`.trim() };
}

function pickUp(game: Game, thing: Thing): Response {
  const { run } = game;
  if (thing.kind !== 'item') {
    return refused(thing.replies.take ?? wording(game, 'leaveIt', { thing: thing.name }));
  }
  if (isCarried(run, thing.id)) return refused(`You already have the ${thing.name}.`);
  if (!thing.liftsCarryLimit && carried(game).length >= (carryLimit(game) ?? Infinity)) {
    return refused('Your arms are full. Drop something, or find something to carry it all in.');
  }
  move(run, thing.id, 'bag');
  const points = pointsFor(game, thing);
  const worth = points > 0 ? ` (${points} points)` : '';
  const tick = run.list.includes(thing.id) ? ' That one is on the list!' : '';
  const isPlunder = actsAs(run, 'pirate') && isTreasure(thing) && !tick;
  const plunder = isPlunder ? ` Plunder! (+${PLUNDER_POINTS})` : '';
  return done(`${thing.replies.take ?? `You take the ${thing.name}${worth}.${tick}`}${plunder}`);
}

export function drop(game: Game, thing: Thing): Response {
  const { run } = game;
  if (!isCarried(run, thing.id)) return refused(`You are not carrying the ${thing.name}.`);
  if (isHoldingTheRest(game, thing)) return refused(`The ${thing.name} is holding all the rest.`);
  move(run, thing.id, `room:${run.room}`);
  return done(`You put down the ${thing.name}.`);
}

export function put(game: Game, thing: Thing, { other }: Command): Response {
  const { run } = game;
  if (thing.kind !== 'item') return take(game, thing);
  if (other?.kind === 'door') return refused(`Try [opening the ${other.name}|open ${other.name}].`);
  if (other?.kind === 'item' && other.liftsCarryLimit) return take(game, thing);
  if (other?.kind !== 'container') return refused(`That is no place for the ${thing.name}.`);
  if (isHoldingTheRest(game, thing)) return refused(`The ${thing.name} is holding all the rest.`);
  const opening = getInto(game, other);
  if (opening.outcome !== 'done') return opening;
  move(run, thing.id, `container:${other.id}`);
  const text = `${opening.text} You put the ${thing.name} ${other.preposition} the ${other.name}.`;
  return { ...opening, text: text.trim() };
}

function isHoldingTheRest(game: Game, thing: Thing): boolean {
  const isOverLimit = carried(game).length - 1 > numberOf(game, 'carryLimit');
  return thing.kind === 'item' && thing.liftsCarryLimit && isOverLimit;
}
