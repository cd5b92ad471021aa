import { Refusal } from '../platform/refusal.ts';
import { Night } from './night.ts';
import type { Room } from './room.ts';
import type { Bot, Member, Seated } from './roster.ts';
import { Round, type RoundSetup } from './round.ts';
import { afterRound, type Effort, NEW_SERIES, seriesFor, winnersOf } from './series.ts';
import type { Session } from './session.ts';

/** Takes a room from its lobby into a round and back, and counts what the round came to. */
export class RoundRunner {
  series = NEW_SERIES;
  lastReplayPath: string | undefined;
  readonly #room: Room;
  #round: Round | undefined;

  constructor(room: Room) {
    this.#room = room;
  }

  get round(): Round | undefined {
    return this.#round;
  }

  /** Why the host cannot start now, if they cannot. */
  get obstacle(): string | undefined {
    const { programme, roster, night, words, isNight, isPlaying } = this.#room;
    const { activity } = programme;
    if (isPlaying) return `A ${words.round} is being played.`;
    if (!activity) return 'Choose a game first.';
    if (isNight && night.isFull && !night.isFinished) {
      return 'That is all the rounds that one night can hold. Finish it, and begin another.';
    }
    const { participants, bots, seated } = roster;
    const { min, max } = activity.players(programme.settings);
    if (participants.length < min || seated.length === 0) return activity.look.words.tooFew;
    if (participants.length > max) return `This game takes ${max} at most. Some must sit out.`;
    if (this.#starters.length + bots.length < min) return 'Nobody else is ready yet.';
    return this.#starters.length === 0 ? 'Nobody is ready yet.' : undefined;
  }

  /** Who has won the series. Anyone who has since been kicked or removed is left out. */
  get seriesWinners(): (Member | Bot)[] {
    const { roster } = this.#room;
    const people = roster.everyone.filter((one) => roster.statusOf(one) !== 'kicked');
    return [...people, ...roster.bots].filter(({ id }) => winnersOf(this.series).includes(id));
  }

  async start(): Promise<void> {
    const room = this.#room;
    const { roster } = room;
    const { activity, settings } = room.programme;
    const { obstacle } = this;
    if (obstacle || !activity) throw new Refusal('conflict', obstacle ?? '');
    if (room.night.isFinished || room.night.isFull) room.night = new Night();
    room.isShowingResults = false;
    const lineUp = { players: this.#starters, bots: roster.bots };
    const memberIds = roster.everyone.map(({ id }) => id);
    this.series = seriesFor(this.series, lineUp, memberIds);
    await this.#play({ activity, settings, lineUp });
    for (const seated of roster.seated) seated.ready = false;
    room.store();
  }

  /** Carries on after a restart, from what the round's session saved. */
  async resume(setup: RoundSetup, saved: unknown): Promise<void> {
    await this.#play(setup, saved);
    this.#room.store();
  }

  /** Someone alone with bots has nobody to wait for, and starts at once. */
  async playAgain(member: Member): Promise<void> {
    if (this.#room.roster.size === 1 && this.#mayStartAtOnce(member)) await this.start();
    else this.leaveResults(member);
  }

  /** Whoever asks goes to the lobby, ready. Only a night's host takes the others along. */
  leaveResults(member: Member): void {
    const room = this.#room;
    if (room.isPlaying) throw new Refusal('conflict', `This ${room.words.round} is not over yet.`);
    if (member !== room.host || member.seat !== undefined) room.setReady(member, true);
    const isStillShown = this.#round?.dismiss(member);
    if (isStillShown && !(room.isNight && member === room.host)) room.changed();
    else this.returnToLobby();
  }

  returnToLobby(): void {
    this.#round?.close('over');
    this.#round = undefined;
    this.#room.store();
  }

  /** Refuses unless a round is being played. */
  sessionInPlay(): Session {
    const session = this.#round?.session;
    if (session && this.#room.isPlaying) return session;
    throw new Refusal('conflict', `No ${this.#room.words.round} is being played in this room.`);
  }

  /** The people who would take part if the host started now. */
  get #starters(): Seated[] {
    const { roster, host, isNight } = this.#room;
    return roster.seated.filter((one) => isNight || one.ready || one === host);
  }

  async #play(setup: RoundSetup, saved?: unknown): Promise<void> {
    this.#round?.close('over');
    const round = this.#newRound(setup);
    this.#round = round;
    try {
      await round.start(saved);
    } catch (error) {
      if (this.#round === round) this.returnToLobby();
      throw error;
    }
  }

  #newRound(setup: RoundSetup): Round {
    const room = this.#room;
    const { code, roster, presence, chat } = room;
    return new Round(setup, {
      code,
      roster,
      mayStartAtOnce: (member) => this.#mayStartAtOnce(member),
      isNight: () => room.isNight,
      series: () => (room.isNight ? undefined : this.series),
      isMissing: (one) => presence.isMissing(one) || roster.statusOf(one) !== 'present',
      isConnected: (one) => presence.isConnected(one),
      changed: () => room.changed(),
      store: () => room.store(),
      checkpoint: () => room.checkpoint(),
      announce: (text, who) => {
        chat.announce(text, who);
        room.changed();
      },
      counted: (played) => {
        room.night.rounds.push({ ...played, hostId: room.owner?.id });
        room.arrange((programme) => programme.advance());
        // A ready-made night has said what comes next, until it runs out.
        const { plan, activity } = room.programme;
        room.isShowingResults = room.isNight && !(plan && activity);
      },
      tally: (efforts) => this.#tally(efforts),
      recorded: (path) => {
        this.lastReplayPath = path;
        room.store();
      },
      ended: () => this.returnToLobby(),
    });
  }

  #mayStartAtOnce(member: Member): boolean {
    const { roster, host, isNight } = this.#room;
    const isEveryoneReady = this.#starters.length === roster.seated.length;
    return member === host && !isNight && isEveryoneReady && !this.obstacle;
  }

  #tally(efforts: readonly Effort[]): void {
    const room = this.#room;
    if (room.isNight) return;
    this.series = afterRound(this.series, efforts);
    for (const winner of this.seriesWinners) room.chat.announce('won the series!', winner);
    room.store();
  }
}
