import type { Member } from '../../../party/roster.ts';
import type { RoundContext } from '../../../party/session.ts';
import type { Failure } from './arena-supervisor.ts';
import type { Orders } from './contract.ts';
import { type MatchPlan, matchPlayerIn, type SavedMatch } from './match.ts';

/** How the room's chat begins to say that a match cannot go on. */
export const FAILURES: Record<Failure, string> = {
  fault: 'Something broke on our side',
  outdated: 'The arcade was updated',
};

/** Someone who has deleted themselves is missing from a resumed line-up, but still has a seat. */
export function memberOrNobody(members: readonly Member[], id: number): Member {
  const nobody = { name: 'Somebody', alias: undefined, avatar: null, seat: undefined };
  // No player has the id 0, so nothing is recorded for them.
  return members.find((one) => one.id === id) ?? { ...nobody, id, playerId: 0, ready: false };
}

/** A match as its room stored it. */
export function planOf(
  { id, players, bots, departures, isCutShort }: SavedMatch,
  members: readonly Member[],
  room: RoundContext,
): Omit<MatchPlan, 'settings'> {
  const orders: Orders = { departures: [...departures], isHeld: room.beganPaused, isCutShort };
  const seated = players.map(({ id, seat }) => {
    const member = memberOrNobody(members, id);
    const hasLeft = room.roster.statusOf(member) !== 'present';
    const isNoted = departures.some((one) => one.seat === seat);
    if (hasLeft && !isNoted) orders.departures.push({ seat, how: 'quit' });
    return matchPlayerIn(seat, member);
  });
  return { id, players: seated, bots, orders };
}
