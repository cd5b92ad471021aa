import type { Room } from './room.ts';
import type { Member } from './roster.ts';

/** All whom a room remembers, whether or not they are still in it. */
export function knownTo({ roster, round }: Room): Member[] {
  return [...new Set([...roster.everyone, ...(round?.lineUp.players ?? [])])];
}

/** The rooms that remember each player, so that no request has to look through them all. */
export class RoomIndex {
  readonly #byPlayer = new Map<number, Set<Room>>();
  readonly #byRoom = new Map<Room, Set<number>>();

  get playerIds(): Set<number> {
    return new Set(this.#byPlayer.keys());
  }

  /** In the order in which they came to know the player. */
  roomsOf(playerId: number): Room[] {
    return [...(this.#byPlayer.get(playerId) ?? [])];
  }

  update(room: Room): void {
    this.#set(room, new Set(knownTo(room).map(({ playerId }) => playerId)));
  }

  remove(room: Room): void {
    this.#set(room, new Set());
    this.#byRoom.delete(room);
  }

  #set(room: Room, playerIds: Set<number>): void {
    for (const id of this.#byRoom.get(room) ?? []) {
      if (playerIds.has(id)) continue;
      const rooms = this.#byPlayer.get(id);
      rooms?.delete(room);
      if (rooms?.size === 0) this.#byPlayer.delete(id);
    }
    for (const id of playerIds)
      this.#byPlayer.set(id, (this.#byPlayer.get(id) ?? new Set()).add(room));
    this.#byRoom.set(room, playerIds);
  }
}
