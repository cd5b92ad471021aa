import type { Seed } from '../../platform/seed.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A player's place in an arena, counted from 0. */
export type Seat = number;

export type Viewer = Seat | 'onlooker';

/** What one player did for one tick. */
export interface SeatInput<Input> {
  seat: Seat;
  input: Input;
}

/** Views of one moment. Events from before the viewer's last look may be left out. */
export type Look<View> = (viewer: Viewer, ticksUnseen: number) => View;

/** The rules of a real-time game: plain serialisable state, and functions over it. */
export interface ArenaGame<Setup, State, Input, View, Result> {
  start(setup: Setup, seed: Seed): State;
  /**
   * Advances the world one tick. A seat normally has one input, none while its client is quiet,
   * and two while it catches up. A player steers only on an input, one tick's worth for each,
   * which is what lets a browser predict its own player exactly.
   */
  step(state: State, inputs: readonly SeatInput<Input>[]): void;
  /** The only way that state reaches a player or a bot. */
  viewFor(state: State, viewer: Viewer): View;
  /** The same views, for a game that can share work among a frame's viewers. */
  viewsOf?(state: State): Look<View>;
  result(state: State): Result | undefined;
}

/** Plays a seat as a person would: it sees that seat's view, and answers with ordinary inputs. */
export interface Bot<View, Input> {
  /** Called once a tick. A view takes work to make, so the bot looks only when it wants one. */
  act(look: () => View): Input | undefined;
}

/** One tick's inputs from the seats that bots play. */
export function botInputs<View, Input>(
  bots: ReadonlyMap<Seat, Bot<View, Input>>,
  viewFor: (seat: Seat) => View,
): SeatInput<Input>[] {
  const inputs: SeatInput<Input>[] = [];
  for (const [seat, bot] of bots) {
    const input = bot.act(() => viewFor(seat));
    if (input !== undefined) inputs.push({ seat, input });
  }
  return inputs;
}

/**
 * Given `mayWait`, it may write nothing if the page has predicted all of the view's news. No frame
 * is then sent, and the next one carries that news.
 */
export type ViewWriter<View> = (view: View, out: ByteWriter, mayWait?: boolean) => void;

/** How one game's inputs and views cross a socket. The envelope around them is shared. */
export interface ArenaWire<Input, View> {
  /** Raised whenever the bytes change meaning, so that an open page knows to reload. */
  version: number;
  inputBytes: number;
  writeInput(input: Input, out: ByteWriter): void;
  /** Any bytes must give a legal input. */
  readInput(bytes: ByteReader): Input;
  /**
   * One per socket, because it remembers what it has sent: each event goes out once.
   * Bytes that repeat the previous frame's are not sent, so news must never look like a repeat.
   */
  viewWriter(): ViewWriter<View>;
  /** Given what one writer wrote, in order. */
  viewReader(): (bytes: ByteReader) => View;
}
