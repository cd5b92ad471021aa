import { done, type Response } from '../actions/action.ts';
import { askFeatures, blindnessOf } from '../features/feature.ts';
import { lookUp } from '../house/content.ts';
import { numberOf } from '../house/tuning.ts';
import { articleFor } from '../prose.ts';
import type { Game } from '../run.ts';
import { carryLimit, stillToFind } from '../world/items.ts';
import { wayTo } from '../world/rooms.ts';
import { type Lead, leadTo } from './leads.ts';

export function hint(game: Game): Response {
  const { content, run } = game;
  const urgent = askFeatures(content, (feature) => feature.urgentLead?.(game));
  const blindness = blindnessOf(game);
  if (blindness && !urgent) return done(`First you need to see. ${blindness.advice}`);
  const lead = urgent ?? bestLead(game);
  if (!lead) return done('The house has no secrets left from you. [Go home|go home] and gloat.');

  const costSeconds = numberOf(game, 'hintSeconds');
  const from = Math.min(run.hintSteps[lead.topic] ?? 0, lead.steps.length - 1);
  const to = Math.min(from + numberOf(game, 'hintSteps'), lead.steps.length);
  run.hintSteps[lead.topic] = to;
  run.hintsUsed++;
  const more = to < lead.steps.length ? 'Ask for another [hint|hint] to have it plainer.' : '';
  const cost = costSeconds > 0 ? `That cost you ${costSeconds} seconds.` : '';
  const text = `${lead.steps.slice(from, to).join(' ')}\n${`${cost} ${more}`.trim()}`;
  return { ...done(text), effortSeconds: costSeconds };
}

/** Within the most pressing goal, hints stay with a topic once begun, or take the nearest. */
export function bestLead(game: Game): Lead | undefined {
  const { content, run } = game;
  const items = [...content.items.values()];
  const leadsTo = (ids: string[]): Lead[] => ids.flatMap((id) => leadTo(game, id) ?? []);
  const bags = carryLimit(game) === undefined ? [] : items.filter((item) => item.liftsCarryLimit);
  const goals = [
    ...content.features.map((feature) => leadsTo(feature.urgentItems?.(game) ?? [])),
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
  const { egg } = content.house.words;
  return content.house.eggs
    .filter(({ id }) => !run.eggs.includes(id))
    .map(({ id, room, fixture, hint }) => ({
      topic: `egg:${id}`,
      roomsAway: wayTo(game, room).length,
      steps: [
        `There is ${articleFor(egg)} ${egg} in the ${lookUp(content.rooms, room).name}.`,
        `Have some fun with the ${fixture}.`,
        hint,
      ],
    }));
}
