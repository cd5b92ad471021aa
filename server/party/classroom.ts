import { printableText } from '../platform/printable-text.ts';
import { Refusal } from '../platform/refusal.ts';
import { requirePolite } from '../platform/word-filter.ts';
import { guestName, MAX_NAME_LENGTH } from '../portal/players/players.ts';
import type { Room } from './room.ts';
import type { Member } from './roster.ts';

export const NAME_RULES = ['own', 'generated'] as const;
export const CHAT_RULES = ['free', 'phrases', 'off'] as const;

export const PHRASES = [
  'Hello!',
  'Good luck!',
  'Well played!',
  'So close!',
  'Again!',
  'One moment, please.',
  'I need help.',
  'Thank you!',
];

export interface ClassroomRules {
  /** Nobody new may join. Whoever was in the room may still come back. */
  locked: boolean;
  names: (typeof NAME_RULES)[number];
  chat: (typeof CHAT_RULES)[number];
}

export interface SavedClassroom {
  rules: ClassroomRules;
  renamedIds: number[];
}

/** How a host keeps order: who may come in, what they are called, and what they may say. */
export class Classroom {
  readonly #room: Room;
  #rules: ClassroomRules = { locked: false, names: 'own', chat: 'free' };
  /** The members whom the host has named. Their aliases outlast a change of the rule for names. */
  #renamedIds = new Set<number>();

  constructor(room: Room) {
    this.#room = room;
  }

  get rules(): Readonly<ClassroomRules> {
    return this.#rules;
  }

  /** Its host sits out to run it, or keeps order. Its players may be pupils. */
  get isSupervised(): boolean {
    const { owner } = this.#room;
    const { locked, names, chat } = this.#rules;
    return owner?.seat === undefined || locked || names !== 'own' || chat !== 'free';
  }

  configure(changes: Partial<ClassroomRules>, ownNameOf: (member: Member) => string): void {
    const { names } = this.#rules;
    this.#rules = { ...this.#rules, ...changes };
    if (this.#rules.names !== names) {
      for (const member of this.#room.roster.everyone) {
        if (this.#renamedIds.has(member.id)) continue;
        member.alias = names === 'own' ? this.#unusedName() : undefined;
        this.#show(member, ownNameOf(member));
      }
    }
    this.#room.store();
  }

  /** For this party only. */
  rename(member: Member, typed: string): void {
    const alias = printableText(typed, 'A name', MAX_NAME_LENGTH);
    requirePolite(alias, 'name');
    member.alias = alias;
    this.#renamedIds.add(member.id);
    this.#show(member, alias);
    this.#room.store();
  }

  /** Call it before anyone is told that they have come. */
  welcome(member: Member, ownName: string): void {
    if (this.#rules.names === 'generated') member.alias ??= this.#unusedName();
    this.#room.roster.name(member, ownName);
  }

  isLockedTo(playerId: number | undefined): boolean {
    const { everyone } = this.#room.roster;
    return this.#rules.locked && !everyone.some((member) => member.playerId === playerId);
  }

  /** The host may always write. */
  chatRuleFor(member: Member): ClassroomRules['chat'] {
    return member === this.#room.owner ? 'free' : this.#rules.chat;
  }

  checkMessage(member: Member, typed: string): void {
    const rule = this.chatRuleFor(member);
    if (rule === 'off') throw new Refusal('forbidden', 'The host has turned chat off.');
    if (rule === 'phrases' && !PHRASES.includes(typed.trim())) {
      throw new Refusal('forbidden', 'The host allows only the ready-made phrases.');
    }
  }

  save(): SavedClassroom {
    return { rules: this.#rules, renamedIds: [...this.#renamedIds] };
  }

  restore({ rules, renamedIds }: SavedClassroom): void {
    this.#rules = rules;
    this.#renamedIds = new Set(renamedIds);
  }

  /** The old name goes from the chat too, since it may be the reason for the new one. */
  #show(member: Member, ownName: string): void {
    this.#room.roster.name(member, ownName);
    this.#room.chat.followName(member);
  }

  /** One retry is enough. If that name is taken too, the roster adds a number. */
  #unusedName(): string {
    const name = guestName();
    return this.#room.roster.everyone.some((member) => member.name === name) ? guestName() : name;
  }
}
