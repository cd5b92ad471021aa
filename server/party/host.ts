import type { BotSkill } from '../games/lights-out/rules/bots/bot.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Member } from './members.ts';
import type { Room } from './room.ts';
import type { RoomSettings } from './settings.ts';

/** What only a room's host may do. Each power refuses anyone else. */
export class HostPowers {
  readonly #room: Room;
  readonly #member: Member;

  constructor(room: Room, member: Member) {
    this.#room = room;
    this.#member = member;
  }

  start(): void {
    this.#require('start the match');
    this.#room.start();
  }

  configure(changes: Partial<RoomSettings>): void {
    this.#require('change the rules');
    this.#room.settings = { ...this.#room.settings, ...changes };
    this.#room.changed();
  }

  addBot(skill: BotSkill): void {
    this.#requireBetweenMatches('add a bot');
    this.#room.members.addBot(skill);
    this.#room.changed();
  }

  removeBot(botId: number): void {
    this.#requireBetweenMatches('remove a bot');
    this.#room.members.removeBot(botId);
    this.#room.changed();
  }

  kick(targetId: number): void {
    this.#require('remove someone');
    const { members, match, isPlaying } = this.#room;
    const target = members.all.find(({ id }) => id === targetId);
    if (!target) throw new Refusal('missing', 'They have already gone.');
    if (target === this.#member) throw new Refusal('invalid', 'To go yourself, leave the room.');
    if (isPlaying && match?.viewerOf(target) !== 'onlooker') {
      throw new Refusal('conflict', 'A player cannot be removed in the middle of their match.');
    }
    members.bar(target.playerId);
    this.#room.remove(target, 'kicked');
  }

  #requireBetweenMatches(action: string): void {
    this.#require(action);
    if (this.#room.isPlaying) {
      throw new Refusal('conflict', `You can ${action} when this match ends.`);
    }
  }

  #require(action: string): void {
    if (this.#member !== this.#room.members.host) {
      throw new Refusal('forbidden', `Only the host can ${action}.`);
    }
  }
}
