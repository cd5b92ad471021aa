/** How a run differs when it is one of many copies that race each other. */
import type { Content } from './house/content.ts';
import { lookUp } from './house/content.ts';
import type { Run } from './run.ts';
import { type RunSetup, startRun } from './start.ts';
import { announce } from './transcript.ts';
import { eaten, isWinner, stillToFind } from './world/items.ts';
import { finalScore, runningScore } from './world/score.ts';
import { passTime } from './world/time.ts';

const NO_SAVES = 'There is no saving or loading in a race. Your place is kept, even if you reload.';

/** By verb: what a race says to those that it does without. */
export const NOT_IN_A_RACE = {
  pause: 'A race waits for nobody. Only the host can pause it, for everyone.',
  undo: 'There is no undoing in a race. Onward!',
  restart: 'A race has only one start. Stuck? A [hint|hint] may help.',
  easy: 'Everyone races at the same difficulty. Stuck? A [hint|hint] may help.',
  save: NO_SAVES,
  overwrite: NO_SAVES,
  load: NO_SAVES,
  deleteSave: NO_SAVES,
  saves: NO_SAVES,
} as const;

export interface RaceSetup extends Pick<RunSetup, 'difficulty' | 'seed'> {
  untimed: boolean;
  /** In place of the house's own clock. */
  seconds: number | undefined;
}

/** How far a racer has got. Times are on the race's clock. */
export interface Tally {
  found: number;
  listLength: number;
  score: number;
  roomName: string;
  rooms: number;
  hints: number;
  wrongAnswers: number;
  eaten: number;
  isOver: boolean;
  /** When they got home with the list, if they have. */
  homeAtMs: number | undefined;
  /** When they last found, opened or entered anything new. */
  advancedAtMs: number;
  /** When their time is up, which in an untimed race is never. */
  deadlineMs: number;
}

export function startRace(content: Content, { untimed, seconds, ...setup }: RaceSetup): Run {
  const run = startRun(content, setup);
  run.untimed = untimed;
  run.race = { playedMs: 0, discoveries: discoveriesIn(run), advancedAtMs: 0 };
  if (seconds !== undefined) run.allowedMs = seconds * 1000;
  const clock = untimed ? 'There is no clock.' : 'The clock is running.';
  announce({ content, run }, `This is a race: be first home with the list. ${clock}`);
  return run;
}

export function refusalInRace({ race }: Run, verb: string): string | undefined {
  const refusals: Readonly<Record<string, string>> = NOT_IN_A_RACE;
  return race && refusals[verb];
}

/** Plays the house on, up to this time on the race's clock. */
export function raceTo(content: Content, run: Run, raceMs: number): void {
  const { race } = run;
  if (!race || run.ended || raceMs <= race.playedMs) return;
  run.paused = false;
  passTime(content, run, raceMs - race.playedMs);
  race.playedMs = raceMs;
}

/** Call after each command. */
export function noteRaceMove(run: Run): void {
  run.undo = [];
  const discoveries = discoveriesIn(run);
  if (!run.race || discoveries <= run.race.discoveries) return;
  run.race = { ...run.race, discoveries, advancedAtMs: run.race.playedMs };
}

export function extendRace(content: Content, run: Run, seconds: number): void {
  run.allowedMs += seconds * 1000;
  announce({ content, run }, `The host has given you ${seconds} seconds more.`);
}

/** Ends the run as it stands, as if its time were up. */
export function stopRacing(content: Content, run: Run): void {
  if (run.ended) return;
  Object.assign(run, { ended: 'time', paused: false });
  announce({ content, run }, 'The race is over.');
}

export function tallyOf(content: Content, run: Run): Tally {
  const game = { content, run };
  const { playedMs = 0, advancedAtMs = 0 } = run.race ?? {};
  const isOver = run.ended !== undefined;
  const isHome = isOver && run.ended !== 'time' && isWinner(game);
  return {
    found: run.list.length - stillToFind(run).length,
    listLength: run.list.length,
    score: isOver ? finalScore(game).total : runningScore(game),
    roomName: lookUp(content.rooms, run.room).name,
    rooms: run.visited.length,
    hints: run.hintsUsed,
    wrongAnswers: Object.values(run.secrets).reduce((sum, { wrongTries }) => sum + wrongTries, 0),
    eaten: eaten(game).length,
    isOver,
    homeAtMs: isHome ? playedMs : undefined,
    advancedAtMs,
    deadlineMs: run.untimed ? Infinity : playedMs + run.allowedMs - run.elapsedMs,
  };
}

function discoveriesIn({ visited, opened, unlocked, finds }: Run): number {
  return visited.length + opened.length + unlocked.length + finds.length;
}
