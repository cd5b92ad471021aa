/** The four power-ups: what each is, and what using it does. */
import { done, type Response, refused } from '../../actions/action.ts';
import { showContents } from '../../actions/opening.ts';
import { canSee, settingsOf } from '../../feature.ts';
import type { Item, Thing } from '../../house/content.ts';
import { line } from '../../house/lines.ts';
import { allOf, withArticle } from '../../prose.ts';
import type { Game } from '../../run.ts';
import {
  carried,
  carryLimit,
  isPrize,
  isTreasure,
  itemsAt,
  move,
  pointsFor,
} from '../../world/items.ts';
import { puzzlesAmong } from '../../world/locks.ts';
import { isLocked, waysFrom } from '../../world/rooms.ts';
import { containersInSight } from '../../world/sight.ts';
import type { Kind } from './settings.ts';

export interface PowerUp {
  name: string;
  /** For a button, where the name is too long. */
  label: string;
  words: string;
  looks: string;
  /** The verbs that mean using it, besides those that do for all. */
  verbs: readonly string[];
  /** What it does, in one sentence. */
  promise(game: Game): string;
  /** Whether this hunt, as it begins, has anything for it to work on. */
  suits(game: Game): boolean;
  /** A refusal leaves it unspent. */
  use(game: Game, target?: Thing): Response;
  /** Present if it works for a time. */
  lasts?: { setting: 'skatesSeconds' | 'specsSeconds'; farewell: 'skatesOff' | 'specsOff' };
}

const skates: PowerUp = {
  name: 'pair of roller skates',
  label: 'skates',
  words: 'rollerskates speed boost',
  looks: 'Eight wheels and no brakes. The last owner is said to be still going.',
  verbs: ['wear', 'sit', 'tie'],
  promise(game) {
    const { powerUps, chase } = game.content.house.features;
    const gains = ['walking takes no time', 'searching is three times as quick'];
    if (chase) gains.push('you gain on whatever chases you');
    return `For ${powerUps?.skatesSeconds} seconds, ${allOf(gains)}.`;
  },
  suits: ({ content }) => content.rooms.size > 1,
  use: (game) => done(`${line(game, 'skatesOn')}\n${skates.promise(game)}`),
  lasts: { setting: 'skatesSeconds', farewell: 'skatesOff' },
};

const specs: PowerUp = {
  name: 'pair of X-ray specs',
  label: 'X-ray specs',
  words: 'xray vision glasses goggles spectacles',
  looks: 'Sent away for from the back of a comic. To everyone’s surprise, they work.',
  verbs: ['wear', 'lookInside'],
  promise({ content }) {
    const { specsSeconds } = settingsOf(content.house, 'powerUps');
    return `For ${specsSeconds} seconds, you see what is hidden in every room that you enter.`;
  },
  suits: ({ run }) => Object.values(run.places).some((place) => place.startsWith('container:')),
  use: (game) =>
    canSee(game)
      ? done(`${line(game, 'specsOn')} ${specs.promise(game)}\n${xRayOf(game)}`)
      : refused('The specs see through anything but the dark. You save them for the light.'),
  lasts: { setting: 'specsSeconds', farewell: 'specsOff' },
};

/** It shows what is behind a lock too, but brings nothing within reach. */
export function xRayOf(game: Game): string {
  const { run } = game;
  const sights = containersInSight(game)
    .filter(({ id }) => !run.opened.includes(id))
    .flatMap(({ id, name, preposition }) => {
      const hidden = itemsAt(game, `container:${id}`).map(
        (item) => withArticle(item.name) + (run.list.includes(item.id) ? ' (on your list)' : ''),
      );
      if (hidden.length === 0) return [];
      return `${allOf(hidden)} ${preposition} the [${name}|search ${name}]`;
    });
  return sights.length > 0
    ? `Your X-ray specs show ${allOf(sights)}.`
    : 'Your X-ray specs show nothing hidden here.';
}

