import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { canSee, darkAdvice, isAlwaysDark, isUnlit } from './light.ts';
import { line } from './lines.ts';

/** Once a night, in a house that has lights to lose. */
export function cutPower(game: Game): void {
  const { content, run } = game;
  const { living } = run;
  if (isAlwaysDark(game) || run.elapsedMs < living.powerCutAtMs) return;
  const endsAtMs = living.powerCutAtMs + content.gameData.events.powerCut.seconds * 1000;
  if (living.power === 'on') {
    living.power = 'cut';
    const news = line(game, isUnlit(game) ? 'powerCut' : 'powerCutFromOutside');
    announce(game, `${news}\n${canSee(game) ? '' : darkAdvice(game)}`, 'power');
  } else if (living.power === 'cut' && run.elapsedMs >= endsAtMs) {
    announce(game, restorePower(game), 'power');
  }
}

/** Returns what to say of it. */
export function restorePower(game: Game): string {
  game.run.living.power = 'restored';
  return line(game, 'powerBack');
}
