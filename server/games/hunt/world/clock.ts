import type { Game, Run } from '../run.ts';

export function secondsLeft(run: Run): number {
  return Math.ceil((run.allowedMs - run.elapsedMs) / 1000);
}

export function startingMs({ content, run }: Game): number {
  return content.gameData.difficulties[run.difficulty].clockSeconds * 1000;
}
