import type { Content } from '../content/content.ts';
import type { Game } from '../run.ts';
import { isIndoors, waysFrom } from '../world/ways.ts';
import { drain, hasFlashlight, isUnlit } from './light.ts';
import { line } from './lines.ts';
import { lootOf, ratsAbout } from './rats.ts';

export type Gait = keyof Content['gameData']['effortSeconds'];

/** What it sets off when the player steps into a room. Returns anything worth saying. */
export function arrive(game: Game, gait: Gait, isPassingThrough: boolean): string[] {
  const { content, run } = game;
  const { living } = run;
  const { effortSeconds, noise } = content.gameData;
  // Whoever is only passing is gone before a rat can look up.
  const unnoticed = isPassingThrough ? effortSeconds[gait] + 1 : noise[gait].unnoticedSeconds;
  living.unnoticedUntilMs = run.elapsedMs + unnoticed * 1000;
  living.eyesAdjusted = false;
  for (const rat of Object.values(living.rats)) delete rat.meeting;

  const isHurrying = alertRats(game, gait);
  const usesLight = living.flashlight.on && hasFlashlight(game) && isUnlit(game);
  return [
    usesLight ? drain(game) : '',
    isHurrying && !isPassingThrough ? line(game, 'ratHears') : '',
  ].filter(Boolean);
}

/** True if the noise has brought a rat running that was not on the trail already. */
function alertRats(game: Game, gait: Gait): boolean {
  const { content, run } = game;
  const { heardRoomsAway, hurrySeconds } = content.gameData.noise[gait];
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
