/** A meeting with a rat: a warning, time to react, and then one pounce. */

import { chance, pick } from '../../../../kit/random.ts';
import { canSee } from '../../feature.ts';
import type { Item } from '../../house/content.ts';
import { hasBeenSaid, line, wording } from '../../house/lines.ts';
import type { Game } from '../../run.ts';
import { announce } from '../../transcript.ts';
import { carriedTreasure, move } from '../../world/items.ts';
import { flashlightOf, hasFlashlight } from '../darkness/light.ts';
import { habitsOf, lootOf, type Rat, ratsAbout, rest, whereStolen } from './rats.ts';

export const LIST_ITEM_LOST = 'That was on your list!';

export function meetRats(game: Game): void {
  const { run } = game;
  for (const rat of ratsAbout(game)) {
    const { room, meeting } = rat.state;
    if (room !== run.room) delete rat.state.meeting;
    else if (!meeting && isOnTheProwl(game, rat)) squeak(game, rat);
    else if ((meeting?.pouncesAtMs ?? Infinity) <= run.elapsedMs) pounce(game, rat);
  }
}

export function isOnTheProwl(game: Game, rat: Rat): boolean {
  const { living, elapsedMs } = game.run;
  const isIdle = Math.max(rat.state.restsUntilMs, living.unnoticedUntilMs) > elapsedMs;
  return !isIdle && !lootOf(game, rat);
}

function squeak(game: Game, { thing, state }: Rat): void {
  const { content, run } = game;
  const { warningSeconds } = habitsOf(content);
  state.meeting = { pouncesAtMs: run.elapsedMs + warningSeconds[run.difficulty] * 1000 };
  const isFirst = !hasBeenSaid(game, 'squeak') && !hasBeenSaid(game, 'squeakInTheDark');
  const advice = isFirst ? `\n${wording(game, 'firstWarning', { scare: waysToScare(game) })}` : '';
  const text = line(game, canSee(game) ? 'squeak' : 'squeakInTheDark', { rat: thing.name });
  announce(game, `${text}${advice}`, 'squeak');
}

function pounce(game: Game, rat: Rat): void {
  const { content, run } = game;
  const { random } = run.living;
  const haul = carriedTreasure(game);
  rat.state.meeting = {};
  if (haul.length === 0) return;
  if (!chance(random, habitsOf(content).stealChance)) {
    rest(game, rat);
    announce(game, line(game, 'miss', { rat: rat.thing.name }), 'scurry');
    return;
  }
  const loot = pick(random, haul);
  const isListed = run.list.includes(loot.id);
  const needsAdvice = isListed || !hasBeenSaid(game, 'steal');
  makeOffWith(game, rat, loot);
  const theft = line(game, 'steal', { rat: rat.thing.name, item: loot.name });
  const advice = `Now it is ${whereStolen(game, loot.id)}. [Follow it|follow thief], or ${waysToScare(game)}.`;
  const loss = isListed ? ` ${LIST_ITEM_LOST}` : '';
  announce(game, `${theft}${loss}\n${needsAdvice ? advice : ''}`, 'steal');
}

export function makeOffWith({ content, run }: Game, { thing, state }: Rat, loot: Item): void {
  move(run, loot.id, `rat:${thing.id}`);
  state.meeting = {};
  state.movesAtMs = run.elapsedMs + habitsOf(content).getawaySeconds * 1000;
  delete state.heard;
}

/** Completes "You could …". */
export function waysToScare(game: Game): string {
  const canShine = hasFlashlight(game) && game.run.living.flashlight.percent > 0;
  const light = canShine && flashlightOf(game).name;
  return `scare it with ${light ? `the [${light}|shine ${light}] or ` : ''}a [shout|shout]`;
}
