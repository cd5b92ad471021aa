/** A meeting with a rat: a squeak, time to react, and then one pounce. */
import { chance, pick } from '../../../kit/random.ts';
import type { Item } from '../content/content.ts';
import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { carriedCandy, move } from '../world/places.ts';
import { canSee, flashlightOf, hasFlashlight } from './light.ts';
import { hasBeenSaid, line } from './lines.ts';
import { lootOf, type Rat, ratsAbout, rest, whereStolen } from './rats.ts';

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
  const { warningSeconds } = content.npcs.ratHabits.difficulties[run.difficulty];
  state.meeting = { pouncesAtMs: run.elapsedMs + warningSeconds * 1000 };
  const isFirst = !hasBeenSaid(game, 'squeak') && !hasBeenSaid(game, 'squeakInTheDark');
  const advice = isFirst ? `\nRats steal candy. Move on quickly, or ${waysToScare(game)}.` : '';
  const text = line(game, canSee(game) ? 'squeak' : 'squeakInTheDark', { rat: thing.name });
  announce(game, `${text}${advice}`, 'squeak');
}

function pounce(game: Game, rat: Rat): void {
  const { content, run } = game;
  const { random } = run.living;
  const candy = carriedCandy(game);
  rat.state.meeting = {};
  if (candy.length === 0) return;
  if (!chance(random, content.npcs.ratHabits.stealChance)) {
    rest(game, rat);
    announce(game, line(game, 'miss', { rat: rat.thing.name }), 'scurry');
    return;
  }
  const loot = pick(random, candy);
  const isListed = run.list.includes(loot.id);
  const needsAdvice = isListed || !hasBeenSaid(game, 'steal');
  makeOffWith(game, rat, loot);
  const theft = line(game, 'steal', { rat: rat.thing.name, candy: loot.name });
  const advice = `Now it is ${whereStolen(game, loot.id)}. [Follow it|follow thief], or ${waysToScare(game)}.`;
  const loss = isListed ? ' That was on your list!' : '';
  announce(game, `${theft}${loss}\n${needsAdvice ? advice : ''}`, 'steal');
}

export function makeOffWith({ content, run }: Game, { thing, state }: Rat, loot: Item): void {
  move(run, loot.id, `rat:${thing.id}`);
  state.meeting = {};
  state.movesAtMs = run.elapsedMs + content.npcs.ratHabits.getawaySeconds * 1000;
  delete state.heard;
}

/** Completes "You could …". */
export function waysToScare(game: Game): string {
  const { name } = flashlightOf(game);
  const canShine = hasFlashlight(game) && game.run.living.flashlight.percent > 0;
  return `scare it with ${canShine ? `the [${name}|shine ${name}] or ` : ''}a [shout|shout]`;
}
