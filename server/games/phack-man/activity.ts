import { z } from 'zod';
import { wholeNumber } from '../../http/fields.ts';
import { type Activity, type Dial, type Fact, USUAL_WORDS } from '../../party/activity.ts';
import { MAX_PLAYERS } from '../../party/roster.ts';
import { phackManListing } from './listing.ts';
import type { RaceSettings } from './play/race.ts';
import type { Races } from './play/races.ts';

const SETTINGS = z.object({ minutes: wholeNumber('Minutes', 0, 30).default(5) });

const DIALS: readonly Dial[] = [
  {
    name: 'minutes',
    label: 'Minutes',
    choices: [...[3, 5, 7, 10, 15].map((count) => [count, String(count)] as const), [0, 'Untimed']],
  },
];

const FACTS: readonly Fact[] = [
  { name: 'floor', label: 'Floor' },
  { name: 'score', label: 'Score' },
  {
    name: 'aliens',
    label: 'Aliens',
    award: { title: 'Pest control', one: 'alien splatted', many: 'aliens splatted' },
  },
  {
    name: 'gadgets',
    label: 'Gadgets',
    award: { title: 'Tinkerer', one: 'gadget placed', many: 'gadgets placed' },
  },
];

/** What Phack Man offers to a room: a race through copies of one ship. */
export function phackManActivity(races: Races): Activity<RaceSettings> {
  const { id, title } = phackManListing;
  return {
    // Its runs have pages of their own, so the room's page needs nothing of the game's.
    look: { game: { id, title }, words: USUAL_WORDS, styles: [], scripts: [], partials: {} },
    settings: SETTINGS,
    dials: () => DIALS,
    players: () => ({ min: 1, max: MAX_PLAYERS }),
    briefing: ({ minutes }) => ({
      title: `${title} race`,
      picture: 'phack-man/art/poster.svg',
      rules: [
        'Everyone has their own copy of one ship.',
        `The highest floor ${minutes ? `after ${minutes} min ` : ''}wins, and then the best score.`,
        ...(minutes ? ['Building stops the aliens, but not the race’s clock.'] : []),
        'Lose your last life, and you keep your floor and score.',
      ],
    }),
    readyMade: { short: [{ minutes: '5' }], long: [{ minutes: '7' }, { minutes: '7' }] },
    facts: FACTS,
    actions: {},
    start: async (lineUp, settings, room) => races.start(lineUp, settings, room),
    resume: async (lineUp, settings, room, saved) => races.resume(lineUp, settings, room, saved),
  };
}
