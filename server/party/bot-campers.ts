import { randomInt } from 'node:crypto';
import type { Seat } from '../arena/protocol/arena-game.ts';
import type { BotSkill } from '../games/lights-out/rules/bots/bot.ts';
import type { Seated } from './members.ts';

/** Whoever has a bunk, as the others see them. */
export interface Camper {
  seat: Seat;
  name: string;
  /** Only a bot has one. */
  skill?: BotSkill | undefined;
}

export interface BotCamper extends Camper {
  /** From the same series as the members' ids. */
  id: number;
  skill: BotSkill;
}

/** Two who are easy to find and slow to answer, and one to learn from. */
export const QUICK_PLAY_BOTS: readonly BotSkill[] = ['sleepy', 'sleepy', 'wakeful'];

/** Each skill has more names than a room has bunks. */
const NAMES: Record<BotSkill, readonly string[]> = {
  sleepy: ['Dozy', 'Snores', 'Slippers', 'Cocoa', 'Teddy', 'Mumbles'],
  wakeful: ['Fidget', 'Cricket', 'Tiptoe', 'Giggles', 'Scout', 'Pepper'],
  nocturnal: ['Owl', 'Moth', 'Bandit', 'Shadow', 'Midnight', 'Wisp'],
};

/** People and bots in seat order, with nothing that the others may not know. */
export function campersOf(people: readonly Camper[], bots: readonly Camper[]): Camper[] {
  return [...people, ...bots]
    .map(({ seat, name, skill }) => ({ seat, name, skill }))
    .sort((a, b) => a.seat - b.seat);
}

export function nameBot(skill: BotSkill, others: readonly Camper[]): string {
  const free = NAMES[skill].filter((name) => others.every((other) => other.name !== name));
  return free[randomInt(free.length)] ?? skill;
}

/** Who takes part in a match. */
export interface LineUp {
  players: readonly Seated[];
  bots: readonly BotCamper[];
}
