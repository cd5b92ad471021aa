import type { LineName } from '../content/living-schema.ts';
import type { Game } from '../run.ts';

/** The next wording of a line, with its blanks filled. None repeats until all have been heard. */
export function line(game: Game, name: LineName, blanks: Record<string, string> = {}): string {
  const { said } = game.run.living;
  const text = wording(game, name, blanks);
  said[name] = (said[name] ?? 0) + 1;
  return text;
}

/** The same without moving on, for what must not change the run: looking, and the view. */
export function wording(
  { content, run }: Game,
  name: LineName,
  blanks: Record<string, string> = {},
): string {
  const wordings = content.npcs.lines[name];
  const first = typeof run.seed === 'string' ? run.seed.charCodeAt(0) : run.seed;
  const text = wordings[(first + (run.living.said[name] ?? 0)) % wordings.length] ?? '';
  return text.replace(/\{(\w+)\}/g, (_, blank: string) => blanks[blank] ?? '');
}

export function hasBeenSaid({ run }: Game, name: LineName): boolean {
  return name in run.living.said;
}
