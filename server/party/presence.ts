import { Deadlines } from '../arena/deadlines.ts';
import { DROP_GRACE_MS } from '../arena/protocol/silence.ts';
import type { Clock } from '../platform/clock.ts';
import type { Member } from './roster.ts';

export const EMPTY_ROOM_LIFE_MS = 120_000;
/** How much longer an empty room is kept while its round waits for a lone player. */
const WAITING_ROUND_LIFE_MS = 60 * 60_000;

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
  overdue(member: Member): void;
  /** Asked when the room has stood empty for its usual time. */
  isWorthKeeping(): boolean;
  deserted(): void;
}

/** Who is really there. A member with no link has a little while to show a sign of life. */
export class Presence {
  readonly #links = new Map<Link, Member>();
  readonly #away = new Set<Member>();
  readonly #grace: Deadlines<Member>;
  readonly #desertion: Deadlines<void>;
  readonly #keeping: Deadlines<void>;
  readonly #events: PresenceEvents;

  constructor(clock: Clock, events: PresenceEvents) {
    this.#events = events;
    this.#grace = new Deadlines(clock, DROP_GRACE_MS, events.overdue);
    this.#desertion = new Deadlines(clock, EMPTY_ROOM_LIFE_MS, () =>
      events.isWorthKeeping() ? this.#keeping.restart() : events.deserted(),
    );
    this.#keeping = new Deadlines(clock, WAITING_ROUND_LIFE_MS, events.deserted);
  }

  /** The room would have closed by now, but for being worth keeping. */
  get isKept(): boolean {
    return this.#keeping.isRunning();
  }

  get links(): Link[] {
    return [...this.#links.keys()];
  }

  isAway(member: Member): boolean {
    return this.#away.has(member);
  }

  /** A sign of life, which is all that a browser without JavaScript can give. */
  seen(member: Member): void {
    this.#keeping.cancel();
    if (this.#linksOf(member).length === 0) this.#grace.restart(member);
    if (this.#links.size === 0) this.#desertion.restart();
  }

  /** Gives an overdue member as long again. */
  reprieve(member: Member): void {
    this.#grace.restart(member);
  }

  /** Call the returned function when the link closes. */
  add(member: Member, link: Link): () => void {
    this.#links.set(link, member);
    this.#grace.cancel(member);
    this.#desertion.cancel();
    this.#keeping.cancel();
    if (this.#away.delete(member)) this.#events.changed();
    return () => {
      if (!this.#links.delete(link) || this.#linksOf(member).length > 0) return;
      this.#away.add(member);
      this.seen(member);
      this.#events.changed();
    };
  }

  remove(member: Member, why: Departure): void {
    this.#grace.cancel(member);
    this.#away.delete(member);
    const links = this.#linksOf(member);
    for (const link of links) this.#cut(link, why);
    if (links.length > 0 && this.#links.size === 0) this.#desertion.restart();
  }

  close(why: Closure): void {
    this.#grace.cancelAll();
    this.#desertion.cancel();
    this.#keeping.cancel();
    for (const link of this.links) this.#cut(link, why);
  }

  #cut(link: Link, why: Departure): void {
    this.#links.delete(link);
    link.cut(why);
  }

  #linksOf(member: Member): Link[] {
    return this.links.filter((link) => this.#links.get(link) === member);
  }
}
