import type { CostumeId } from './costumes.ts';
import type { Difficulty } from './house/tuning.ts';

/** A stretch of plain text. One with a command is a highlighted noun, and a button that sends it. */
export interface Segment {
  text: string;
  command?: string;
}

export interface Choice {
  label: string;
  command: string;
}

export type ReplyOutcome = 'done' | 'refused' | 'question' | 'unknown' | 'event';

export interface Reply {
  /** Rises from 1 through the run, so that a page can ask for those after the last it has. */
  number: number;
  outcome: ReplyOutcome;
  /** What was typed, on the first reply to each command. */
  echo?: string;
  /** The room's name, on a reply that describes one. */
  heading?: string;
  /** How many paragraphs stand above the heading, if any do. */
  headingAt?: number;
  /** A cue for the page: squeak, steal, scurry, shout, click, door, wind, ghost, knock, power… */
  sound?: string;
  /** The id of the postcard that the command took. */
  photo?: string;
  paragraphs: Segment[][];
  /** The ids of trading cards that turned up. They are added outside the rules. */
  cards?: string[];
  /** The hunt is paused, so only what was typed is given. */
  withheld?: true;
}

interface ExitView extends Choice {
  direction: string;
  /** The name of the room beyond, once it has been visited. */
  leadsTo?: string;
  /** The wind is holding it shut. */
  held?: boolean;
  locked: boolean;
}

export interface ThingView extends Choice {
  id: string;
  /** An item's button takes it, and a fixture's looks inside it. */
  kind: 'item' | 'fixture';
  /** An item's small drawing. */
  picture?: string;
}

interface VisitorView extends Choice {
  id: string;
  kind: string;
  /** A drawing to lay over the room's. */
  picture?: string;
}

export interface RoomView {
  id: string;
  name: string;
  picture?: string;
  /** The layers of the picture that show what has been opened or searched. */
  changes: string[];
  /** The names of the same things. */
  searched: string[];
  /** `dark` is too dark to see, and `beam` is a dark room that the player can see in. */
  dark: boolean;
  beam: boolean;
  visitors: VisitorView[];
  /** This and the two lists are empty while the run is paused. */
  description: Segment[];
  exits: ExitView[];
  things: ThingView[];
}

export interface VerbView {
  verb: string;
  label: string;
  choices: Choice[];
}

export interface ListEntry {
  id: string;
  name: string;
  /** Its size's label, which may be empty. */
  size: string;
  picture?: string;
  found: boolean;
  /** Where to look. Absent once it is found, and in a pause. */
  clue?: string;
}

export interface CarriedView extends Choice {
  id: string;
  picture?: string;
}

export interface PowerUpView extends Choice {
  kind: string;
  picture: string;
  /** Present while it is working. Until then, its button uses it. */
  secondsLeft?: number;
}

export interface MapDoor {
  direction: string;
  /** The id of the room beyond, once it has been visited. */
  to?: string;
  locked: boolean;
}

export interface MapRoom {
  id: string;
  name: string;
  /** 0 is the ground, and -1 is under it. */
  floor: number;
  /** Grid squares from 0: x runs east and y runs south. */
  x: number;
  y: number;
  here: boolean;
  doors: MapDoor[];
}

export type Outcome = 'perfect' | 'time' | 'complete' | 'time-out' | 'empty-handed';

export interface ScoreLine {
  label: string;
  points: number;
}

export interface ScoreMultiplier {
  label: string;
  factor: number;
}

export interface ObjectiveView {
  id: string;
  label: string;
  /** "+500" or "×1.5" */
  reward: string;
  /** One that is lost cannot be had in this run. */
  state: 'open' | 'done' | 'lost';
  progress?: { found: number; of: number };
}

export interface EndingView {
  outcome: Outcome;
  /** "Time Victory" */
  title: string;
  /** The closing scene. A line break starts a paragraph. */
  story: string;
  /** Where the scene is set: at the way out, unless the player is shut in. */
  setting: Pick<RoomView, 'name' | 'picture'>;
  won: boolean;
  lines: ScoreLine[];
  multipliers: ScoreMultiplier[];
  total: number;
  /** Names of all the treasure that came home. */
  found: string[];
  /** Names of the treasure that was found and eaten on the way. */
  eaten: string[];
  /** Names of what the list still lacks. */
  missed: string[];
}

/** Everything that the page shows, and nothing that the player has yet to find. */
export interface HuntView {
  /** The house's. */
  title: string;
  palette?: string;
  difficulty: Difficulty;
  costume: CostumeId;
  /** False where it is only worn. */
  costumeActs: boolean;
  practice: boolean;
  /** The date whose daily challenge this is. */
  daily?: string;
  paused: boolean;
  /** The house is awake, and the player is running for the way out. */
  isEscaping?: boolean;
  /** There is no clock to show, and `secondsLeft` stands still. */
  untimed: boolean;
  secondsLeft: number;
  /** Treasure in the bag and bonuses so far, or the final total. */
  score: number;
  objectives: ObjectiveView[];
  room: RoomView;
  list: ListEntry[];
  inventory: CarriedView[];
  /** Present while it is carried. */
  flashlight?: { on: boolean; percent: number; command: string };
  /** Present in a house that can be cold. With none left, the player is numb. */
  warmth?: { left: number; of: number; isCarryingIce: boolean; command: string };
  /** Those carried and those working, in a house that has any. */
  powerUps?: PowerUpView[];
  /** Absent once there is no limit. */
  carryLimit?: number;
  /** Answers to the question just asked, or else anything that the game is offering. */
  choices: Choice[];
  verbs: VerbView[];
  /** The rooms visited so far. */
  map: MapRoom[];
  /** The latest replies, oldest first. */
  transcript: Reply[];
  ending?: EndingView;
}
