/** The hunt as a party plays it: a race through copies of one house. */
import { z } from 'zod';
import type { HuntProgressStore } from '../../../db/hunt/progress.ts';
import { oneOf, optional, trueOrFalse, wholeNumber } from '../../http/fields.ts';
import { type Activity, type Dial, USUAL_WORDS } from '../../party/activity.ts';
import { MAX_PLAYERS } from '../../party/roster.ts';
import { freshSeed } from '../../platform/random.ts';
import { orRefusal, Refusal } from '../../platform/refusal.ts';
import { isPublished } from './house-ids.ts';
import { CHAPTERS, GENERATED, type HouseSet, RADLEY } from './houses/built-in.ts';
import { huntListing } from './listing.ts';
import type { Houses } from './play/houses.ts';
import { FACTS } from './play/race-table.ts';
import type { Races } from './play/races.ts';
import { DIFFICULTIES, DIFFICULTY_TITLES, type Difficulty } from './rules/index.ts';

const MAX_MINUTES = 60;
const USUAL_MINUTES = [6, 8, 12];

type RaceSettings = {
  house: string;
  difficulty: Difficulty;
  /** 0 leaves it to the house. */
  minutes: number;
  untimed: boolean;
};

interface Services {
  set: HouseSet;
  houses: Houses;
  races: Races;
  progress: HuntProgressStore;
}

export function huntActivity({ set, houses, races, progress }: Services): Activity<RaceSettings> {
  /** Refuses a code that is no open house's. */
  function titleOf(houseId: string): string {
    if (houseId === GENERATED) return 'A new house';
    if (CHAPTERS.includes(houseId)) return `The story, chapter ${CHAPTERS.indexOf(houseId) + 1}`;
    // Only a chapter depends on who asks, and only a new house on the seed.
    const { content } = houses.open(0, houseId, { seed: 0, difficulty: 'normal' }).house;
    return content.house.title;
  }

  /** The lobby must still open if its house has been taken down since it was chosen. */
  function labelOf(houseId: string): string {
    const title = orRefusal(() => titleOf(houseId));
    return title instanceof Refusal ? 'A house that has gone' : title;
  }

  /** As on its cover. The poster is of Halloween at the Radley House. */
  function pictureOf(houseId: string): string {
    const written = houseId === RADLEY ? undefined : set.written[houseId]?.content.house;
    const picture = isPublished(houseId)
      ? (houses.published(houseId)?.picture ?? 'lane')
      : written?.rooms[written.startRoom]?.picture;
    return picture ? `hunt/art/rooms/${picture}.svg` : 'hunt/art/poster.svg';
  }

  const settings = z
    .object({
      house: optional(z.string()),
      difficulty: oneOf('The difficulty', DIFFICULTIES).default('normal'),
      minutes: wholeNumber('The minutes', 0, MAX_MINUTES).default(0),
      untimed: trueOrFalse('Untimed').default(false),
    })
    .transform(({ house = GENERATED, ...rest }, context) => {
      const houseId = orRefusal(() => {
        const id = houses.idCalled(house);
        titleOf(id);
        return id;
      });
      if (!(houseId instanceof Refusal)) return { house: houseId, ...rest };
      context.addIssue(houseId.message);
      return z.NEVER;
    });

  function dials({ house, minutes, untimed }: RaceSettings): Dial[] {
    const houseIds = new Set([GENERATED, ...Object.keys(set.written), house]);
    const lengths = [...new Set([0, ...USUAL_MINUTES, minutes])].sort((a, b) => a - b);
    const length: Dial = {
      name: 'minutes',
      label: 'Minutes',
      isMinor: true,
      choices: lengths.map((count) => [count, count === 0 ? 'Usual' : String(count)]),
    };
    return [
      { name: 'house', label: 'House', choices: [...houseIds].map((id) => [id, labelOf(id)]) },
      { name: 'house', label: 'Or a house’s code', choices: [] },
      {
        name: 'difficulty',
        label: 'Difficulty',
        choices: DIFFICULTIES.map((id) => [id, DIFFICULTY_TITLES[id]]),
      },
      {
        name: 'untimed',
        label: 'Clock',
        isMinor: true,
        choices: [
          [false, 'Timed'],
          [true, 'Untimed'],
        ],
      },
      ...(untimed ? [] : [length]),
    ];
  }

  return {
    look: {
      game: { id: huntListing.id, title: huntListing.title },
      words: { ...USUAL_WORDS, round: 'race', rounds: 'races', started: 'The race has begun.' },
      styles: [],
      scripts: [],
      partials: {},
    },
    settings,
    dials,
    players: () => ({ min: 1, max: MAX_PLAYERS }),
    briefing: ({ house, untimed }) => ({
      title: `Hunt race: ${labelOf(house)}`,
      picture: pictureOf(house),
      rules: [
        'Everyone has their own copy of the same house.',
        'Tap or type to find what is on your list, then go home.',
        'First home with the list wins. The rest rank by finds, then score.',
        untimed
          ? 'There is no clock. Ask for a hint if you are stuck.'
          : 'One clock for all. Wrong answers cost you seconds.',
      ],
    }),
    knowsAnswers: (playerId, { house }) => houses.knowsAnswers(playerId, house),
    readyMade: {
      short: [{ house: GENERATED, difficulty: 'easy', minutes: '6' }],
      long: [
        { house: RADLEY, difficulty: 'easy', minutes: '6' },
        { house: GENERATED, difficulty: 'normal', minutes: '8' },
      ],
    },
    facts: FACTS,
    actions: {},
    async start({ players }, { house, difficulty, minutes, untimed }, room) {
      const order = { seed: freshSeed(), difficulty };
      // A chapter is open to the party if any one of them has reached it.
      const guide = players.find(
        ({ playerId }) => !houses.lockOn(house, progress.housesWonBy(playerId)),
      );
      if (!guide) throw new Refusal('conflict', 'None of the players has reached that chapter.');
      const venue = houses.open(guide.playerId, house, order);
      const seconds = minutes === 0 ? undefined : minutes * 60;
      return races.start(players, room, venue, { ...order, untimed, seconds });
    },
    resume: async ({ players }, _settings, room, saved) => races.resume(players, room, saved),
  };
}
