import pluralize from 'pluralize';
import { z } from 'zod';
import type { Capacity } from '../../arena/capacity.ts';
import { oneOf, trueOrFalse, wholeNumber } from '../../http/fields.ts';
import { type Templates, template } from '../../http/templates.ts';
import type { Activity, Dial, Fact, Look, SeatView } from '../../party/activity.ts';
import { fragment, type Panel } from '../../party/regions.ts';
import { MAX_PLAYERS } from '../../party/roster.ts';
import type { RoundContext } from '../../party/session.ts';
import { lightsOutListing, thumbnailOf } from './listing.ts';
import { HeatsSession, type SavedHeats } from './play/heats.ts';
import { BOT_NAMES, type SavedMatch } from './play/match.ts';
import { MatchSession, type MatchSettings, type SessionServices } from './play/session.ts';
import { CABIN_SEATS, heatsFor, ruleFor } from './play/stages.ts';
import { PARTNERS, seatFor, teamOfBunk } from './play/teams.ts';
import { BOT_SKILLS, type BotSkill } from './rules/bots/bot.ts';
import { CABIN_IDS, CABINS, DEFAULT_CABIN } from './rules/cabins/index.ts';
import { DEFAULT_MODE, MODE_IDS, MODES, type Team } from './rules/modes.ts';
import { MATCH } from './rules/tuning.ts';

export type LightsOutActivity = Activity<MatchSettings, BotSkill, MatchSession | HeatsSession>;

type Bunk = SeatView<BotSkill> & {
  team: Team | undefined;
  /** Its seat in the cabin, which gives it its colours. */
  playsIn: number;
};

const bunkList = template<{ code: string; bunks: readonly Bunk[] }>('lights-out/lobby/bunks');
const bunkRow = template<{ code: string; bunk: Bunk; isUpdate: boolean }>('lights-out/lobby/bunk');

const { lives, minutes } = MATCH;

const SETTINGS = z.object({
  cabin: oneOf('The cabin', CABIN_IDS).default(DEFAULT_CABIN),
  mode: oneOf('The mode', MODE_IDS).default(DEFAULT_MODE),
  partner: wholeNumber('The partner', PARTNERS.min, PARTNERS.max).default(PARTNERS.usual),
  lives: wholeNumber('Hearts', lives.min, lives.max).default(lives.usual),
  minutes: wholeNumber('Minutes', minutes.min, minutes.max).default(minutes.usual),
  counselor: trueOrFalse('The Counselor').default(true),
  powerUps: trueOrFalse('Power-ups').default(true),
});

const ON_OR_OFF: Dial['choices'] = [
  [true, 'On'],
  [false, 'Off'],
];

const MODE_DIAL: Dial = {
  name: 'mode',
  label: 'Mode',
  choices: MODE_IDS.map((id) => [id, MODES[id].name]),
  pictures: Object.fromEntries(
    MODE_IDS.map((id) => [
      id,
      { path: `lights-out/art/modes/${id}.svg`, caption: MODES[id].blurb },
    ]),
  ),
};

const PARTNER_DIAL: Dial = {
  name: 'partner',
  label: 'Pair up bunks',
  choices: numbersIn(PARTNERS).map(([bunk]) => [bunk, `1 & ${bunk}`]),
};

const DIALS: readonly Dial[] = [
  {
    name: 'cabin',
    label: 'Cabin',
    choices: CABIN_IDS.map((id) => [id, CABINS[id].name]),
    pictures: Object.fromEntries(
      CABIN_IDS.map((id) => [id, { path: thumbnailOf(id), caption: CABINS[id].blurb }]),
    ),
  },
  { name: 'lives', label: 'Hearts', choices: numbersIn(lives), isMinor: true },
  { name: 'minutes', label: 'Minutes', choices: numbersIn(minutes), isMinor: true },
  { name: 'counselor', label: 'Counselor', choices: ON_OR_OFF, isMinor: true },
  { name: 'powerUps', label: 'Power-ups', choices: ON_OR_OFF, isMinor: true },
];

const FACTS: readonly Fact[] = [
  {
    name: 'knockouts',
    label: 'Knockouts',
    phrase: (count) => pluralize('knockout', count, true),
    award: { title: 'Sandman', one: 'sent to bed', many: 'sent to bed' },
  },
  {
    name: 'throws',
    label: 'Throws',
    award: { title: 'Feather storm', one: 'pillow thrown', many: 'pillows thrown', atLeast: 5 },
  },
  {
    name: 'hits',
    label: 'Hits',
    phrase: (count) => pluralize('hit', count, true),
    award: { title: 'Owl eyes', one: 'pillow landed', many: 'pillows landed' },
  },
];

