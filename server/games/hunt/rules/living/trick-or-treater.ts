import { type Item, lookUp } from '../content/content.ts';
import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { line, wording } from './lines.ts';

export function giftOf({ content }: Game): Item {
  return lookUp(content.items, content.npcs.trickOrTreater.gift);
}

export function offer(game: Game): string {
  return wording(game, 'offer', { gift: giftOf(game).name });
}

/** One visit a night, which ends with the trade or when the child tires of waiting. */
export function callAtDoor(game: Game): void {
  const { content, run } = game;
  const { living } = run;
  const { room, staySeconds } = content.npcs.trickOrTreater;
  if (run.elapsedMs < living.knockAtMs) return;
  if (living.trickOrTreater === 'coming') {
    living.trickOrTreater = 'waiting';
    const arrival =
      run.room === room
        ? line(game, 'trickOrTreaterHere')
        : line(game, 'knock', { room: lookUp(content.rooms, room).name });
    announce(game, `${arrival} ${offer(game)}`, 'knock');
  }
  if (
    living.trickOrTreater === 'waiting' &&
    run.elapsedMs >= living.knockAtMs + staySeconds * 1000
  ) {
    living.trickOrTreater = 'gone';
    announce(game, line(game, 'trickOrTreaterGoes'));
  }
}
