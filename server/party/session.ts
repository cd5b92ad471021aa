import type { Upgrade } from '../platform/sockets.ts';
import type { Speaker } from './chat.ts';
import type { Panel, Screen } from './regions.ts';
import type { Bot, Member, Roster } from './roster.ts';
import type { Effort, Series } from './series.ts';

/** Who begins a round. Their names and player ids follow later renames and sign-ins. */
export interface LineUp<Skill extends string = string> {
  players: readonly Member[];
  /** Those that the host added. */
  bots: readonly Bot<Skill>[];
}

/** The game's side of one round, from its start until its results leave the screen. */
export interface Session {
  /** While this holds, an empty room stays open for longer. */
  readonly isWaitingForPlayer?: boolean;
  /** It calls `changed` each second, so the strip can show `msLeft`. */
  readonly ticksEachSecond?: boolean;
  /** Asked of every member, latecomers and onlookers included, and often. */
  placeOf(member: Member): Place;
  /** Of everyone in the line-up, best first. Rivals and the big screen see it. */
  progress(): readonly Progress[];
  /** For the host's eyes alone, and only while the host is not playing. */
  notes?(): readonly Note[];
  /** Until the round's deadline, if it has one, or until this member's own. */
  msLeft?(member?: Member): number | undefined;
  /** While it stands still after an interruption, and the room should say so. */
  readonly resumption?: Resumption | undefined;
  /** What the big screen shows in place of the table of progress. The players can see it. */
  bigScreen?(): Panel | undefined;
  /** Finishes the round as it stands. */
  endNow(): void | Promise<void>;
  /** Stops or restarts every clock and every player. */
  setPaused?(isPaused: boolean): void | Promise<void>;
  giveTime?(member: Member, seconds: number): void | Promise<void>;
  /** Plain JSON for `Activity.resume`. It must hold no name and no player id. */
  save?(): unknown;
  /** Somebody has gone missing, or come back. */
  attendanceChanged?(): void;
  /** The member is no longer in the room. */
  leave(member: Member, why: 'left' | 'dropped'): void;
  /** Takes a socket that was opened to `/rooms/:code/socket`. */
  connect?(member: Member, upgrade: Upgrade): void;
  /** Takes a big screen's socket, opened to `/rooms/:code/screen/socket`, as an onlooker's. */
  watch?(upgrade: Upgrade): void;
  /** Called once. The room hears nothing after it. A round that is `stopping` may be resumed. */
  close(why: 'over' | 'stopping'): void;
}

/** It is waiting for its players to come back, or else goes on in this many seconds. */
export type Resumption = 'waiting' | number;

/** Where a member belongs. Their browser goes there by itself. */
export type Place =
  | { at: 'lobby' }
  /** A page of the game's own, which includes the partial `party/strip`. */
  | { at: 'page'; path: string }
  /** Within the room's page, which has the styles and scripts of the game's look. */
  | { at: 'room'; screen(): Screen };

export const LOBBY: Place = { at: 'lobby' };

export interface Progress {
  memberId: number;
  /** A few words, such as "3 of 7 found". Never a place or an answer. */
  text: string;
  /** From 0 to 1, for a bar. */
  share: number;
  isDone: boolean;
  /** As it would be if the round ended now. Without it, those who are done never tie. */
  placing?: number;
}

export interface Note {
  memberId: number;
  /** Such as "In the cellar for 3 minutes, 2 hints, 4 wrong answers". */
  text: string;
  isStuck: boolean;
}

export interface Placing {
  /** A bot of the line-up may be placed too, by its id, and wins no points. */
  memberId: number;
  /** Lower is better, and equals tie. Gaps do no harm. */
  placing: number;
  /** Those who share first place and a team have won together, and not drawn. */
  team?: string | undefined;
  /** By the names in `Activity.facts`. */
  facts: Readonly<Record<string, number | string>>;
}

/** What a session knows of its room, and tells it. */
export interface RoundContext {
  readonly code: string;
  /** Unguessable, and the same after a restart. */
  readonly roundId: string;
  /** For a round that is being resumed: the host had paused it. */
  readonly beganPaused: boolean;
  readonly roster: Pick<Roster, 'size' | 'bots' | 'seated' | 'statusOf'>;
  /** Whether the member is the host, and has nobody to wait for before the next round. */
  mayStartAtOnce(member: Member): boolean;
  /** Whether the room is a games night, rather than a few friends at one game. */
  isNight(): boolean;
  /** The one that this round belongs to. A games night has none. */
  series(): Series | undefined;
  /** They have given no sign of life for a while, and nobody should wait for them. */
  isMissing(member: Member): boolean;
  /** They have a page of the room open, or of its round. */
  isConnected(member: Member): boolean;
  /** Somebody's place, screen or progress may be different. */
  changed(): void;
  /** `Session.save` would give something new. */
  store(): void;
  /** As `store`, for what nobody waits for. It is cheap enough to call every second, and tells no page. */
  checkpoint(): void;
  /** A line for the chat. With `who`, the text follows their name. */
  announce(text: string, who?: Speaker): void;
  /**
   * Gives out the points, once. Whoever is left out gets none, and without placings it is void.
   * A `verdict` is what the chat says of a round that nobody wins or draws.
   */
  finished(placings: readonly Placing[], verdict?: string): void;
  /** Counts a finished round towards the series, if there is one. */
  tally(efforts: readonly Effort[]): void;
  /** Gives the lobby a replay to link to. */
  recorded(replayPath: string): void;
  /** Everyone goes back to the lobby. Call it once the results have been seen. */
  ended(): void;
}

/** From 1. Those still playing who look level share a position. */
export function positionOf(row: Progress, rows: readonly Progress[]): number {
  if (row.isDone && row.placing !== undefined) return row.placing;
  const isLevel = (other: Progress): boolean =>
    !row.isDone && !other.isDone && other.text === row.text && other.share === row.share;
  return rows.findIndex((other) => other === row || isLevel(other)) + 1;
}

/** From 1, and equals share one. `compare` is below zero if its first is ahead. */
export function placingAmong<Entry>(
  entry: Entry,
  entries: readonly Entry[],
  compare: (a: Entry, b: Entry) => number,
): number {
  return 1 + entries.filter((other) => compare(other, entry) < 0).length;
}