const LOOK: Look = {
  game: { id: lightsOutListing.id, title: lightsOutListing.title },
  words: {
    seat: 'bunk',
    round: 'match',
    rounds: 'matches',
    seatsTitle: 'Bunks',
    chatTitle: 'Whispers',
    occasion: 'a pillow fight',
    unready: 'still in bed',
    seatsTaken: 'All four bunks are taken',
    tooFew: 'It takes two. Invite a friend, or add a bot.',
    started: 'Lights out!',
  },
  styles: ['lights-out/lights-out.css'],
  scripts: ['lights-out/main.ts'],
  partials: {
    name: template('lights-out/camper'),
    controls: template('lights-out/keys'),
    farewellPicture: template('lights-out/lobby/farewell-picture'),
    otherWaysToPlay: template('lights-out/lobby/other-ways'),
  },
};

/** What Lights Out offers to a room: one match for up to four, and heats and a final for more. */
export function lightsOutActivity(
  services: SessionServices & { capacity: Capacity },
): LightsOutActivity {
  const { capacity } = services;
  const heatsInPlay = new Set<HeatsSession>();
  // Each heat takes a place, and the room's own serves for one of them.
  capacity.count({
    taken: () => [...heatsInPlay].reduce((sum, one) => sum + one.cabinCount - 1, 0),
  });

  function newHeats(settings: MatchSettings, room: RoundContext): HeatsSession {
    const heats: HeatsSession = new HeatsSession(settings, room, services, () =>
      heatsInPlay.delete(heats),
    );
    return heats;
  }

  return {
    look: LOOK,
    settings: SETTINGS,
    dials: ({ mode }) => [MODE_DIAL, ...(MODES[mode].hasTeams ? [PARTNER_DIAL] : []), ...DIALS],
    // Bots make up the teams, so one person is enough for them.
    players: ({ mode }) => ({
      min: MODES[mode].hasTeams ? 1 : MATCH.players.min,
      max: MAX_PLAYERS,
    }),
    briefing: ({ cabin, mode, lives, minutes }, playerCount) => ({
      title: lightsOutListing.title,
      picture: 'lights-out/art/poster.svg',
      rules: [
        'It is pitch dark. Your flashlight shows you the others, and shows them you.',
        ...(cabin === DEFAULT_CABIN ? [] : [CABINS[cabin].blurb]),
        `A pillow takes a heart, and you have ${lives}.`,
        mode === DEFAULT_MODE
          ? `Be the last one standing, or have the most hearts after ${minutes} min.`
          : `${MODES[mode].blurb} You have ${minutes} min.`,
        ...(playerCount > CABIN_SEATS
          ? [`${heatsFor(playerCount)} heats run at once. ${ruleFor(heatsFor(playerCount))}`]
          : []),
      ],
    }),
    readyMade: {
      short: [{ minutes: '2' }],
      long: [{ minutes: '3' }, { minutes: '3', lives: '5', cabin: 'lookout' }],
    },
    facts: FACTS,
    table: {
      seats: MATCH.players.max,
      bots: { skills: BOT_SKILLS, namesFor: (skill) => BOT_NAMES[skill] },
      seating(seats, code, settings) {
        const bunks = seats.map((one) => ({
          ...one,
          team: teamOfBunk(one.seat, settings),
          playsIn: seatFor(one.seat, settings),
        }));
        return bunksPanel(services.templates, bunks, code);
      },
    },
    actions: {
      pause: { act: (round, member) => round.matchOf(member).openMenu(member), news: 'Menu open.' },
      resume: {
        act: (round, member) => round.matchOf(member).closeMenu(member),
        news: 'Menu shut.',
      },
      quit: { act: (round, member) => round.matchOf(member).quit(member), news: 'You have quit.' },
      skip: {
        act: (round, member) => round.matchOf(member).skip(member),
        news: 'The match is over.',
      },
    },
    async start(lineUp, settings, room) {
      const { players } = lineUp;
      if (players.length <= CABIN_SEATS) return new MatchSession(lineUp, settings, room, services);
      capacity.requireMore(heatsFor(players.length) - 1);
      const heats = newHeats(settings, room);
      heats.start(players);
      heatsInPlay.add(heats);
      return heats;
    },
    async resume(lineUp, settings, room, stored) {
      const saved = stored as SavedMatch | SavedHeats;
      if (!('heats' in saved)) return new MatchSession(lineUp, settings, room, services, saved);
      const heats = newHeats(settings, room);
      heats.resume(lineUp.players, saved);
      heatsInPlay.add(heats);
      return heats;
    },
  };
}

function bunksPanel(templates: Templates, bunks: readonly Bunk[], code: string): Panel {
  const rows = new Map(
    bunks.map((bunk) => [
      `bunk-${bunk.seat}`,
      fragment(templates, bunkRow, { bunk }, { code, isUpdate: true }),
    ]),
  );
  return {
    render: () => templates.render(bunkList, { code, bunks }),
    regions: { 'room-bunks': rows },
  };
}

function numbersIn({ min, max }: { min: number; max: number }): Dial['choices'] {
  return Array.from({ length: max - min + 1 }, (_, step) => [min + step, String(min + step)]);
}
