/** Who may come into a room, as a player, an onlooker or a big screen. */
import { Refusal } from '../platform/refusal.ts';
import type { Room } from './room.ts';
import { MAX_ONLOOKERS } from './roster.ts';

export function hasRoomToWatch({ roster, presence }: Room): boolean {
  return roster.size - roster.seated.length + presence.screenCount < MAX_ONLOOKERS;
}

/** Refuses a newcomer who may not join, and says why. */
export function checkEntry(room: Room, playerId: number): void {
  const { roster, classroom } = room;
  if (roster.isBarred(playerId)) {
    throw new Refusal('forbidden', 'The host removed you from this room, so you cannot rejoin.');
  }
  if (classroom.isLockedTo(playerId)) {
    throw new Refusal('forbidden', 'The host has locked this room. Ask them to let you in.');
  }
  if (!roster.hasFreeSeat && !hasRoomToWatch(room)) {
    throw new Refusal('conflict', 'This room is full, even for watching. Open one of your own.');
  }
}

/** Whether a listed room should be offered: it has a seat for them, and someone to play with. */
export function isWorthJoining(room: Room, playerId: number | undefined): boolean {
  const { roster, presence, classroom } = room;
  if (classroom.isLockedTo(playerId) || roster.isBarred(playerId)) return false;
  if (roster.find(playerId) || !roster.hasFreeSeat) return false;
  return roster.seated.some((member) => !presence.isAway(member));
}

/** A big screen may be opened by whoever the room would let in, or by a browser that has a pass. */
export function mayOpenScreen(
  { roster, classroom, screenPasses }: Room,
  playerId: number | undefined,
  screenToken: string | undefined,
): boolean {
  if (roster.isBarred(playerId)) return false;
  if (!classroom.isLockedTo(playerId)) return true;
  return screenToken !== undefined && screenPasses.has(screenToken);
}
