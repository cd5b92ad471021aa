import type { Game, Run } from '../run.ts';

export function secondsLeft(run: Run): number {
  return Math.max(0, Math.ceil((run.allowedMs - run.elapsedMs) / 1000));
}

export function startingMs({ content, run }: Game): number {
  return content.gameData.difficulties[run.difficulty].clockSeconds * 1000;
}

/** What would be left had nothing been eaten, which is all that scores. */
export function secondsToSpare(game: Game): number {
  const { run } = game;
  return run.untimed ? 0 : secondsLeft({ ...run, allowedMs: startingMs(game) });
}
