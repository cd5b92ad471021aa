import { askFeatures, blindnessOf, canSee, visitorsHere } from '../feature.ts';
import type { Container, Item } from '../house/content.ts';
import { answersTo, nounsCalled, wordsOf } from '../parser/words.ts';
import { allOf, articleFor, buttonsIn, capitalised, HEADING } from '../prose.ts';
import type { Game } from '../run.ts';
import { here } from './rooms.ts';
import { containersInSight, contentsInSight, itemsOnFloor } from './sight.ts';

export function describeRoom(game: Game): string {
  const company = visitorsHere(game).map(({ presence }) => presence);
  const heading = HEADING + here(game).name;
  const description = descriptionHere(game);
  if (!canSee(game)) {
    const glows = here(game).fixtures.flatMap(({ glow }) => glow ?? []);
    return [heading, description, ...glows, company.join(' ')].join('\n');
  }

  const onFloor = itemsOnFloor(game);
  const sights = containersInSight(game)
    .filter((container) => contentsInSight(game, container).length > 0)
    .map((container) => describeContents(game, container));
  if (onFloor.length > 0) sights.unshift(`You can see ${offer(game, onFloor)}.`);
  const unmentioned = containersInSight(game)
    .filter((container) => !isMentioned(game, description, container))
    .map(({ name }) => `${articleFor(name)} [${name}]`);
  if (unmentioned.length > 0) sights.unshift(`You also notice ${allOf(unmentioned)}.`);
  const remarks = game.content.features.flatMap((feature) => feature.remark?.(game) ?? []);
  return [heading, description, sights.join(' '), ...remarks, company.join(' ')].join('\n');
}

/** An author may rewrite a room and leave out one of its hiding places. */
function isMentioned(game: Game, description: string, container: Container): boolean {
  const { fixtures } = here(game);
  if (description.includes(`[${container.name}]`)) return true;
  const wordsIn = (text: string): string[] => wordsOf(game.content.grammar, text);
  return (
    answersTo(wordsIn(description), container.nameWords) ||
    buttonsIn(description).some(({ text }) =>
      nounsCalled(wordsIn(text), fixtures).includes(container),
    )
  );
}

/** The room itself, or what can be told of it in the dark. */
export function descriptionHere(game: Game): string {
  const blindness = blindnessOf(game);
  if (blindness) return `${blindness.description} ${blindness.advice}`;
  return askFeatures(game.content, (feature) => feature.describe?.(game)) ?? here(game).description;
}

export function describeContents(game: Game, container: Container): string {
  const items = contentsInSight(game, container);
  const where = `${container.preposition} the ${container.name}`;
  if (items.length === 0) return describeEmpty(container);
  return `${capitalised(where)} you see ${offer(game, items)}.`;
}

export function describeEmpty({ preposition, name, otherwise }: Container): string {
  const stop = /[.?!]”$/.test(otherwise) ? '' : '.';
  return `There is nothing ${preposition} the ${name} but ${otherwise}${stop}`;
}

function offer({ run }: Game, items: Item[]): string {
  const mark = (id: string): string => (run.list.includes(id) ? ' (on your list)' : '');
  return allOf(
    items.map(({ id, name }) => `${articleFor(name)} [${name}|take ${name}]${mark(id)}`),
  );
}
