import { printableText } from '../platform/printable-text.ts';
import type { Member } from './roster.ts';

export const MAX_CHAT_LINES = 50;
const MAX_CHAT_LENGTH = 200;

export type Speaker = Pick<Member, 'name' | 'seat'>;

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

  get lines(): readonly ChatLine[] {
    return this.#lines;
  }

  say(member: Member, typed: string): void {
    this.#add('said', printableText(typed, 'A message', MAX_CHAT_LENGTH), member);
  }

  /** With a member, the text follows their name: "came in". */
  announce(text: string, member?: Speaker): void {
    this.#add('news', text, member);
  }

  #add(kind: ChatLine['kind'], text: string, member: Speaker | undefined): void {
    const who = member && { name: member.name, seat: member.seat };
    this.#lines = [...this.#lines, { id: ++this.#lastId, who, kind, text }].slice(-MAX_CHAT_LINES);
  }
}
