import { Refusal } from '../platform/refusal.ts';
import type { NightLength } from './activity.ts';
import type { Room } from './room.ts';
import type { Member } from './roster.ts';

const EXTRA_SECONDS = 60;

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
    return this.#room.runner.start();
  }

  /** `fields` are `game` and that game's own. If one is refused, nothing changes. */
  configure(fields: Readonly<Record<string, unknown>>, isListed = this.#room.isListed): void {
    this.#require('change the rules');
    this.#room.arrange((programme) => programme.configure(fields));
    this.#room.isListed = isListed;
  }

  followPlan(length: NightLength | undefined): void {
    this.#requireBetweenRounds('choose a ready-made night');
    this.#room.arrange((programme) => programme.follow(length));
  }

  /** Turns from the results to choosing the next round. */
  moveOn(): void {
    this.#requireBetweenRounds('choose another round');
    this.#room.isShowingResults = false;
    this.#room.store();
  }

  async endRound(): Promise<void> {
    this.#require(`end the ${this.#room.words.round}`);
    const { round } = this.#room;
    if (round && !round.isPlaying) this.#room.runner.returnToLobby();
    else await this.#room.runner.sessionInPlay().endNow();
  }

  async setPaused(isPaused: boolean): Promise<void> {
    this.#require(isPaused ? 'pause everyone' : 'resume for everyone');
    this.#room.runner.sessionInPlay();
    await this.#room.round?.setPaused(isPaused);
    this.#room.store();
  }

  async giveTime(targetId: number): Promise<void> {
    this.#require('give more time');
    const session = this.#room.runner.sessionInPlay();
    const target = this.#target(targetId);
    if (!session.giveTime) throw new Refusal('conflict', 'This round has no time to give.');
    if (!this.#room.round?.isPlayedBy(target)) {
      throw new Refusal('conflict', 'They are not playing this round.');
    }
    await session.giveTime(target, EXTRA_SECONDS);
    this.#room.store();
  }

  /** Finishing twice does no harm. */
  finishNight(now: number): void {
    this.#requireBetweenRounds('finish the night');
    const room = this.#room;
    if (room.night.rounds.length === 0) throw new Refusal('conflict', 'Play a round first.');
    room.night.finishedAt ??= now;
    room.isNight = true;
    room.isShowingResults = true;
    room.programme.follow(undefined);
    room.runner.returnToLobby();
  }

  hideCode(isHidden: boolean): void {
    this.#require('hide or show the code');
    this.#room.isCodeHidden = isHidden;
    this.#room.store();
  }

  approveScreen(typedNumber: string): void {
    this.#require('let a screen in');
    this.#room.screenPasses.approve(typedNumber);
    this.#room.store();
  }

  dismissScreens(): void {
    this.#require('turn off the screens');
    if (!this.#room.classroom.rules.locked) {
      throw new Refusal('conflict', 'Lock the room first, or they can come straight back.');
    }
    this.#room.screenPasses.revokeAll();
    this.#room.store();
  }

  handOver(targetId: number): void {
    this.#require('hand over');
    if (this.#member !== this.#room.owner) {
      throw new Refusal('forbidden', 'You are only standing in until the host is back.');
    }
    this.#room.owner = this.#target(targetId);
    this.#room.chooseHost();
    this.#room.store();
  }

  addBot(skill: string): void {
    this.#requireBetweenRounds('add a bot');
    this.#room.addBot(skill);
  }

  removeBot(botId: number): void {
    this.#requireBetweenRounds('remove a bot');
    this.#room.roster.removeBot(botId);
    this.#room.store();
  }

  kick(targetId: number): void {
    this.#require('remove someone');
    const { round, words, owner } = this.#room;
    const target = this.#target(targetId);
    if (target === this.#member) throw new Refusal('invalid', 'To go yourself, leave the room.');
    if (target === owner) throw new Refusal('forbidden', 'It is their room. They may be back.');
    if (round?.protectsFromKick(target)) {
      const reason = `A player cannot be removed in the middle of their ${words.round}.`;
      throw new Refusal('conflict', reason);
    }
    this.#room.remove(target, 'kicked');
  }

  #target(memberId: number): Member {
    const target = this.#room.roster.members.find(({ id }) => id === memberId);
    if (!target) throw new Refusal('missing', 'They have already gone.');
    return target;
  }

  #requireBetweenRounds(action: string): void {
    this.#require(action);
    if (!this.#room.isPlaying) return;
    throw new Refusal('conflict', `You can ${action} when this ${this.#room.words.round} ends.`);
  }

  #require(action: string): void {
    if (this.#member !== this.#room.host) {
      throw new Refusal('forbidden', `Only the host can ${action}.`);
    }
  }
}
