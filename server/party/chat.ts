import { printableText } from '../platform/printable-text.ts';
import { requirePolite } from '../platform/word-filter.ts';
import type { Member } from './roster.ts';

export const MAX_CHAT_LINES = 50;
const MAX_CHAT_LENGTH = 200;

export type Speaker = Pick<Member, 'name' | 'seat'> & Partial<Pick<Member, 'playerId'>>;

export interface ChatLine {
  id: number;
  /** Whom the line is by or about, as they were at the time. */
  who: Speaker | undefined;
  kind: 'said' | 'news';
  text: string;
}

/** The latest of what was said and what happened in a room, oldest first. */
export class Chat {
  #lines: readonly ChatLine[] = [];
  #lastId = 0;
  /** Beside the lines, which go to templates and so hold no player's id. */
  readonly #speakers = new WeakMap<ChatLine, Speaker>();

  get lines(): readonly ChatLine[] {
    return this.#lines;
  }

  say(member: Member, typed: string): void {
    const text = printableText(typed, 'A message', MAX_CHAT_LENGTH);
    requirePolite(text, 'message');
    this.#add('said', text, member);
  }

  removeLinesOf(member: Member): void {
    this.#lines = this.#lines.filter((line) => !this.#isOf(member, line));
  }

  /** Puts the member's present name on their earlier lines. */
  followName(member: Member): void {
    for (const line of this.#lines) {
      if (line.who && this.#isOf(member, line)) line.who = { ...line.who, name: member.name };
    }
  }

  /** With a member, the text follows their name: "came in". */
  announce(text: string, member?: Speaker): void {
    this.#add('news', text, member);
  }

  #add(kind: ChatLine['kind'], text: string, member: Speaker | undefined): void {
    const who = member && { name: member.name, seat: member.seat };
    const line = { id: ++this.#lastId, who, kind, text };
    if (member) this.#speakers.set(line, member);
    this.#lines = [...this.#lines, line].slice(-MAX_CHAT_LINES);
  }

  /** By player, since someone who leaves and comes back may be a new member. */
  #isOf({ playerId }: Member, line: ChatLine): boolean {
    return this.#speakers.get(line)?.playerId === playerId;
  }
}
