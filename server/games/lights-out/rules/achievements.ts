import type { Achievement } from '../../../portal/listing.ts';
import type { PlayerResult, Result } from './result.ts';
import { ARENA } from './tuning.ts';

interface MatchAchievement extends Achievement {
  earned(player: PlayerResult, result: Result): boolean;
}

export const ACHIEVEMENTS: readonly MatchAchievement[] = [
  {
    id: 'sweet-dreams',
    title: 'Sweet Dreams',
    description: 'Knock someone out.',
    earned: (player) => player.knockouts >= 1,
  },
  {
    id: 'top-bunk',
    title: 'Top Bunk',
    description: 'Win a match in which you landed a hit.',
    earned: foughtAndWon,
  },
  {
    id: 'night-owl',
    title: 'Night Owl',
    description: 'Fight and win without ever switching on your flashlight.',
    earned: (player, result) => foughtAndWon(player, result) && !player.litUp,
  },
  {
    id: 'tiptoe',
    title: 'Tiptoe',
    description: 'Fight and win without sprinting.',
    earned: (player, result) => foughtAndWon(player, result) && !player.sprinted,
  },
  {
    id: 'unruffled',
    title: 'Unruffled',
    description: 'Fight and win without losing a heart.',
    earned: (player, result) => foughtAndWon(player, result) && player.heartsLost === 0,
  },
  {
    id: 'last-feather',
    title: 'The Last Feather',
    description: 'Lose all your hearts but one, then win.',
    earned: (player, result) => foughtAndWon(player, result) && player.wasOnLastHeart,
  },
  {
    id: 'dead-eye',
    title: 'Dead Eye',
    description: 'Throw three or more pillows in a match and hit with every one.',
    earned: (player) => player.throws >= 3 && player.hits === player.throws,
  },
  {
    id: 'by-ear',
    title: 'By Ear',
    description: 'Land three hits in a match with your flashlight off.',
    earned: (player) => player.darkHits >= 3,
  },
  {
    id: 'air-mail',
    title: 'Air Mail',
    description: 'Hit someone with a pillow that has flown half the length of the cabin.',
    earned: (player) => player.longestHitPx >= ARENA.widthPx / 2,
  },
  {
    id: 'sandman',
    title: 'The Sandman',
    description: 'Knock out three rivals in one match.',
    earned: (player) => player.rivalsKnockedOut.length >= 3,
  },
  {
    id: 'off-the-wall',
    title: 'Off the Wall',
    description: 'Hit someone with a pillow that has bounced.',
    earned: (player) => player.bounceHits >= 1,
  },
  {
    id: 'close-quarters',
    title: 'Close Quarters',
    description: 'Fight and win a match that goes to sudden death.',
    earned: (player, result) => foughtAndWon(player, result) && result.ending === 'suddenDeath',
  },
];

/** A win that rivals hand over by leaving earns nothing. */
function foughtAndWon(player: PlayerResult, result: Result): boolean {
  return result.winners.includes(player.seat) && player.hits > 0;
}
