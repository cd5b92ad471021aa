/** Whether there is light to see by, and what is left in the flashlight. */

import { settingsOf } from '../../feature.ts';
import { type Item, lookUp } from '../../house/content.ts';
import type { Game } from '../../run.ts';
import { isCarried, move } from '../../world/items.ts';
import { roomOf } from '../../world/placing.ts';
import { isIndoors } from '../../world/rooms.ts';

export function flashlightOf({ content }: Game): Item {
  return lookUp(content.items, settingsOf(content.house, 'darkness').flashlight);
}

/** Other features may ask, in a house that has none. */
export function hasFlashlight({ content, run }: Game): boolean {
  const { darkness } = content.house.features;
  return darkness !== undefined && isCarried(run, darkness.flashlight);
}

/** In this room and not carried. Even in a shut drawer, it can be found by touch. */
export function isFlashlightLyingHere(game: Game): boolean {
  const { content, run } = game;
  return roomOf(content, run.places[flashlightOf(game).id] ?? 'nowhere') === run.room;
}

export function isAlwaysDark({ content, run }: Game): boolean {
  return settingsOf(content.house, 'darkness').darkOn.includes(run.difficulty);
}

/** The room has no light of its own. */
export function isUnlit(game: Game): boolean {
  const { content, run } = game;
  return (isAlwaysDark(game) || run.living.power === 'cut') && isIndoors(content, run.room);
}

export function isTooDark(game: Game): boolean {
  const { flashlight, eyesAdjusted } = game.run.living;
  if (!isUnlit(game) || eyesAdjusted) return false;
  return !(flashlight.on && (hasFlashlight(game) || isFlashlightLyingHere(game)));
}

export function spareBatteries({ content, run }: Game): string | undefined {
  return settingsOf(content.house, 'darkness').batteries.find((id) => isCarried(run, id));
}

export function loadBatteries({ run }: Game, batteries: string): void {
  move(run, batteries, 'gone');
  run.living.flashlight.percent = 100;
}

/** A flat flashlight takes carried spares by itself, or else goes out. Returns what to say of it. */
export function reviveIfFlat(game: Game): string {
  const { flashlight } = game.run.living;
  if (flashlight.percent > 0) return '';
  const { name } = flashlightOf(game);
  const spares = spareBatteries(game);
  if (spares) {
    loadBatteries(game, spares);
    return `The ${name} gutters, and you thumb in fresh batteries.`;
  }
  flashlight.on = false;
  return `The ${name} gives a last brown sigh. It needs batteries.`;
}

/** Spends one use, if the light is still on once any spares are in. Returns what to say of it. */
export function drain(game: Game): string {
  const { flashlight } = game.run.living;
  const news = reviveIfFlat(game);
  if (flashlight.on) flashlight.percent--;
  return news;
}

/** What somebody who cannot see could do about it. */
export function darkAdvice(game: Game): string {
  const { content, run } = game;
  const { name } = flashlightOf(game);
  if (isFlashlightLyingHere(game)) return `Your hand bumps into a [${name}|take ${name}].`;
  if (hasFlashlight(game) && (run.living.flashlight.percent > 0 || spareBatteries(game))) {
    return `You could [turn on the ${name}|turn on ${name}].`;
  }
  const { adjustEyesSeconds } = settingsOf(content.house, 'darkness');
  const room = roomOf(content, run.places[flashlightOf(game).id] ?? 'nowhere');
  const where = room && lookUp(content.rooms, room).name;
  const lead = where ? `There is a ${name} in the ${where}.` : `Your ${name} needs batteries.`;
  return `${lead} You could [let your eyes adjust|adjust eyes], which takes ${adjustEyesSeconds} seconds.`;
}
