import { Refusal } from '../platform/refusal.ts';
import type { Room } from './room.ts';
import type { Member } from './roster.ts';

/** What only a room's host may do. Each power refuses anyone else. */
export class HostPowers {
  readonly #room: Room;
  readonly #member: Member;

  constructor(room: Room, member: Member) {
    this.#room = room;
    this.#member = member;
  }

  start(): Promise<void> {
    this.#require(`start the ${this.#room.words.round}`);
    return this.#room.start();
  }

  /** `fields` are the activity's. If one is refused, nothing changes. */
  configure(fields: Readonly<Record<string, unknown>>, isListed = this.#room.isListed): void {
    this.#require('change the rules');
    this.#room.configure(fields);
    this.#room.isListed = isListed;
    this.#room.changed();
  }

  addBot(skill: string): void {
    this.#requireBetweenRounds('add a bot');
    this.#room.addBot(skill);
  }

  removeBot(botId: number): void {
    this.#requireBetweenRounds('remove a bot');
    this.#room.roster.removeBot(botId);
    this.#room.changed();
  }

  kick(targetId: number): void {
    this.#require('remove someone');
    const { roster, round, words } = this.#room;
    const target = roster.members.find(({ id }) => id === targetId);
    if (!target) throw new Refusal('missing', 'They have already gone.');
    if (target === this.#member) throw new Refusal('invalid', 'To go yourself, leave the room.');
    if (round?.isPlayedBy(target)) {
      const reason = `A player cannot be removed in the middle of their ${words.round}.`;
      throw new Refusal('conflict', reason);
    }
    roster.bar(target.playerId);
    this.#room.remove(target, 'kicked');
  }

  #requireBetweenRounds(action: string): void {
    this.#require(action);
    this.#room.requireBetweenRounds(action);
  }

  #require(action: string): void {
    if (this.#member !== this.#room.roster.host) {
      throw new Refusal('forbidden', `Only the host can ${action}.`);
    }
  }
}