const magnet: PowerUp = {
  name: 'greedy magnet',
  label: 'magnet',
  words: 'horseshoe',
  looks: 'It has gone off iron, and acquired expensive tastes.',
  verbs: ['wave', 'shake'],
  promise({ content: { house } }) {
    const stolen = house.features.rats ? `, and whatever the ${house.words.pests} have stolen` : '';
    return `It fetches every spare ${house.words.treasure} that lies in the open this side of a locked door${stolen}. It works once.`;
  },
  suits: (game) => withinPull(game).length > 0,
  use(game) {
    const { content, run } = game;
    const loose = withinPull(game);
    if (loose.length === 0) {
      const { treasure } = content.house.words;
      return refused(`The magnet sulks: no spare ${treasure} is within its pull. You save it.`);
    }
    const others = carried(game).filter(({ id }) => id !== itemIdOf('magnet'));
    const haul = loose.slice(0, Math.max((carryLimit(game) ?? Infinity) - others.length, 0));
    if (haul.length === 0) return refused('Your arms are full. Drop something first.');
    for (const { id } of haul) move(run, id, 'bag');
    const names = allOf(haul.map(({ name }) => `the ${name}`));
    const points = haul.reduce((sum, item) => sum + pointsFor(game, item), 0);
    const full = haul.length < loose.length ? ' You have no room for the rest.' : '';
    return done(
      `${line(game, 'magnetPulls')}\nYou catch ${names} (${points} points).${full} ${line(game, 'magnetSpent')}`,
    );
  },
};

/** What was stolen comes first. The list and the prizes have otherwise to be fetched on foot. */
function withinPull(game: Game): Item[] {
  const { content, run } = game;
  const nest = content.house.features.rats?.nest;
  const stolen = [...content.items.values()].filter(
    ({ id }) =>
      run.places[id]?.startsWith('rat:') ||
      (run.places[id] === `container:${nest}` && run.finds.some((find) => find.id === id)),
  );
  const rooms = waysFrom(content, run.room, ({ door }) => !isLocked(run, door));
  const spare = [...rooms.keys()]
    .flatMap((room) => itemsAt(game, `room:${room}`))
    .filter((item) => isTreasure(item) && !isPrize(item) && !run.list.includes(item.id));
  return [...stolen, ...spare];
}

const stethoscope: PowerUp = {
  name: 'stethoscope',
  label: 'stethoscope',
  words: '',
  looks: 'A safecracker’s. It is very cold, and locks will say anything to make it stop.',
  verbs: ['wear', 'listen', 'put'],
  promise: () => 'It opens one lock that wants a code, an answer or things done in order.',
  suits: ({ run }) => Object.keys(run.secrets).length > 0,
  use(game, target) {
    const { run } = game;
    if (!canSee(game)) return refused('It is too dark to find a lock to listen to.');
    const puzzles = puzzlesAmong(run, containersInSight(game)).filter(
      ({ container }) => !target || container === target,
    );
    const [puzzle, second] = puzzles;
    if (!puzzle) {
      const patient = target ? `The ${target.name} has` : 'Nothing here has';
      const secret = target ? 'no code or answer' : 'a code or an answer';
      return refused(`${patient} ${secret} to give away. You save the stethoscope.`);
    }
    if (second) {
      const choices = puzzles.map(({ container: { name } }) => ({
        label: name,
        command: `use stethoscope on ${name}`,
      }));
      return { outcome: 'question', text: 'Which is the patient?', choices };
    }
    const { container, lock } = puzzle;
    run.unlocked.push(container.id);
    const listening = line(game, 'stethoscopeListens', { thing: container.name });
    return done(
      `${listening} ${line(game, 'stethoscopeSpent')}\n${lock.opens}\n${showContents(game, container)}`,
    );
  },
};

export const POWER_UPS: Record<Kind, PowerUp> = { skates, specs, magnet, stethoscope };

/** No id in a document can have a colon, so these are never an author's. */
export function itemIdOf(kind: Kind): string {
  return `power-up:${kind}`;
}
