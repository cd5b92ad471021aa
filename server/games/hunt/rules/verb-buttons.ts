import type { Thing } from './content/content.ts';
import type { Choice, VerbView } from './hunt-view.ts';
import { capitalised } from './prose.ts';
import type { Game } from './run.ts';
import { isCandy } from './world/candy.ts';
import { carried } from './world/places.ts';
import {
  containersInSight,
  fixturesInSight,
  looseItemsInSight,
  shutInSight,
} from './world/sight.ts';

/** The common verbs, each with what it suits, so that a hunt can be played by tapping. */
export function verbButtonsOf(game: Game): VerbView[] {
  const { run } = game;
  const held = carried(game);
  const unopened = containersInSight(game).filter(({ id }) => !run.opened.includes(id));
  const offer = (verb: string, objects: readonly Thing[], ...more: Choice[]): VerbView => {
    const choices = objects.map(({ name }) => ({ label: name, command: `${verb} ${name}` }));
    return { verb, label: capitalised(verb), choices: run.paused ? [] : [...choices, ...more] };
  };
  const wholeRoom = unopened.length > 1 ? [{ label: 'all around', command: 'search' }] : [];

  return [
    offer('search', unopened, ...wholeRoom),
    offer('examine', [...fixturesInSight(game), ...looseItemsInSight(game)]),
    offer('open', shutInSight(game)),
    offer('eat', held.filter(isCandy)),
    offer('drop', held),
  ];
}
