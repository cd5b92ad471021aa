import type { Player } from '../../db/portal/players.ts';
import type { Room } from './room.ts';

/** The player has a new name or, having signed in, a new identity. */
export function followChange(room: Room, oldId: number, player: Player): void {
  const { members } = room;
  if (oldId !== player.id) {
    const guest = members.find(oldId);
    // Nobody holds two seats, or comes back from a kick by signing in.
    if (members.isBarred(oldId)) members.bar(player.id);
    else if (guest && members.isBarred(player.id)) room.remove(guest, 'kicked');
    else if (guest && members.find(player.id)) room.remove(guest, 'left');
  }
  for (const member of new Set([...members.all, ...(room.match?.players ?? [])])) {
    if (member.playerId !== oldId) continue;
    member.playerId = player.id;
    room.rename(member, player.name);
  }
}

export function putOut(room: Room, playerId: number, why: 'left' | 'banned'): void {
  const member = room.members.find(playerId);
  if (member) room.remove(member, why);
}
