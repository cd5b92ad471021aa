import type { Player } from '../../db/portal/players.ts';
import type { Seat } from '../arena/protocol/arena-game.ts';
import { Refusal } from '../platform/refusal.ts';

export const MAX_PLAYERS = 40;
/** Big screens count among them. */
export const MAX_ONLOOKERS = 10;

/** Someone in a room. If they go and come back, they are the same member, with the same points. */
export interface Member {
  /** Unique in the room, and safe to show to the others. */
  readonly id: number;
  playerId: number;
  /** What the room calls them: their alias or else their own name, then any `namesake`. */
  name: string;
  /** A name for this party only. */
  alias: string | undefined;
  /** From 2, if somebody else had the name first. */
  namesake?: number | undefined;
  avatar: Player['avatar'];
  /** An onlooker has none. */
  seat: Seat | undefined;
  ready: boolean;
}

export type Seated = Member & { seat: Seat };

type MemberStatus = 'present' | 'gone' | 'kicked';

/** A person or a bot in a seat, as the others see them. */
export interface Participant<Skill extends string = string> {
  seat: Seat;
  name: string;
  /** Only a bot has one. */
  skill?: Skill | undefined;
}

/** Holds a seat until a person needs it. What its skill means is for the game to say. */
export interface Bot<Skill extends string = string> extends Participant<Skill> {
  /** From the same series as the members' ids. */
  id: number;
  skill: Skill;
}

/** People and bots in seat order, with nothing that the others may not know. */
export function inSeatOrder<Skill extends string>(
  people: readonly Participant[],
  bots: readonly Bot<Skill>[],
): Participant<Skill>[] {
  return [
    ...people.map(({ seat, name }) => ({ seat, name, skill: undefined })),
    ...bots.map(({ seat, name, skill }) => ({ seat, name, skill })),
  ].sort((a, b) => a.seat - b.seat);
}

/** Case, spaces and unseen characters do not tell two names apart. */
function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** Who is in a room, where they sit, who has gone, and who may not come back. */
export class Roster {
  /** Those with seats are in the order in which they sat down. */
  readonly #members = new Set<Member>();
  readonly #former = new Map<Member, 'gone' | 'kicked'>();
  #bots: readonly Bot[] = [];
  #lastId = 0;

  /** A bot is not a member. */
  get members(): Member[] {
    return [...this.#members];
  }

  /** Members, and those who have gone but are remembered. */
  get everyone(): Member[] {
    return [...this.#members, ...this.#former.keys()];
  }

  get size(): number {
    return this.#members.size;
  }

  get seated(): Seated[] {
    return this.members.filter((member): member is Seated => member.seat !== undefined);
  }

  /** Oldest first. */
  get bots(): readonly Bot[] {
    return this.#bots;
  }

  get participants(): Participant[] {
    return inSeatOrder(this.seated, this.#bots);
  }

  get hasFreeSeat(): boolean {
    return this.seated.length < MAX_PLAYERS;
  }

  get emptySeat(): Seat {
    const { participants } = this;
    const gap = participants.findIndex(({ seat }, index) => seat !== index);
    return gap === -1 ? participants.length : gap;
  }

  get lastId(): number {
    return this.#lastId;
  }

  find(playerId: number | undefined): Member | undefined {
    return this.members.find((member) => member.playerId === playerId);
  }

  statusOf(member: Member): MemberStatus {
    return this.#members.has(member) ? 'present' : (this.#former.get(member) ?? 'gone');
  }

  isBarred(playerId: number | undefined): boolean {
    return [...this.#former].some(([one, why]) => why === 'kicked' && one.playerId === playerId);
  }

  /** The member watches until they `sit`. */
  admit({ id: playerId, name, avatar }: Player): Member {
    const former = [...this.#former.keys()].find((one) => one.playerId === playerId);
    const member = former ?? {
      id: ++this.#lastId,
      playerId,
      name,
      avatar,
      alias: undefined,
      seat: undefined,
      ready: false,
    };
    this.#former.delete(member);
    this.#members.add(member);
    return member;
  }

  /** Gives the member a name that nobody else in the room has, such as "Sam 2". */
  name(member: Member, ownName: string): void {
    const others = [...this.everyone, ...this.#bots].filter((other) => other !== member);
    const taken = new Set(others.map(({ name }) => foldName(name)));
    const wanted = member.alias ?? ownName;
    member.name = wanted;
    member.namesake = undefined;
    while (taken.has(foldName(member.name))) {
      member.namesake = (member.namesake ?? 1) + 1;
      member.name = `${wanted} ${member.namesake}`;
    }
  }

  sit(member: Member): void {
    member.seat = this.emptySeat;
    this.#members.delete(member);
    this.#members.add(member);
  }

  stand(member: Member): void {
    member.seat = undefined;
    member.ready = false;
  }

  addBot(bot: Pick<Bot, 'name' | 'skill'>): void {
    this.#bots = [...this.#bots, { ...bot, seat: this.emptySeat, id: ++this.#lastId }];
  }

  removeBot(id: number): Bot {
    const bot = this.#bots.find((candidate) => candidate.id === id);
    if (!bot) throw new Refusal('missing', 'That bot has already gone.');
    this.#bots = this.#bots.filter((other) => other !== bot);
    return bot;
  }

  remove(member: Member, status: 'gone' | 'kicked'): void {
    this.#members.delete(member);
    this.#former.set(member, status);
    this.stand(member);
  }

  /** For someone who has gone. */
  forget(member: Member): void {
    this.#former.delete(member);
  }

  restore(
    people: readonly { member: Member; status: MemberStatus }[],
    bots: readonly Bot[],
    lastId: number,
  ): void {
    for (const { member, status } of people) {
      if (status === 'present') this.#members.add(member);
      else this.#former.set(member, status);
    }
    this.#bots = bots;
    this.#lastId = lastId;
  }
}
