/** The clock, and what the house does as it runs. */

import { between } from '../../../kit/random.ts';
import type { Content } from '../house/content.ts';
import { wording } from '../house/lines.ts';
import { numberOf } from '../house/tuning.ts';
import type { Game, Run } from '../run.ts';
import { announce } from '../transcript.ts';

export function secondsLeft(run: Run): number {
  return Math.max(0, Math.ceil((run.allowedMs - run.elapsedMs) / 1000));
}

export function startingMs(game: Game): number {
  return numberOf(game, 'clockSeconds') * 1000;
}

/** What would be left had nothing been eaten, which is all that scores. */
export function secondsToSpare(game: Game): number {
  const { run } = game;
  return run.untimed
    ? 0
    : secondsLeft({ ...run, allowedMs: Math.min(run.allowedMs, startingMs(game)) });
}

/** The first time, and against the starting clock, so eating cannot help. */
export function wasListCompletedByHalfTime(game: Game): boolean {
  const { untimed, listCompletedAtMs = Infinity } = game.run;
  return !untimed && listCompletedAtMs < startingMs(game) / 2;
}

/** A moment for one of the house's events, within this part of the starting clock. */
export function drawMoment(game: Game, shares: [number, number]): number {
  return (
    Math.round(between(game.run.living.random, ...shares) * numberOf(game, 'clockSeconds')) * 1000
  );
}

/** No clock ends an untimed run, so one left for a month must not replay the month. */
const MAX_UNTIMED_GAP_MS = 600_000;

/** Stops at every whole second, so the same things happen however the time is sliced. */
export function passTime(content: Content, run: Run, ms: number, isFree = false): void {
  const untilMs = run.elapsedMs + Math.round(run.untimed ? Math.min(ms, MAX_UNTIMED_GAP_MS) : ms);
  while (run.elapsedMs < untilMs && !run.paused && !run.ended) {
    const nextSecondMs = (Math.floor(run.elapsedMs / 1000) + 1) * 1000;
    const reachedMs = Math.min(nextSecondMs, untilMs);
    if (isFree) run.allowedMs += reachedMs - run.elapsedMs;
    run.elapsedMs = reachedMs;
    if (run.elapsedMs < nextSecondMs) return;
    tick({ content, run }, isFree);
  }
}

/** A race has one deadline, so there the house lives through effort, but only a penalty costs time. */
export function spendEffort(
  { content, run }: Game,
  { effortSeconds = 0, isPenalty }: { effortSeconds?: number; isPenalty?: boolean },
): void {
  passTime(content, run, effortSeconds * 1000, run.race !== undefined && !isPenalty);
}

export function pauseRun(run: Run): void {
  run.paused = !run.ended;
}

export function resumeRun(run: Run): void {
  run.paused = false;
}

function tick(game: Game, isFree: boolean): void {
  const { content, run } = game;
  const isCounting = !run.untimed && !isFree;
  if (isCounting && secondsLeft(run) === 0) {
    run.ended = 'time';
    announce(game, wording(game, 'timeUp'));
    return;
  }
  for (const warning of isCounting ? content.house.warnings : []) {
    if (warning.secondsLeft === secondsLeft(run)) announce(game, warning.text, 'warning');
  }
  for (const feature of content.features) {
    if (!run.ended) feature.tick?.(game);
  }
}
