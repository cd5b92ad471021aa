/** How rats get about: indoors, a room at a time, towards noise, and through no locked door. */

import { chance, pick } from '../../../../kit/random.ts';
import type { Gait } from '../../feature.ts';
import { canSee } from '../../feature.ts';
import { type Exit, lookUp } from '../../house/content.ts';
import type { LineName } from '../../house/lines.ts';
import { line } from '../../house/lines.ts';
import { numberOf } from '../../house/tuning.ts';
import type { Game } from '../../run.ts';
import { announce } from '../../transcript.ts';
import { move } from '../../world/items.ts';
import { isIndoors, isLocked, waysFrom } from '../../world/rooms.ts';
import { habitsOf, lootOf, nestOf, presenceOf, type Rat, ratsAbout, rest } from './rats.ts';
import { isOnTheProwl } from './thieving.ts';

const STAIRS: Partial<Record<Exit['direction'], string>> = { up: 'upstairs', down: 'downstairs' };

export function moveRats(game: Game): void {
  const { run } = game;
  for (const rat of ratsAbout(game)) {
    const { room, hidesUntilMs } = rat.state;
    const isOutOfTheWalls = hidesUntilMs > 0 && hidesUntilMs > run.elapsedMs - 1000;
    const isAboutToPounce = rat.state.meeting?.pouncesAtMs !== undefined;
    if (rat.state.movesAtMs <= run.elapsedMs && !isAboutToPounce) takeTurn(game, rat);
    if (isOutOfTheWalls || rat.state.room !== room) appear(game, rat);
  }
}

/** One on the prowl squeaks instead. A page redraws only on news, so no rat may come in unsaid. */
function appear(game: Game, rat: Rat): void {
  if (rat.state.room !== game.run.room || !canSee(game) || isOnTheProwl(game, rat)) return;
  announce(game, presenceOf(game, rat), 'scurry');
}

function takeTurn(game: Game, rat: Rat): void {
  const { content, run } = game;
  const { moveSeconds, getawaySeconds } = habitsOf(content);
  const exit = chooseExit(game, rat);
  const isBarred = exit && (run.living.clearUntilMs[exit.to] ?? 0) > run.elapsedMs;
  if (exit && !isBarred) leave(game, rat, exit);
  if (rat.state.room === nestOf(game).room) stash(game, rat, 'stash');
  // Clearing a room must not keep the player waiting at the nest for a thief on the far side of it.
  else if (isBarred) stash(game, rat, 'stashFromAfar');
  if (rat.state.room === rat.state.heard) delete rat.state.heard;
  rat.state.movesAtMs = run.elapsedMs + (lootOf(game, rat) ? getawaySeconds : moveSeconds) * 1000;
}

function chooseExit(game: Game, rat: Rat): Exit | undefined {
  const { content, run } = game;
  const { random } = run.living;
  const { room, heard } = rat.state;
  const canUse = ({ to, door }: Exit): boolean => isIndoors(content, to) && !isLocked(run, door);
  const towards = (goal: string): Exit | undefined =>
    waysFrom(content, room, canUse).get(goal)?.[0];
  if (lootOf(game, rat)) return towards(nestOf(game).room);

  const { stalkChance } = habitsOf(content);
  const quarry = heard ?? (chance(random, stalkChance[run.difficulty]) ? run.room : undefined);
  const chase = quarry === undefined ? undefined : towards(quarry);
  if (chase) return chase;
  const exits = lookUp(content.rooms, room).exits.filter(canUse);
  return exits.length > 0 ? pick(random, exits) : undefined;
}

function leave(game: Game, rat: Rat, { to, direction }: Exit): void {
  const loot = lootOf(game, rat);
  if (rat.state.room === game.run.room && canSee(game)) {
    const blanks = {
      rat: rat.thing.name,
      item: loot?.name ?? '',
      direction: STAIRS[direction] ?? direction,
    };
    announce(game, line(game, loot ? 'thiefLeaves' : 'ratLeaves', blanks), 'scurry');
  }
  rat.state.room = to;
  delete rat.state.meeting;
}

function stash(game: Game, rat: Rat, news: LineName): void {
  const { run } = game;
  const loot = lootOf(game, rat);
  if (!loot) return;
  move(run, loot.id, `container:${nestOf(game).id}`);
  rest(game, rat);
  if (rat.state.room === run.room && canSee(game)) {
    announce(
      game,
      line(game, news, { rat: rat.thing.name, item: loot.name, nest: nestOf(game).name }),
      'scurry',
    );
  }
}

export function hearFootsteps(
  game: Game,
  gait: Gait,
  isPassingThrough: boolean,
): string | undefined {
  const { content, run } = game;
  // Whoever is only passing is gone before a rat can look up.
  const unnoticed = isPassingThrough
    ? numberOf(game, `${gait}Seconds`) + 1
    : habitsOf(content).noise[gait].unnoticedSeconds;
  run.living.unnoticedUntilMs = run.elapsedMs + unnoticed * 1000;
  for (const rat of Object.values(run.living.rats)) delete rat.meeting;
  return alertRats(game, gait) && !isPassingThrough ? line(game, 'ratHears') : undefined;
}

export function hearClatter(game: Game): string | undefined {
  return alertRats(game, 'run') ? line(game, 'ratHears') : undefined;
}

/** True if the noise has brought a rat running that was not on the trail already. */
function alertRats(game: Game, gait: Gait): boolean {
  const { content, run } = game;
  const { heardRoomsAway, hurrySeconds } = habitsOf(content).noise[gait];
  if (!isIndoors(content, run.room)) return false;
  const ways = waysFrom(content, run.room);
  const listeners = ratsAbout(game).filter((rat) => {
    const roomsAway = ways.get(rat.state.room)?.length ?? Infinity;
    return roomsAway > 0 && roomsAway <= heardRoomsAway && !lootOf(game, rat);
  });
  const isNews = listeners.some(({ state }) => state.heard === undefined);
  for (const { state } of listeners) {
    state.heard = run.room;
    state.movesAtMs = Math.min(state.movesAtMs, run.elapsedMs + (hurrySeconds ?? Infinity) * 1000);
  }
  return isNews && hurrySeconds !== undefined;
}
