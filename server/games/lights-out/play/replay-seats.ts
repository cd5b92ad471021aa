import type { NewSeat } from '../../../../db/lights-out/replays.ts';
import type { LineUp } from '../../../party/bot-campers.ts';
import type { Result } from '../rules/result.ts';

/** People are stored by id, so that a replay follows a rename and forgets a deleted name. */
export function replaySeats({ players, bots }: LineUp, result: Result): NewSeat[] {
  return result.players.map(({ seat, placing, knockouts, throws, hits, forfeited }) => {
    const bot = bots.find((camper) => camper.seat === seat);
    return {
      seat,
      playerId: players.find((player) => player.seat === seat)?.playerId ?? null,
      botName: bot?.name ?? null,
      botSkill: bot?.skill ?? null,
      placing,
      knockouts,
      throws,
      hits,
      // Bots forfeit only when a person skips to the scores.
      forfeited: forfeited && !bot,
    };
  });
}
