import { done, type Response } from '../actions/action.ts';
import { lookUp } from '../content/content.ts';
import { canSee, darkAdvice, flashlightOf, isAlwaysDark } from '../living/light.ts';
import { thiefOf } from '../living/rats.ts';
import type { Game } from '../run.ts';
import { stillToFind } from '../world/list.ts';
import { carryLimit } from '../world/places.ts';
import { type Lead, leadTo, wayTo } from './leads.ts';

export function hint(game: Game): Response {
  const { content, run } = game;
  if (!canSee(game)) return done(`First you need to see. ${darkAdvice(game)}`);
  const lead = bestLead(game);
  if (!lead) return done('The house has no secrets left from you. [Go home|go home] and gloat.');

  const { stepsAtOnce, costSeconds } = content.gameData.difficulties[run.difficulty].hints;
  const from = Math.min(run.hintSteps[lead.topic] ?? 0, lead.steps.length - 1);
  const to = Math.min(from + stepsAtOnce, lead.steps.length);
  run.hintSteps[lead.topic] = to;
  run.hintsUsed++;
  const more = to < lead.steps.length ? 'Ask for another [hint|hint] to have it plainer.' : '';
  const cost = costSeconds > 0 ? `That cost you ${costSeconds} seconds.` : '';
  const text = `${lead.steps.slice(from, to).join(' ')}\n${`${cost} ${more}`.trim()}`;
  return { ...done(text), effortSeconds: costSeconds };
}

/** Light comes first, then a thief, then the list. Within a goal, hints stay with a topic once begun, or take the nearest. */
export function bestLead(game: Game): Lead | undefined {
  const { content, run } = game;
  const items = [...content.items.values()];
  const leadsTo = (ids: string[]): Lead[] => ids.flatMap((id) => leadTo(game, id) ?? []);
  const bags = carryLimit(game) === undefined ? [] : items.filter((item) => item.liftsCarryLimit);
  const light = isAlwaysDark(game) ? [flashlightOf(game).id] : [];
  const goals = [
    leadsTo(light),
    leadsTo(stillToFind(run).filter((id) => thiefOf(game, id))),
    leadsTo(stillToFind(run)),
    leadsTo(bags.map(({ id }) => id)),
    leadsTo(items.filter(({ size }) => size).map(({ id }) => id)),
    eggLeads(game),
  ];
  const stepsGiven = ({ topic }: Lead): number => run.hintSteps[topic] ?? 0;
  return goals
    .find((leads) => leads.length > 0)
    ?.sort((a, b) => stepsGiven(b) - stepsGiven(a) || a.roomsAway - b.roomsAway)[0];
}

function eggLeads(game: Game): Lead[] {
  const { content, run } = game;
  return content.gameData.eggs
    .filter(({ id }) => !run.eggs.includes(id))
    .map(({ id, room, fixture, hint }) => ({
      topic: `egg:${id}`,
      roomsAway: wayTo(game, room).length,
      steps: [
        `There is an easter egg in the ${lookUp(content.rooms, room).name}.`,
        `Have some fun with the ${fixture}.`,
        hint,
      ],
    }));
}
