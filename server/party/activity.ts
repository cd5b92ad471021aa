import type { ZodType } from 'zod';
import type { Seat } from '../arena/protocol/arena-game.ts';
import type { Template } from '../http/templates.ts';
import type { GameId } from '../portal/listing.ts';
import type { Speaker } from './chat.ts';
import type { Panel } from './regions.ts';
import type { Bot, Member, Participant } from './roster.ts';
import type { Tally } from './series.ts';
import type { LineUp, RoundContext, Session } from './session.ts';

/** Not nested, because a form sets them. */
export type SettingValues = Readonly<Record<string, string | number | boolean>>;

/** Settings as a form would send them. */
export type Fields = Readonly<Record<string, string>>;

export type NightLength = 'short' | 'long';

/** What a game offers to a room. The room keeps the people, and the game plays their rounds. */
export interface Activity<
  Settings extends SettingValues = SettingValues,
  Skill extends string = string,
  Played extends Session = Session,
> {
  look: Look;
  /** Reads the host's form. Every field needs a default. */
  settings: ZodType<Settings>;
  /** How the lobby offers each setting. */
  dials(settings: Settings): readonly Dial[];
  /** Bots count towards both. */
  players(settings: Settings): { min: number; max: number };
  briefing(settings: Settings, playerCount: number): Briefing;
  /** A host who chooses such a round begins by sitting out. */
  knowsAnswers?(playerId: number, settings: Settings): boolean;
  /** Its rounds in each ready-made night: about 6 minutes in all of the short, and 14 of the long. */
  readyMade: Readonly<Record<NightLength, readonly Fields[]>>;
  /** What its placings tell of each player. */
  facts: readonly Fact[];
  /** For a game that has a lobby of its own for a few friends. */
  table?: Table<Settings, Skill>;
  /** Each is served as `POST /rooms/:code/` and its name, while a round is being played. */
  actions: Readonly<Record<string, Action<Played>>>;
  /** A `Refusal` leaves the room in its lobby, and the host is told why. */
  start(lineUp: LineUp<Skill>, settings: Settings, room: RoundContext): Promise<Played>;
  /**
   * Carries on after a restart, from what `Session.save` gave. Anyone who has deleted themselves is
   * missing from the line-up. Without this, a round that is cut short does not count. It is called
   * before `Arenas.start`, so it can adopt arenas until its first `await`.
   */
  resume?(
    lineUp: LineUp<Skill>,
    settings: Settings,
    room: RoundContext,
    saved: unknown,
  ): Promise<Played>;
}

/** What the lobby and the big screen say of the next round. */
export interface Briefing {
  title: string;
  /** A path below static/. The arcade's poster is shown if no such file exists. */
  picture: string;
  /** Three or four short lines. */
  rules: readonly string[];
}

/** Something that a round measures of each player: a column of the host's CSV, and perhaps an award. */
export interface Fact {
  name: string;
  label: string;
  /** How a round's table says it, such as "5 found". Without this, the table leaves it out. */
  phrase?(value: number): string;
  /** Only the host is told. */
  isPrivate?: boolean;
  /**
   * For someone with many in the night, and shown to all. Its reason follows the number. `atLeast` is
   * for a count that someone reaches who has hardly played.
   */
  award?: { title: string; one: string; many: string; atLeast?: number };
}

/** The seats of a game's own lobby, which a room has until it becomes a games night. */
export interface Table<Settings, Skill extends string> {
  seats: number;
  /** For a game whose host may fill seats with bots. */
  bots?: Bots<Skill>;
  /** Draws the lobby's seats, for one viewer. */
  seating(seats: readonly SeatView<Skill>[], code: string, settings: Settings): Panel;
}

export interface Bots<Skill extends string> {
  skills: readonly Skill[];
  /** More names than there are seats. */
  namesFor(skill: Skill): readonly string[];
}

export interface Action<Played> {
  act(session: Played, member: Member, form: unknown): void | Promise<void>;
  /** What a screen reader says once it is done. */
  news: string;
}

/** The input for one setting, in the host's form. */
export interface Dial {
  name: string;
  label: string;
  /** With none, it is a field for the host to type in. */
  choices: readonly (readonly [value: SettingValues[string], word: string])[];
  /** Most hosts leave it alone, so the form folds it away. */
  isMinor?: boolean;
  /** By value, for a choice that is made by picture. `path` is below static/. */
  pictures?: Readonly<Record<string, { path: string; caption: string }>>;
}

/** A member, as the lobby shows them. The partial `party/lobby/kick` takes one as `person`. */
export interface PersonView extends Pick<Member, 'id' | 'name'> {
  mayBeKicked: boolean;
}

export interface SeatView<Skill extends string = string> {
  seat: Seat;
  person: PersonView | undefined;
  bot: Bot<Skill> | undefined;
  state: 'free' | 'away' | 'playing' | 'host' | 'ready' | 'unready';
  /** In the series. Missing for a free seat, and until a round of it has been played. */
  tally: Tally | undefined;
  isMine: boolean;
  mayRemoveBot: boolean;
  /** What the viewer may choose from, to fill it. */
  botSkills: readonly Skill[];
}

/** The words, styles and partials that a game gives to a room's own pages. */
export interface Look {
  /** Its listing gives the poster, the colours, the keys and the way to open another room. */
  game: { id: GameId; title: string };
  words: Words;
  /** Paths below static/. */
  styles: readonly string[];
  scripts: readonly string[];
  partials: {
    /** Someone's name, in the chat and the invitation. */
    name?: Template<{ who: Speaker | Participant }>;
    /** At the foot of the lobby. */
    controls?: Template<object>;
    /** Above the reason why someone is out of the room. */
    farewellPicture?: Template<object>;
    /** Buttons below that reason, beside the one that opens a new room. */
    otherWaysToPlay?: Template<object>;
  };
}

/** A room has no game until its host chooses one. */
export type RoomLook = Omit<Look, 'game'> & { game: Look['game'] | undefined };

/** What the room says, unless its game has a voice of its own. */
export const USUAL_WORDS = {
  seat: 'seat',
  round: 'round',
  rounds: 'rounds',
  seatsTitle: 'Seats',
  chatTitle: 'Chat',
  /** Follows "You’re invited to". */
  occasion: 'a games night',
  /** Follows a number of people. */
  unready: 'not yet ready',
  seatsTaken: 'All the seats are taken',
  tooFew: 'It takes more players. Invite a friend.',
  started: 'The round has begun.',
};

export type Words = typeof USUAL_WORDS;
