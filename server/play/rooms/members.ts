import type { Player } from '../../../db/players.ts';
import type { Seat } from '../../games/kit/arena-game.ts';
import { MATCH } from '../../games/lights-out/tuning.ts';
import { Refusal } from '../refusal.ts';
import { MAX_MEMBERS } from './limits.ts';

export const SEATS: readonly Seat[] = Array.from({ length: MATCH.players.max }, (_, seat) => seat);

/** One stay in a room. A player who leaves and comes back is a new member. */
export interface Member {
  /** Unique in the room, and safe to show to the others. */
  readonly id: number;
  playerId: number;
  name: string;
  /** A watcher has none. */
  seat: Seat | undefined;
  ready: boolean;
}

export type Seated = Member & { seat: Seat };

/** Who is in a room, where they sit, and who may not come back. */
export class Members {
  /** Those with seats are in the order in which they sat down. */
  readonly #members = new Set<Member>();
  readonly #barredPlayerIds = new Set<number>();
  #lastId = 0;

  get all(): Member[] {
    return [...this.#members];
  }

  get seated(): Seated[] {
    return this.all.filter((member): member is Seated => member.seat !== undefined);
  }

  /** Whoever has been seated longest. */
  get host(): Member | undefined {
    return this.seated[0];
  }

  get freeSeat(): Seat | undefined {
    return SEATS.find((seat) => !this.inSeat(seat));
  }

  inSeat(seat: Seat): Member | undefined {
    return this.all.find((member) => member.seat === seat);
  }

  find(playerId: number | undefined): Member | undefined {
    return this.all.find((member) => member.playerId === playerId);
  }

  /** The new member watches until they `sit`. */
  admit(player: Player): Member {
    if (this.isBarred(player.id)) {
      throw new Refusal('forbidden', 'The host removed you from this room, so you cannot rejoin.');
    }
    if (this.#members.size >= MAX_MEMBERS) {
      throw new Refusal('conflict', 'This room is full, even for watching. Open one of your own.');
    }
    const { id: playerId, name } = player;
    const member = { id: ++this.#lastId, playerId, name, seat: undefined, ready: false };
    this.#members.add(member);
    return member;
  }

  /** Gives a watcher the first free seat, if there is one. */
  sit(member: Member): void {
    if (member.seat !== undefined) return;
    member.seat = this.freeSeat;
    this.#members.delete(member);
    this.#members.add(member);
  }

  remove(member: Member): void {
    this.#members.delete(member);
  }

  bar(playerId: number): void {
    this.#barredPlayerIds.add(playerId);
  }

  isBarred(playerId: number): boolean {
    return this.#barredPlayerIds.has(playerId);
  }
}
