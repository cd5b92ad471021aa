import { randomInt } from 'node:crypto';
import type { Player } from '../../db/portal/players.ts';
import { readFields } from '../http/fields.ts';
import type { Clock } from '../platform/clock.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Activity, Session, SettingValues, Words } from './activity.ts';
import { Chat } from './chat.ts';
import { type Closure, type Departure, Presence } from './presence.ts';
import { type Member, Roster, type Seated } from './roster.ts';
import { Round } from './round.ts';

const FAREWELLS: Record<Exclude<Departure, Closure>, string> = {
  left: 'left.',
  kicked: 'was sent out by the host.',
  banned: 'was sent out by the admin.',
  dropped: 'lost the connection.',
};

/** What the people in one room may do, and what follows from it. */
export class Room {
  readonly code: string;
  readonly activity: Activity;
  readonly roster: Roster;
  readonly chat = new Chat();
  readonly presence: Presence;
  /** Shown on its game's page, for anyone to join. */
  isListed = false;
  #settings: SettingValues;
  #round: Round | undefined;

  constructor(code: string, activity: Activity, clock: Clock, deserted: () => void) {
    this.code = code;
    this.activity = activity;
    this.roster = new Roster(activity.seats.max);
    this.#settings = activity.settings.parse({});
    this.presence = new Presence(clock, {
      changed: () => this.changed(),
      overdue: (member) => this.#drop(member),
      isWorthKeeping: () => this.#round?.session?.isWaitingForPlayer ?? false,
      deserted,
    });
  }

  get words(): Words {
    return this.activity.look.words;
  }

  /** For the next round. */
  get settings(): SettingValues {
    return this.#settings;
  }

  /** Being played, or showing its results. */
  get round(): Round | undefined {
    return this.#round;
  }

  get isPlaying(): boolean {
    return this.#round?.isPlaying ?? false;
  }

  /** Why the host cannot start now, if they cannot. */
  get obstacle(): string | undefined {
    if (this.isPlaying) return `A ${this.words.round} is being played.`;
    const { participants, bots } = this.roster;
    const { min } = this.activity.seats;
    if (participants.length < min) return this.words.tooFew;
    if (this.starters.length + bots.length < min) return 'Nobody else is ready yet.';
    return undefined;
  }

  /** The people who would take part if the host started now. */
  get starters(): Seated[] {
    return this.roster.seated.filter((member) => member.ready || member === this.roster.host);
  }

  /** Seats the player if a seat can be had; otherwise they watch. Joining twice does no harm. */
  join(player: Player): void {
    const known = this.roster.find(player.id);
    const [first, second] = this.roster.members;
    // Someone who was on their own only now begins to keep anyone waiting.
    if (first && !second) this.presence.seen(first);
    const member = known ?? this.roster.admit(player);
    const bot = this.isPlaying ? undefined : this.roster.sit(member);
    if (!known) this.chat.announce('came in.', member);
    if (bot) this.chat.announce(`gave up its ${this.words.seat}.`, bot);
    this.presence.seen(member);
    this.changed();
  }

  sit(member: Member): void {
    const { seat, seatsTaken } = this.words;
    this.requireBetweenRounds(`take a ${seat}`);
    const bot = this.roster.sit(member);
    if (bot) this.chat.announce(`gave up its ${seat}.`, bot);
    if (member.seat === undefined) throw new Refusal('conflict', `${seatsTaken}.`);
    this.changed();
  }

  setReady(member: Member, ready: boolean): void {
    if (member.seat === undefined)
      throw new Refusal('conflict', `Take a ${this.words.seat} first.`);
    member.ready = ready;
    this.changed();
  }

  say(member: Member, typed: string): void {
    if (this.isPlaying || this.#round?.sessionFor(member)) {
      throw new Refusal('conflict', 'Shh! No chat until everyone is back in the lobby.');
    }
    this.chat.say(member, typed);
    this.changed();
  }

  rename(member: Member, name: string): void {
    if (this.#round?.holdsNameOf(member)) this.#round.holdName(member, name);
    else member.name = name;
    this.changed();
  }

  remove(member: Member, why: keyof typeof FAREWELLS): void {
    const wasHost = member === this.roster.host;
    this.#round?.leave(member, why === 'dropped' ? why : 'left');
    this.roster.remove(member);
    this.presence.remove(member, why);
    this.chat.announce(FAREWELLS[why], member);
    if (wasHost && this.roster.host) this.chat.announce('is now the host.', this.roster.host);
    this.changed();
  }

  /** Sets the fields that are given, as a form would send them, and keeps the rest. */
  configure(fields: Readonly<Record<string, unknown>>): void {
    const kept = Object.entries(this.#settings).map(([name, value]) => [name, String(value)]);
    this.#settings = readFields(this.activity.settings, { ...Object.fromEntries(kept), ...fields });
    this.changed();
  }

  /** `skill` must be one of the activity's. */
  addBot(skill: string): void {
    const { emptySeat: seat, participants } = this.roster;
    if (seat === undefined) throw new Refusal('conflict', `${this.words.seatsTaken}.`);
    const names = this.activity.bots?.namesFor(skill) ?? [];
    const unused = names.filter((name) => participants.every((other) => other.name !== name));
    this.roster.addBot({ seat, skill, name: unused[randomInt(unused.length)] ?? skill });
    this.changed();
  }

  async start(): Promise<void> {
    if (this.obstacle) throw new Refusal('conflict', this.obstacle);
    this.#round?.close('over');
    const lineUp = { players: this.starters, bots: this.roster.bots };
    const round = new Round(this.activity, lineUp, {
      changed: () => this.changed(),
      announce: (text, who) => {
        this.chat.announce(text, who);
        this.changed();
      },
      ended: () => this.#returnToLobby(),
    });
    this.#round = round;
    try {
      await round.start(this.#settings);
    } catch (error) {
      if (this.#round === round) this.#returnToLobby();
      throw error;
    }
    for (const seated of this.roster.seated) seated.ready = false;
    this.changed();
  }

  /** Someone alone with bots has nobody to wait for, and starts at once. */
  async playAgain(member: Member): Promise<void> {
    if (this.roster.size === 1 && member === this.roster.host && !this.obstacle) await this.start();
    else this.leaveResults(member);
  }

  /** Takes everyone back to the lobby. Whoever asks is taken to be ready. */
  leaveResults(member: Member): void {
    if (this.isPlaying) throw new Refusal('conflict', `This ${this.words.round} is not over yet.`);
    this.setReady(member, true);
    this.#returnToLobby();
  }

  sessionInPlay(): Session {
    const session = this.#round?.session;
    if (session && this.isPlaying) return session;
    throw new Refusal('conflict', `No ${this.words.round} is being played in this room.`);
  }

  /** `action` follows "You can". */
  requireBetweenRounds(action: string): void {
    if (!this.isPlaying) return;
    throw new Refusal('conflict', `You can ${action} when this ${this.words.round} ends.`);
  }

  /** Tells every open page to look again. */
  changed(): void {
    for (const link of this.presence.links) link.changed?.();
  }

  close(why: Closure): void {
    this.#round?.close(why === 'restarting' ? 'stopping' : 'over');
    this.presence.close(why);
  }

  /** Someone on their own keeps nobody waiting, and has probably gone to send the invite. */
  #drop(member: Member): void {
    if (this.roster.size === 1) this.presence.reprieve(member);
    else this.remove(member, 'dropped');
  }

  #returnToLobby(): void {
    this.#round?.close('over');
    this.#round = undefined;
    this.changed();
  }
}
