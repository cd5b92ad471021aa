import type { Item, Scenery, Thing } from '../content/content.ts';
import type { VisitorView } from '../hunt-view.ts';
import type { Game } from '../run.ts';
import { canSee } from './light.ts';
import { wording } from './lines.ts';
import { lootOf, type Rat, ratsHere } from './rats.ts';
import { offer } from './trick-or-treater.ts';

export interface Visitor {
  kind: VisitorView['kind'];
  thing: Scenery;
  /** What the room's description says of it. */
  presence: string;
  /** What it has to say for itself, beyond its stock replies. */
  news?: string;
  loot?: Item;
}

/** Even in the dark: a rat can be heard, and the ghost brings its own light. */
export function visitorsHere(game: Game): Visitor[] {
  const { content, run } = game;
  const { ghost, trickOrTreater } = content.npcs;
  const visitors = ratsHere(game)
    .map((rat) => ratVisitor(game, rat))
    .sort((a, b) => Number(!a.loot) - Number(!b.loot));
  if (run.living.ghost && run.elapsedMs < run.living.ghost.untilMs) {
    const news = `“${run.living.ghost.clue}”`;
    visitors.push({ kind: 'ghost', thing: ghost, presence: wording(game, 'ghostHere'), news });
  }
  if (run.living.trickOrTreater === 'waiting' && run.room === trickOrTreater.room) {
    const news = offer(game);
    const presence = `${wording(game, 'trickOrTreaterHere')} ${news}`;
    visitors.push({ kind: 'trick-or-treater', thing: trickOrTreater, presence, news });
  }
  return visitors;
}

/** What the parser may name. Of two rats, plain "rat" means the thief: this is no time to ask which. */
export function visitorsInScope(game: Game): Thing[] {
  return visitorsHere(game).flatMap(({ kind, thing, loot }, index) => {
    const isTheRat = kind === 'rat' && index === 0;
    const named = isTheRat ? { ...thing, nameWords: thing.nameWords.slice(-1) } : thing;
    return loot ? [named, loot] : named;
  });
}

export function ratVisitor(game: Game, rat: Rat): Visitor {
  const { thing } = rat;
  if (!canSee(game)) return { kind: 'rat', thing, presence: 'Something has whiskers.' };
  const loot = lootOf(game, rat);
  if (!loot) return { kind: 'rat', thing, presence: wording(game, 'ratHere', { rat: thing.name }) };
  const presence = `The [${thing.name}] is here, with your [${loot.name}|take ${loot.name}] in its teeth.`;
  return { kind: 'rat', thing, presence, news: `It has your ${loot.name}, and no regrets.`, loot };
}
