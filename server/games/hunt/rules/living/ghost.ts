import { bestLead } from '../hints/hint.ts';
import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { secondsLeft } from '../world/clock.ts';
import { line } from './lines.ts';

/** It comes once, keeps the player company for a while, and its clue does not count as a hint. */
export function haunt(game: Game): void {
  const { content, run } = game;
  const { atSecondsLeft, staySeconds } = content.npcs.ghost;
  if (run.living.ghost?.untilMs === run.elapsedMs) announce(game, line(game, 'ghostGoes'));
  if (run.living.ghost || secondsLeft(run) > atSecondsLeft[run.difficulty]) return;
  const [, clue = line(game, 'ghostStumped')] = bestLead(game)?.steps ?? [];
  run.living.ghost = { untilMs: run.elapsedMs + staySeconds * 1000, clue };
  announce(game, `${line(game, 'ghostComes')}\n“${clue}”`, 'ghost');
}
