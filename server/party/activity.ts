import type { ZodType } from 'zod';
import type { Seat } from '../arena/protocol/arena-game.ts';
import type { Template } from '../http/templates.ts';
import type { Upgrade } from '../platform/sockets.ts';
import type { GameId } from '../portal/listing.ts';
import type { Speaker } from './chat.ts';
import type { Panel, Screen } from './regions.ts';
import type { Bot, Member, Participant, Roster, Seated } from './roster.ts';

/** Flat, because a form sets them. */
export type SettingValues = Readonly<Record<string, string | number | boolean>>;

/** What a game offers to a room. The room keeps the people, and the game plays their rounds. */
export interface Activity<
  Settings extends SettingValues = SettingValues,
  Skill extends string = string,
  Played extends Session = Session,
> {
  look: Look;
  /** Bots count towards both. */
  seats: { min: number; max: number };
  /** Reads the host's form. Every field needs a default. */
  settings: ZodType<Settings>;
  /** How the lobby offers each setting. */
  dials: readonly Dial[];
  /** For a game whose host may fill seats with bots. */
  bots?: Bots<Skill>;
  /** Each is served as `POST /rooms/:code/` and its name, while a round is being played. */
  actions: Readonly<Record<string, Action<Played>>>;
  /** Draws the lobby's seats, for one viewer. */
  seating(seats: readonly SeatView<Skill>[], code: string): Panel;
  /** A `Refusal` leaves the room in its lobby, and the host is told why. */
  start(lineUp: LineUp<Skill>, settings: Settings, events: SessionEvents): Promise<Played>;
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

/** Who begins a round. Their names and player ids follow later renames and sign-ins. */
export interface LineUp<Skill extends string = string> {
  players: readonly Seated[];
  bots: readonly Bot<Skill>[];
}

/** The game's side of one round, from its start until its results leave the screen. */
export interface Session {
  /** While this holds, an empty room stays open for longer. */
  readonly isWaitingForPlayer?: boolean;
  /** Asked for every member who has not quit, whether they play or watch. */
  screenFor(member: Member, room: { code: string; roster: Roster }): Screen;
  /** Someone who has quit the round waits in the lobby. */
  hasQuit(member: Member): boolean;
  /** The member is no longer in the room. */
  leave(member: Member, why: 'left' | 'dropped'): void;
  /** Takes a socket that was opened to `/rooms/:code/socket`. */
  connect?(member: Member, upgrade: Upgrade): void;
  /** Called once. The room hears nothing after it. */
  close(why: 'over' | 'stopping'): void;
}

/** What a session tells its room. */
export interface SessionEvents {
  /** Somebody's screen may be different. */
  changed(): void;
  /** A line for the chat. With `who`, the text follows their name. */
  announce(text: string, who?: Participant): void;
  /** The round is over, and its screens stay to show the results. Without placings it is void. */
  finished(placings: readonly Placing[]): void;
  /** Everyone goes back to the lobby. */
  ended(): void;
}

export interface Placing {
  seat: Seat;
  /** From 1. Equals share a placing. */
  placing: number;
}

export interface Dial {
  name: string;
  label: string;
  choices: readonly (readonly [value: SettingValues[string], word: string])[];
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
  isMine: boolean;
  mayRemoveBot: boolean;
  /** What the viewer may choose from, to fill it. */
  botSkills: readonly Skill[];
}

/** How a room's own pages are dressed for a game. */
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

/** What the room says, unless its game has a voice of its own. */
export const USUAL_WORDS = {
  seat: 'seat',
  round: 'round',
  rounds: 'rounds',
  seatsTitle: 'Seats',
  chatTitle: 'Chat',
  /** Follows "You’re invited to". */
  occasion: 'a game',
  /** Follows a number of people. */
  unready: 'not yet ready',
  seatsTaken: 'All the seats are taken',
  tooFew: 'It takes more players. Invite a friend.',
  started: 'The round has begun.',
};

export type Words = typeof USUAL_WORDS;
