import { Deadlines } from '../arena/deadlines.ts';
import { DROP_GRACE_MS } from '../arena/protocol/silence.ts';
import type { Clock } from '../platform/clock.ts';
import type { Member } from './roster.ts';

export const EMPTY_ROOM_LIFE_MS = 120_000;
/** How long a member keeps their place without a sign of life, as when a phone sleeps. */
export const PLACE_KEPT_MS = 15 * 60_000;
/** How much longer a room with no page open is kept, if it is worth keeping. */
const KEPT_ROOM_LIFE_MS = 60 * 60_000;

/** Why a room is no more. One that the admin closes is `shut`. */
export type Closure = 'closed' | 'shut' | 'restarting';

/** Why someone is no longer in a room. */
export type Departure = 'left' | 'kicked' | 'banned' | 'dropped' | Closure;

/** An open page or arena through which a member is in the room. */
export interface Link {
  /** Something in the room is different. */
  changed?(): void;
  cut(why: Departure): void;
}

interface PresenceEvents {
  /** A member's last link has gone, or they have one again. */
  changed(): void;
  /** A member has gone missing, or is missing no more. */
  attendanceChanged(): void;
  overdue(member: Member): void;
  /** Asked when the room has stood empty for its usual time. */
  isWorthKeeping(): boolean;
  deserted(): void;
}

/**
 * Who is really there. A member is away as soon as their last link closes, missing after a little
 * while with no sign of life, and overdue much later.
 */
export class Presence {
  /** A big screen's link has no member. */
  readonly #links = new Map<Link, Member | undefined>();
  readonly #away = new Set<Member>();
  readonly #missing = new Set<Member>();
  readonly #tenure: Deadlines<Member>;
  readonly #grace: Deadlines<Member>;
  readonly #desertion: Deadlines<void>;
  readonly #keeping: Deadlines<void>;
  readonly #events: PresenceEvents;

  constructor(clock: Clock, events: PresenceEvents) {
    this.#events = events;
    this.#grace = new Deadlines(clock, DROP_GRACE_MS, (member) => {
      this.#miss(member);
      events.attendanceChanged();
    });
    this.#tenure = new Deadlines(clock, PLACE_KEPT_MS - DROP_GRACE_MS, events.overdue);
    this.#desertion = new Deadlines(clock, EMPTY_ROOM_LIFE_MS, () =>
      events.isWorthKeeping() ? this.#keeping.restart() : events.deserted(),
    );
    this.#keeping = new Deadlines(clock, KEPT_ROOM_LIFE_MS, events.deserted);
  }

  /** The room would have closed by now, but for being worth keeping. */
  get isKept(): boolean {
    return this.#keeping.isRunning();
  }

  get links(): Link[] {
    return [...this.#links.keys()];
  }

  isAway(member: Member): boolean {
    return this.#away.has(member) || this.#missing.has(member);
  }

  isMissing(member: Member): boolean {
    return this.#missing.has(member);
  }

  isConnected(member: Member): boolean {
    return this.#linksOf(member).length > 0;
  }

  get screenCount(): number {
    return this.#linksOf(undefined).length;
  }

  /** A sign of life, which is all that a browser without JavaScript can give. */
  seen(member: Member): void {
    this.#keeping.cancel();
    if (this.#linksOf(member).length === 0) this.#grace.restart(member);
    if (this.#links.size === 0) this.#desertion.restart();
    this.#found(member);
  }

  /** Starts every wait afresh, in a room that has been restored. Whoever was missing still is. */
  expect(members: readonly Member[], missingIds: readonly number[] = []): void {
    this.#desertion.restart();
    for (const member of members) {
      if (missingIds.includes(member.id)) this.#miss(member);
      else this.#grace.restart(member);
    }
  }

  /** Gives an overdue member as long again. */
  reprieve(member: Member): void {
    this.#tenure.restart(member);
  }

  /** Call the returned function when the link closes. */
  add(member: Member, link: Link): () => void {
    this.#links.set(link, member);
    this.#grace.cancel(member);
    this.#desertion.cancel();
    this.#keeping.cancel();
    if (this.#away.delete(member)) this.#events.changed();
    this.#found(member);
    return () => {
      if (!this.#links.delete(link) || this.#linksOf(member).length > 0) return;
      this.#away.add(member);
      this.seen(member);
      this.#events.changed();
    };
  }

  addScreen(link: Link): () => void {
    this.#links.set(link, undefined);
    this.#desertion.cancel();
    this.#keeping.cancel();
    return () => {
      if (this.#links.delete(link) && this.#links.size === 0) this.#desertion.restart();
    };
  }

  remove(member: Member, why: Departure): void {
    this.#tenure.cancel(member);
    this.#missing.delete(member);
    this.#grace.cancel(member);
    this.#away.delete(member);
    const links = this.#linksOf(member);
    for (const link of links) this.#cut(link, why);
    if (links.length > 0 && this.#links.size === 0) this.#desertion.restart();
  }

  close(why: Closure): void {
    this.#grace.cancelAll();
    this.#tenure.cancelAll();
    this.#desertion.cancel();
    this.#keeping.cancel();
    for (const link of this.links) this.#cut(link, why);
  }

  #miss(member: Member): void {
    this.#missing.add(member);
    this.#tenure.restart(member);
  }

  #found(member: Member): void {
    this.#tenure.cancel(member);
    if (this.#missing.delete(member)) this.#events.attendanceChanged();
  }

  #cut(link: Link, why: Departure): void {
    this.#links.delete(link);
    link.cut(why);
  }

  #linksOf(member: Member | undefined): Link[] {
    return this.links.filter((link) => this.#links.get(link) === member);
  }
}
