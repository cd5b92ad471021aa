/** What an optional feature of a house may do, and how the rest of the rules ask the features. */
import type { Action, Reaction, Response } from './actions/action.ts';
import type {
  Character,
  Container,
  Content,
  Exit,
  Item,
  Problems,
  Thing,
} from './house/content.ts';
import type { House } from './house/document.ts';
import type { ItemSource, ThingData } from './house/things.ts';
import type { NumberName } from './house/tuning.ts';
import type { HuntView, ScoreLine } from './hunt-view.ts';
import type { Verb } from './parser/grammar.ts';
import type { Game } from './run.ts';
import type { Lead } from './world/leads.ts';

export type Gait = 'walk' | 'run' | 'sneak';

export interface Feature {
  /** Its own verbs, or more patterns for those of every house. */
  verbs?: Record<string, Verb>;
  /** By verb. These replace the usual ones. */
  actions?: Record<string, Action>;
  /** By id: whoever it brings into the house. */
  characters?(house: House): Record<string, ThingData>;
  /** By id: the items that it brings, which the document does not list. */
  items?(house: House): Record<string, ItemSource>;
  /** The items that start nowhere until it places them. */
  supplies?(house: House): string[];
  /** Exits of its own, each in a direction that it names. */
  exits?(house: House): (Exit & { from: string })[];
  check?(content: Content): Problems;

  start?(game: Game): void;
  /** Called at every whole second. */
  tick?(game: Game): void;
  /** Each is offered every command before its action is. */
  reactions?: readonly Reaction[];
  /** The refusal, if the player cannot go this way just now. */
  barrier?(game: Game, exit: Exit): Response | undefined;
  /** The player is about to step into a room. Returns what more that says and costs. */
  stepToll?(game: Game, room: string): { text: string; seconds: number } | undefined;
  /** The player has stepped into a room. Returns anything worth saying. */
  arrive?(game: Game, gait: Gait, isPassingThrough: boolean): string | undefined;

  /** What one of the house's numbers is just now, if not `value`. */
  adjust?(game: Game, name: NumberName, value: number): number | undefined;
  /** The player is searching a place for the first time. Returns what more that says and costs. */
  searchToll?(game: Game): { text: string; seconds: number };
  /** The refusal, if the player cannot work a lock just now. */
  fumble?(game: Game, attempt: Attempt): Response | undefined;
  /** The player has made a clatter. Returns anything worth saying. */
  hear?(game: Game): string | undefined;
  /** The list is complete for the first time. Returns what to say in place of "go home". */
  onListComplete?(game: Game): string;
  /** Whether a hunt that ended now would be lost, even with the list complete. */
  withholdsWin?(game: Game): boolean;
  /** What it adds to the score as the hunt goes along, won or not. */
  runningLines?(game: Game): ScoreLine[];
  /** What it adds to a winner's score. */
  scoreLines?(game: Game): ScoreLine[];

  visitors?(game: Game): Visitor[];
  /** Whether a fixture of the player's room is not there just now. */
  conceals?(game: Game, fixture: Thing): boolean;
  /** In place of the description of the player's room. */
  describe?(game: Game): string | undefined;
  /** Follows the description of a room that the player can see. */
  remark?(game: Game): string | undefined;
  blindness?(game: Game): Blindness | undefined;
  /** Completes "It is …" for an item that it has moved. */
  whereabouts?(game: Game, item: string): string | undefined;
  /** Hints that come before all others. */
  urgentLead?(game: Game): Lead | undefined;
  /** The items that hints should lead to before the list. */
  urgentItems?(game: Game): string[];
  /** The hints for an item that it holds. */
  leadTo?(game: Game, item: Item): Lead | undefined;
  /** What a hint should have the player do on the way to an errand. */
  hintDetour?(game: Game, errand: Errand): Errand | undefined;
  /** The same for the solver, judging by the view alone. */
  solverDetour?(content: Content, view: HuntView, errand: Errand): Errand | undefined;
  /** Adds its part to the view. */
  show?(game: Game, view: HuntView): void;
  /** What the solver should do at once, judging by the view alone. */
  reflex?(content: Content, view: HuntView): Errand | undefined;
  /** For the solver: another container to open before this one, or a command that opens it. */
  wayInto?(
    content: Content,
    container: Container,
  ): { after?: Container; command?: string } | undefined;
  /** What the solver should do about list items that it once held. */
  recovery?(content: Content): Errand;
}

/** A try at a lock. */
export interface Attempt {
  /** The key, tool or gift. */
  item?: string;
  /** A gift or a spoken answer does not. */
  needsHands: boolean;
}

/** For the solver: a command to type in a room. Without a command, it is only a room to reach. */
export interface Errand {
  room: string;
  command?: string;
  /** The command whose work it does too, as unlocking a box opens it. */
  countsAs?: string;
  /** The lock whose clue it reads. */
  forLock?: Errand;
}

/** Somebody in the player's room. */
export interface Visitor {
  kind: string;
  thing: Character;
  /** What the room's description says of it. */
  presence: string;
  /** What it has to say for itself, beyond its stock replies. */
  news?: string;
  /** In place of its description. */
  impression?: string;
  /** It is mentioned first. */
  isThreat?: boolean;
  /** It can be seen in the dark. */
  glows?: boolean;
  loot?: Item;
  /** Present if it takes treasure. */
  deal?: {
    objection?(offering: Item): string | undefined;
    accept(offering: Item): Response;
  };
  /** Present if shining a light at it does something. */
  dazzle?(): Response;
}

/** What is left to a player who cannot see. */
interface Blindness {
  description: string;
  /** What they could do about it. */
  advice: string;
  withinReach: Item[];
}

type Settings = Required<House['features']>;

/** For a feature's own code, which runs only in a house that has it. */
export function settingsOf<Name extends keyof Settings>(house: House, name: Name): Settings[Name] {
  const settings = house.features[name];
  if (!settings) throw new RangeError(`The house has no ${name}`);
  return settings as Settings[Name];
}

/** The first answer that any of the house's features gives. */
export function askFeatures<Answer>(
  { features }: Content,
  ask: (feature: Feature) => Answer | undefined,
): Answer | undefined {
  for (const feature of features) {
    const answer = ask(feature);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** Returns anything worth saying of it. */
export function makeNoise(game: Game): string {
  return game.content.features.flatMap((feature) => feature.hear?.(game) ?? []).join(' ');
}

export function fumbleOf(game: Game, attempt: Attempt): Response | undefined {
  return askFeatures(game.content, (feature) => feature.fumble?.(game, attempt));
}

export function isWinWithheld(game: Game): boolean {
  return game.content.features.some((feature) => feature.withholdsWin?.(game));
}

export function blindnessOf(game: Game): Blindness | undefined {
  return askFeatures(game.content, (feature) => feature.blindness?.(game));
}

export function canSee(game: Game): boolean {
  return blindnessOf(game) === undefined;
}

/** Even in the dark, where they can still be heard. */
export function visitorsHere(game: Game): Visitor[] {
  const visitors: Visitor[] = [];
  for (const feature of game.content.features) {
    if (feature.visitors) visitors.push(...feature.visitors(game));
  }
  return visitors.sort((a, b) => Number(!a.isThreat) - Number(!b.isThreat));
}
