import { z } from 'zod';
import { trueOrFalse, wholeNumber } from '../../http/fields.ts';
import { type Templates, template } from '../../http/templates.ts';
import type { Activity, Dial, Fact, Look, SeatView } from '../../party/activity.ts';
import { fragment, type Panel } from '../../party/regions.ts';
import { lightsOutListing } from './listing.ts';
import { MatchSession, type MatchSettings, type SessionServices } from './play/session.ts';
import { BOT_SKILLS, type BotSkill } from './rules/bots/bot.ts';
import { MATCH } from './rules/tuning.ts';

export type LightsOutActivity = Activity<MatchSettings, BotSkill, MatchSession>;

type Bunk = SeatView<BotSkill>;

const bunkList = template<{ code: string; bunks: readonly Bunk[] }>('lights-out/lobby/bunks');
const bunkRow = template<{ code: string; bunk: Bunk; isUpdate: boolean }>('lights-out/lobby/bunk');

const { lives, minutes } = MATCH;

const SETTINGS = z.object({
  lives: wholeNumber('Lives', lives.min, lives.max).default(lives.usual),
  minutes: wholeNumber('Minutes', minutes.min, minutes.max).default(minutes.usual),
  counselor: trueOrFalse('The Counselor').default(true),
  powerUps: trueOrFalse('Power-ups').default(true),
});

const ON_OR_OFF: Dial['choices'] = [
  [true, 'On'],
  [false, 'Off'],
];

const DIALS: readonly Dial[] = [
  { name: 'lives', label: 'Lives', choices: numbersIn(lives) },
  { name: 'minutes', label: 'Minutes', choices: numbersIn(minutes) },
  { name: 'counselor', label: 'Counselor', choices: ON_OR_OFF },
  { name: 'powerUps', label: 'Power-ups', choices: ON_OR_OFF },
];

const FACTS: readonly Fact[] = [
  { name: 'knockouts', label: 'Knockouts', award: { title: 'Sandman', reason: 'sent to bed' } },
  { name: 'throws', label: 'Throws', award: { title: 'Feather storm', reason: 'pillows thrown' } },
  { name: 'hits', label: 'Hits' },
];

const BOT_NAMES: Record<BotSkill, readonly string[]> = {
  sleepy: ['Dozy', 'Snores', 'Slippers', 'Cocoa', 'Teddy', 'Mumbles'],
  wakeful: ['Fidget', 'Cricket', 'Tiptoe', 'Giggles', 'Scout', 'Pepper'],
  nocturnal: ['Owl', 'Moth', 'Bandit', 'Shadow', 'Midnight', 'Wisp'],
};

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

/** What Lights Out offers to a room: one match a round, for up to four people and bots. */
export function lightsOutActivity(services: SessionServices): LightsOutActivity {
  return {
    look: LOOK,
    settings: SETTINGS,
    dials: () => DIALS,
    players: () => MATCH.players,
    briefing: ({ lives, minutes }) => ({
      title: lightsOutListing.title,
      picture: 'lights-out/art/poster.svg',
      rules: [
        'It is pitch dark. Your torch shows you the others, and shows them you.',
        `A pillow takes a heart, and you have ${lives}.`,
        `Be the last one standing, or have the most hearts after ${minutes} min.`,
      ],
    }),
    readyMade: {
      short: [{ minutes: '2' }],
      long: [{ minutes: '3' }, { minutes: '3', lives: '5' }],
    },
    facts: FACTS,
    table: {
      seats: MATCH.players.max,
      bots: { skills: BOT_SKILLS, namesFor: (skill) => BOT_NAMES[skill] },
      seating: (bunks, code) => bunksPanel(services.templates, bunks, code),
    },
    actions: {
      pause: { act: ({ match }, member) => match.openMenu(member), news: 'Menu open.' },
      resume: { act: ({ match }, member) => match.closeMenu(member), news: 'Menu shut.' },
      quit: { act: ({ match }, member) => match.quit(member), news: 'You have quit.' },
      skip: { act: ({ match }, member) => match.skip(member), news: 'The match is over.' },
    },
    start: async (lineUp, settings, room) => new MatchSession(lineUp, settings, room, services),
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
