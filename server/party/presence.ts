import { Deadlines } from '../arena/deadlines.ts';
import { DROP_GRACE_MS } from '../arena/protocol/silence.ts';
import type { Clock } from '../platform/clock.ts';
import type { Member } from './roster.ts';

export const EMPTY_ROOM_LIFE_MS = 120_000;
/** How long a member keeps their place without a sign of life, as when a phone sleeps. */
export const PLACE_KEPT_MS = 15 * 60_000;
/** How long someone is taken to be reading a page that they opened elsewhere in the arcade. */
export const READING_MS = 3 * 60_000;
/** How much longer a room with no page open is kept, if it is worth keeping. */
const KEPT_ROOM_LIFE_MS = 60 * 60_000;

/** Why a room is no more. One that the admin closes is `shut`. */
export type Closure = 'closed' | 'shut' | 'restarting';

/** Why someone is no longer in a room. */
export type Departure = 'left' | 'kicked' | 'banned' | 'dropped' | Closure;

/** An open page or arena through which a member is in the room. */
export interface Client {
  /** Something in the room is different. */
  changed?(): void;
  cut(why: Departure): void;
}

interface PresenceEvents {
  /** A member's last client has gone, or they have one again. */
  changed(): void;
  /** A member has gone missing, or is missing no more. */
  attendanceChanged(): void;
  overdue(member: Member): void;
  /** Asked when the room has stood empty for its usual time. */
  isWorthKeeping(): boolean;
  deserted(): void;
}

/**
 * Who is really there. A member is away as soon as their last client closes, missing after a little
 * while with no sign of life, and overdue much later.
 */
export class Presence {
  /** A big screen's client has no member. */
  readonly #clients = new Map<Client, Member | undefined>();
  readonly #away = new Set<Member>();
  readonly #missing = new Set<Member>();
  readonly #untilOverdue: Deadlines<Member>;
  readonly #untilMissing: Deadlines<Member>;
  readonly #untilRead: Deadlines<Member>;
  readonly #untilDeserted: Deadlines<void>;
  readonly #untilExpired: Deadlines<void>;
  readonly #events: PresenceEvents;

  constructor(clock: Clock, events: PresenceEvents) {
    this.#events = events;
    this.#untilMissing = new Deadlines(clock, DROP_GRACE_MS, (member) => {
      this.#markMissing(member);
      events.attendanceChanged();
    });
    this.#untilOverdue = new Deadlines(clock, PLACE_KEPT_MS - DROP_GRACE_MS, events.overdue);
    this.#untilRead = new Deadlines(clock, READING_MS, events.attendanceChanged);
    this.#untilDeserted = new Deadlines(clock, EMPTY_ROOM_LIFE_MS, () =>
      events.isWorthKeeping() ? this.#untilExpired.restart() : events.deserted(),
    );
    this.#untilExpired = new Deadlines(clock, KEPT_ROOM_LIFE_MS, events.deserted);
  }

  /** The room would have closed by now, but for being worth keeping. */
  get isKept(): boolean {
    return this.#untilExpired.isRunning();
  }

  get clients(): Client[] {
    return [...this.#clients.keys()];
  }

  isAway(member: Member): boolean {
    return this.#away.has(member) || this.#missing.has(member);
  }

  isMissing(member: Member): boolean {
    return this.#missing.has(member);
  }

  isElsewhere(member: Member): boolean {
    return this.#untilRead.isRunning(member);
  }

  isOverdue(member: Member): boolean {
    return this.#missing.has(member) && !this.#untilOverdue.isRunning(member);
  }

  isConnected(member: Member): boolean {
    return this.#clientsOf(member).length > 0;
  }

  get screenCount(): number {
    return this.#clientsOf(undefined).length;
  }

  /** A sign of life, which is all that a browser without JavaScript can give. */
  seen(member: Member): void {
    this.#untilExpired.cancel();
    if (this.#clientsOf(member).length === 0) this.#untilMissing.restart(member);
    if (this.#clients.size === 0) this.#untilDeserted.restart();
    this.#markPresent(member);
  }

  /** They have opened another page of the arcade. That keeps their place, but no round waits for them. */
  seenElsewhere(member: Member): void {
    this.#untilRead.restart(member);
    if (this.#missing.has(member)) this.extend(member);
  }

  /** Starts every wait afresh, in a room that has been restored. Whoever was missing still is. */
  expect(members: readonly Member[], missingIds: readonly number[]): void {
    this.#untilDeserted.restart();
    for (const member of members) {
      if (missingIds.includes(member.id)) this.#markMissing(member);
      else this.#untilMissing.restart(member);
    }
  }

  /** Gives an overdue member as long again. */
  extend(member: Member): void {
    this.#untilOverdue.restart(member);
  }

  /** Call the returned function when the client closes. */
  add(member: Member, client: Client): () => void {
    this.#clients.set(client, member);
    this.#untilMissing.cancel(member);
    this.#untilDeserted.cancel();
    this.#untilExpired.cancel();
    if (this.#away.delete(member)) this.#events.changed();
    this.#markPresent(member);
    return () => {
      if (!this.#clients.delete(client) || this.#clientsOf(member).length > 0) return;
      this.#away.add(member);
      this.seen(member);
      this.#events.changed();
    };
  }

  /** A big screen takes no seat, and keeps the room open. Call the result when it closes. */
  addScreen(client: Client): () => void {
    this.#clients.set(client, undefined);
    this.#untilDeserted.cancel();
    this.#untilExpired.cancel();
    return () => {
      if (this.#clients.delete(client) && this.#clients.size === 0) this.#untilDeserted.restart();
    };
  }

  remove(member: Member, why: Departure): void {
    this.#untilOverdue.cancel(member);
    this.#untilRead.cancel(member);
    this.#missing.delete(member);
    this.#untilMissing.cancel(member);
    this.#away.delete(member);
    const clients = this.#clientsOf(member);
    for (const client of clients) this.#cut(client, why);
    if (clients.length > 0 && this.#clients.size === 0) this.#untilDeserted.restart();
  }

  close(why: Closure): void {
    this.#untilMissing.cancelAll();
    this.#untilOverdue.cancelAll();
    this.#untilRead.cancelAll();
    this.#untilDeserted.cancel();
    this.#untilExpired.cancel();
    for (const client of this.clients) this.#cut(client, why);
  }

  #markMissing(member: Member): void {
    this.#missing.add(member);
    this.#untilOverdue.restart(member);
  }

  #markPresent(member: Member): void {
    this.#untilOverdue.cancel(member);
    if (this.#missing.delete(member)) this.#events.attendanceChanged();
  }

  #cut(client: Client, why: Departure): void {
    this.#clients.delete(client);
    client.cut(why);
  }

  #clientsOf(member: Member | undefined): Client[] {
    return this.clients.filter((client) => this.#clients.get(client) === member);
  }
}
