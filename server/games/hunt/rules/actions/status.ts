/** The verbs that report on the hunt, and the one that gives a hint. */
import { minutesAndSeconds } from '../../../../platform/clock.ts';
import { askFeatures, blindnessOf } from '../feature.ts';
import { lookUp } from '../house/content.ts';
import { timeCost, wording } from '../house/lines.ts';
import { numberOf } from '../house/tuning.ts';
import { allOf, articleFor, capitalised, oneOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { carried, isFound, isListComplete, stillToFind } from '../world/items.ts';
import { bestLead } from '../world/leads.ts';
import { whereaboutsOf } from '../world/placing.ts';
import { here, isLocked } from '../world/rooms.ts';
import { finalScore, objectivesOf, runningLines, runningScore } from '../world/score.ts';
import { pauseRun, secondsLeft } from '../world/time.ts';
import { done, type Response } from './action.ts';

export function inventory(game: Game): Response {
  const names = carried(game).map(({ name }) => `${articleFor(name)} [${name}]`);
  return done(names.length > 0 ? `You have ${allOf(names)}.` : 'You are carrying nothing yet.');
}

export function list(game: Game): Response {
  const { content, run } = game;
  const lines = run.list.map((id) => {
    const name = capitalised(lookUp(content.items, id).name);
    return `${name}: ${isFound(run, id) ? 'found' : whereaboutsOf(game, id)}.`;
  });
  return done([wording(game, 'listIntro'), ...lines].join('\n'));
}

export function exits(game: Game): Response {
  const ways = here(game).exits.map(({ direction, to, door }) => {
    const lock = isLocked(game.run, door) ? ', locked' : '';
    return `[${direction}|go ${direction}] (${lookUp(game.content.rooms, to).name}${lock})`;
  });
  return done(`You can go ${oneOf(ways)}.`);
}

export function map({ content, run }: Game): Response {
  const names = run.visited.map((id) => lookUp(content.rooms, id).name);
  return done(`So far you know the ${allOf(names.map((name) => `[${name}|go to ${name}]`))}.`);
}

export function time(game: Game): Response {
  const { content, run } = game;
  if (run.untimed) return done(wording(game, 'noClock'));
  return done(`${minutesAndSeconds(secondsLeft(run))} until ${content.house.words.curfew}.`);
}

export function pause(game: Game): Response {
  pauseRun(game.run);
  return done(wording(game, 'pause'));
}

function pointsSoFar(game: Game): string {
  const parts = runningLines(game).map(({ label, points }) => `${label.toLowerCase()} ${points}`);
  if (parts.length === 0) return wording(game, 'noPoints');
  return `You have ${runningScore(game)} points: ${allOf(parts)}.`;
}

function prospects(game: Game): string {
  const { content, run } = game;
  if (isListComplete(run)) {
    return `The list is complete. [Going home|go home] now would score ${finalScore(game).total}.`;
  }
  const { completion, perSecondLeft } = content.house.bonuses;
  const found = `${run.list.length - stillToFind(run).length} of the ${run.list.length}`;
  const time = run.untimed ? '' : `, and ${perSecondLeft} for each second to spare`;
  return `You have ${found} things on the list. Finishing it adds ${completion}${time}.`;
}

function stillToPlayFor(game: Game): string {
  const open = objectivesOf(game)
    .filter(({ state }) => state === 'open')
    .map(({ label, reward }) => `${label.toLowerCase()} (${reward})`);
  return open.length > 0 ? `Still to play for: ${allOf(open)}.` : '';
}

export function score(game: Game): Response {
  return done([pointsSoFar(game), prospects(game), stillToPlayFor(game)].join('\n'));
}

export function hint(game: Game): Response {
  const { content, run } = game;
  const urgent = askFeatures(content, (feature) => feature.urgentLead?.(game));
  const blindness = blindnessOf(game);
  if (blindness && !urgent) return done(`First you need to see. ${blindness.advice}`);
  const lead = urgent ?? bestLead(game);
  if (!lead) return done('The house has no secrets left from you. [Go home|go home] and gloat.');

  const costSeconds = urgent ? 0 : numberOf(game, 'hintSeconds');
  const from = Math.min(run.hintSteps[lead.topic] ?? 0, lead.steps.length - 1);
  const to = Math.min(from + numberOf(game, 'hintSteps'), lead.steps.length);
  run.hintSteps[lead.topic] = to;
  run.hintsUsed++;
  const more = to < lead.steps.length ? wording(game, 'anotherHint') : '';
  const cost = timeCost(game, costSeconds);
  const text = `${lead.steps.slice(from, to).join(' ')}\n${`${cost} ${more}`.trim()}`;
  return { ...done(text), effortSeconds: costSeconds, isPenalty: true };
}
