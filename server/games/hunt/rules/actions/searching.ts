/** Searching a thing or a room, and finding something by meddling. */

import { actsAs } from '../costumes.ts';
import { askFeatures, makeNoise } from '../feature.ts';
import type { Container, Thing } from '../house/content.ts';
import { line } from '../house/lines.ts';
import { numberOf } from '../house/tuning.ts';
import { allOf, capitalised, oneOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { describeContents } from '../world/describe.ts';
import { isUnsearched, needsCarefulSearch } from '../world/locks.ts';
import { containersInSight, contentsInSight, shutInSight } from '../world/sight.ts';
import { type Command, done, type Response, refused } from './action.ts';
import { directionsTo } from './asking.ts';
import { examine } from './looking.ts';
import { open, reveal } from './opening.ts';

export function search(game: Game, command: Command): Response {
  const { object, room } = command;
  if (room !== undefined && room !== game.run.room) {
    return refused(`You would have to go there first. ${directionsTo(game, room).text}`);
  }
  const response = object ? searchThing(game, object, command) : (sweep(game) ?? searchRoom(game));
  if (response.outcome !== 'done') return response;
  return { ...response, effortSeconds: response.effortSeconds ?? numberOf(game, 'searchSeconds') };
}

function searchThing(game: Game, thing: Thing, command: Command): Response {
  if (thing.kind === 'container') return open(game, thing, command);
  return done(`${examine(game, thing).text}\nYou find nothing hidden there.`);
}

/** Where places have to be searched by name, searching a whole room only lists them. */
function sweep(game: Game): Response | undefined {
  if (!needsCarefulSearch(game)) return undefined;
  const places = containersInSight(game)
    .filter(({ id }) => !game.run.opened.includes(id))
    .map(({ name }) => `the [${name}|search ${name}]`);
  if (places.length === 0) return done('You have searched everything here.');
  const advice = `You could search ${oneOf(places)}, if a clue on your [list|list] fits.`;
  return done(`${line(game, 'sweep')} ${makeNoise(game)}\n${advice}`);
}

/** Turns up whatever is not behind a lid, and points out the lids. */
function searchRoom(game: Game): Response {
  const { run } = game;
  const searched = containersInSight(game).filter(
    (place) => !place.lock && !run.opened.includes(place.id) && yieldsToSweep(game, place),
  );
  for (const container of searched) reveal(run, container);
  const fruitful = searched.filter((container) => contentsInSight(game, container).length > 0);
  const finds = fruitful.flatMap((container) => contentsInSight(game, container));
  if (finds.length > 0) run.memory.it = finds.map(({ id }) => id);

  const sights = fruitful.map((container) => describeContents(game, container)).join(' ');
  const shut = shutInSight(game).map(({ name }) => `the [${name}|open ${name}]`);
  const rest = shut.length > 0 ? `That leaves ${allOf(shut)} to open.` : '';
  const how = actsAs(run, 'mummy')
    ? 'You go over the room as you would a tomb.'
    : 'You poke into every corner.';
  return done(`${how} ${sights || 'Nothing new turns up.'}\n${rest}`);
}

/** A mummy lifts the lids too, but leaves a place that takes power or a companion to get into. */
function yieldsToSweep({ content, run }: Game, place: Container): boolean {
  if (!actsAs(run, 'mummy')) return !place.lid;
  if (content.house.features.power?.machines[place.id]) return false;
  return !askFeatures(content, (feature) => feature.wayInto?.(content, place)?.command);
}

export function findEgg({ content, run }: Game, { verb, object }: Command): Response | undefined {
  const { eggs } = content.house;
  const egg = eggs.find(
    ({ room, fixture, verbs }) =>
      room === run.room && fixture === object?.name && verbs.includes(verb),
  );
  if (!egg) return undefined;
  if (run.eggs.includes(egg.id)) return done(egg.text);
  run.eggs.push(egg.id);
  return done(
    `${egg.text}\n${capitalised(content.house.words.egg)} ${run.eggs.length} of ${eggs.length}: ${egg.title}.`,
  );
}

/** Pushing or pulling a hiding place searches it. */
export function disturb(game: Game, command: Command): Response | undefined {
  const { verb, object } = command;
  const isHidingPlace = object?.kind === 'container' && isUnsearched(game, object);
  const shiftsIt = game.content.house.searchingVerbs.includes(verb);
  return isHidingPlace && shiftsIt ? search(game, command) : undefined;
}
