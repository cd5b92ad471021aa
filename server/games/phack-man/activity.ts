import { z } from 'zod';
import { oneOf, wholeNumber } from '../../http/fields.ts';
import {
  type Activity,
  type Briefing,
  type Dial,
  type Fact,
  USUAL_WORDS,
} from '../../party/activity.ts';
import { MAX_PLAYERS } from '../../party/roster.ts';
import { phackManListing } from './listing.ts';
import type { Coops } from './play/coops.ts';
import type { Races } from './play/races.ts';
import { CREW } from './rules/tables/crew.ts';

const { id, title } = phackManListing;
const picture = 'phack-man/art/poster.svg';

const COOP_PLAYERS = { min: 2, max: CREW.most };

const SETTINGS = z.object({
  mode: oneOf('The mode', ['race', 'coop']).default('race'),
  minutes: wholeNumber('Minutes', 0, 30).default(5),
});

export type Settings = z.output<typeof SETTINGS>;

const MODE: Dial = {
  name: 'mode',
  label: 'Mode',
  choices: [
    ['race', 'Race'],
    ['coop', 'Co-op'],
  ],
};

const MINUTES: Dial = {
  name: 'minutes',
  label: 'Minutes',
  choices: [...[3, 5, 7, 10, 15].map((count) => [count, String(count)] as const), [0, 'Untimed']],
};

const FACTS: readonly Fact[] = [
  { name: 'floor', label: 'Floor', phrase: (floor) => `Floor ${floor}` },
  { name: 'score', label: 'Score', phrase: (score) => `score ${score.toLocaleString('en')}` },
  {
    name: 'aliens',
    label: 'Aliens',
    award: { title: 'Pest control', one: 'alien splatted', many: 'aliens splatted', atLeast: 5 },
  },
  {
    name: 'gadgets',
    label: 'Gadgets',
    award: { title: 'Tinkerer', one: 'gadget placed', many: 'gadgets placed' },
  },
];

/** What Phack Man offers to a room: a race through copies of one ship, or one run for a crew. */
export function phackManActivity(races: Races, coops: Coops): Activity<Settings> {
  return {
    look: {
      game: { id, title },
      words: USUAL_WORDS,
      // Its runs have pages of their own, so only the big screen needs anything of the game's.
      styles: ['phack-man/big-screen.css'],
      scripts: [],
      partials: {},
    },
    settings: SETTINGS,
    dials: ({ mode }) => (mode === 'coop' ? [MODE] : [MODE, MINUTES]),
    players: ({ mode }) => (mode === 'coop' ? COOP_PLAYERS : { min: 1, max: MAX_PLAYERS }),
    briefing: ({ mode, minutes }, playerCount) =>
      mode === 'coop' ? coopBriefing(playerCount) : raceBriefing(minutes),
    readyMade: { short: [{ minutes: '5' }], long: [{ minutes: '7' }, { minutes: '7' }] },
    facts: FACTS,
    actions: {},
    start: async (lineUp, settings, room) =>
      settings.mode === 'coop' ? coops.start(lineUp, room) : races.start(lineUp, settings, room),
    resume: async (lineUp, settings, room, saved) =>
      settings.mode === 'coop'
        ? coops.resume(lineUp, room, saved)
        : races.resume(lineUp, settings, room, saved),
  };
}

function raceBriefing(minutes: number): Briefing {
  return {
    title: `${title} race`,
    picture,
    rules: [
      'Everyone has their own copy of one ship.',
      `The highest floor ${minutes ? `after ${minutes} min ` : ''}wins, and then the best score.`,
      ...(minutes ? ['Building stops the aliens, but not the race’s clock.'] : []),
      'Lose your last life, and you keep your floor and score.',
    ],
  };
}

function coopBriefing(playerCount: number): Briefing {
  const tooMany = playerCount - CREW.most;
  return {
    title: `${title} co-op`,
    picture,
    rules: [
      tooMany > 0
        ? `A crew is four at most, so ${tooMany} must sit out. A race takes everyone.`
        : 'Two to four janitors share one ship, one purse and one score.',
      'One carries the Crucible, and the rest keep the horde off.',
      'Building does not stop time. Pick up anyone who is down.',
      'The run saves itself, so you can finish it another day.',
    ],
  };
}
