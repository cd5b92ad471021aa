import { randomInt } from 'node:crypto';
import type { Player } from '../../db/portal/players.ts';
import type { Clock } from '../platform/clock.ts';
import { Refusal } from '../platform/refusal.ts';
import { type Activity, type RoomLook, USUAL_WORDS, type Words } from './activity.ts';
import { Chat } from './chat.ts';
import { Classroom } from './classroom.ts';
import { Night, type Standing } from './night.ts';
import { type Client, type Closure, type Departure, Presence } from './presence.ts';
import type { Programme } from './programme.ts';
import { type Bot, MAX_ONLOOKERS, type Member, Roster, type Seated } from './roster.ts';
import { Round, type RoundSetup } from './round.ts';
import { ScreenPasses } from './screen-passes.ts';
import { afterRound, type Effort, NEW_SERIES, seriesFor, winnersOf } from './series.ts';
import { LOBBY, type Place, type Session } from './session.ts';

const FAREWELLS: Record<Exclude<Departure, Closure>, string> = {
  left: 'left.',
  kicked: 'was sent out by the host.',
  banned: 'was sent out by the admin.',
  dropped: 'lost the connection.',
};

interface RoomEvents {
  /** Something that must outlast a restart is different. */
  store(): void;
  /** The same, if it is nothing to do with the roster or the points, and nobody waits for it. */
  checkpoint(): void;
  deserted(): void;
}

/** What the people in one room may do, and what follows from it. */
export class Room {
  readonly code: string;
  readonly programme: Programme;
  readonly roster = new Roster();
  readonly chat = new Chat();
  readonly classroom: Classroom = new Classroom(this);
  readonly presence: Presence;
  readonly screenPasses = new ScreenPasses();
  night = new Night();
  series = NEW_SERIES;
  lastReplayPath: string | undefined;
  /** Shown on its game's page, for anyone to join. */
  isListed = false;
  /** From the big screen, which may be on a stream or in sight of a corridor. */
  isCodeHidden = false;
  /**
   * A few friends at one game have that game's own lobby, and only those who are ready play. With
   * more people or more games it is a games night from then on, and everyone with a seat plays.
   */
  isNight: boolean;
  /** Whose room it is. While they are missing, somebody else is `host`. */
  owner: Member | undefined;
  readonly #events: RoomEvents;
  #host: Member | undefined;
  #round: Round | undefined;

  constructor(code: string, programme: Programme, clock: Clock, events: RoomEvents) {
    this.code = code;
    this.programme = programme;
    this.isNight = !programme.activity?.table;
    this.#events = events;
    this.presence = new Presence(clock, {
      changed: () => this.changed(),
      attendanceChanged: () => {
        this.chooseHost();
        this.#round?.attendanceChanged();
        events.checkpoint();
        this.changed();
      },
      overdue: (member) => this.#drop(member),
      isWorthKeeping: () => this.#isWorthKeeping,
      deserted: events.deserted,
    });
  }

  get host(): Member | undefined {
    return this.#host;
  }

  /** The game that is being played, or else the next. */
  get activity(): Activity | undefined {
    return this.#round?.activity ?? this.programme.activity;
  }

  /** A night keeps its own voice, whatever the game. */
  get look(): RoomLook {
    const look = this.activity?.look;
    if (look && !this.isNight) return look;
    const { game, styles = [], scripts = [], partials: { controls } = {} } = look ?? {};
    return { game, styles, scripts, words: USUAL_WORDS, partials: controls ? { controls } : {} };
  }

  get words(): Words {
    return this.look.words;
  }

  /** Being played, or showing its results. */
  get round(): Round | undefined {
    return this.#round;
  }

  get isPlaying(): boolean {
    return this.#round?.isPlaying ?? false;
  }

  /** Everyone with a seat, and anyone else who has played tonight and was not kicked. */
  get standings(): Standing[] {
    const { roster, night } = this;
    const isIn = (member: Member): boolean =>
      (member.seat !== undefined && !night.isFinished) ||
      (roster.statusOf(member) !== 'kicked' && night.hasPlaced(member.id));
    return night.standingsOf(roster.everyone.filter(isIn));
  }

  /** Why the host cannot start now, if they cannot. */
  get obstacle(): string | undefined {
    const { activity } = this.programme;
    if (this.isPlaying) return `A ${this.words.round} is being played.`;
    if (!activity) return 'Choose a game first.';
    if (this.isNight && this.night.isFull && !this.night.isFinished) {
      return 'That is all the rounds that one night can hold. Finish it, and begin another.';
    }
    const { participants, bots, seated } = this.roster;
    const { min, max } = activity.players(this.programme.settings);
    if (participants.length < min || seated.length === 0) return activity.look.words.tooFew;
    if (participants.length > max) return `This game takes ${max} at most. Some must sit out.`;
    if (this.starters.length + bots.length < min) return 'Nobody else is ready yet.';
    return this.starters.length === 0 ? 'Nobody is ready yet.' : undefined;
  }

  /** The people who would take part if the host started now. */
  get starters(): Seated[] {
    return this.roster.seated.filter((one) => this.isNight || one.ready || one === this.host);
  }

  /** Who has won the series. Anyone who has since been kicked or removed is left out. */
  get seriesWinners(): (Member | Bot)[] {
    const { roster } = this;
    const people = roster.everyone.filter((one) => roster.statusOf(one) !== 'kicked');
    return [...people, ...roster.bots].filter(({ id }) => winnersOf(this.series).includes(id));
  }

  get hasRoomToWatch(): boolean {
    const { size, seated } = this.roster;
    return size - seated.length + this.presence.screenCount < MAX_ONLOOKERS;
  }

  placeOf(member: Member): Place {
    return this.#round?.placeOf(member) ?? LOBBY;
  }

  /** The address of the member's place. */
  pathFor(member: Member): string {
    const place = this.placeOf(member);
    return place.at === 'page' ? place.path : `/rooms/${this.code}`;
  }

  checkEntry(player: Player): void {
    if (this.roster.isBarred(player.id)) {
      throw new Refusal('forbidden', 'The host removed you from this room, so you cannot rejoin.');
    }
    if (this.classroom.isLockedTo(player.id)) {
      throw new Refusal('forbidden', 'The host has locked this room. Ask them to let you in.');
    }
    if (!this.roster.hasFreeSeat && !this.hasRoomToWatch) {
      throw new Refusal('conflict', 'This room is full, even for watching. Open one of your own.');
    }
  }

  /** Seats a newcomer for the next round, or else they watch. Joining twice does no harm. */
  join(player: Player): void {
    const known = this.roster.find(player.id);
    if (known) {
      this.presence.seen(known);
      return;
    }
    this.checkEntry(player);
    const [first, second] = this.roster.members;
    // Someone who was on their own only now begins to keep anyone waiting.
    if (first && !second) this.presence.seen(first);
    const member = this.roster.admit(player);
    this.classroom.welcome(member, player.name);
    this.chat.announce('came in.', member);
    if (this.roster.hasFreeSeat) this.sit(member);
    this.presence.seen(member);
    this.chooseHost();
    this.store();
  }

  checkRoomForScreen(): void {
    if (this.hasRoomToWatch) return;
    throw new Refusal('conflict', 'This room has all the screens and onlookers it can hold.');
  }

  /** A big screen takes no seat, and keeps the room open. Call the result when it closes. */
  addScreen(client: Client): () => void {
    this.checkRoomForScreen();
    return this.presence.addScreen(client);
  }

  sit(member: Member): void {
    const { roster, words } = this;
    if (member.seat !== undefined) return;
    if (!roster.hasFreeSeat) throw new Refusal('conflict', `${USUAL_WORDS.seatsTaken}.`);
    if (roster.participants.length >= (this.programme.activity?.table?.seats ?? 0)) {
      const bot = roster.bots.at(-1);
      if (bot) this.chat.announce(`gave up its ${words.seat}.`, roster.removeBot(bot.id));
      else this.isNight = true;
    }
    roster.sit(member);
    this.store();
  }

  /** From the next round on. The host always may. */
  sitOut(member: Member): void {
    if (member.seat === undefined) return;
    if (member !== this.owner && !this.hasRoomToWatch) {
      throw new Refusal('conflict', 'Too many are watching already.');
    }
    this.roster.stand(member);
    this.store();
  }

  setReady(member: Member, ready: boolean): void {
    if (member.seat === undefined)
      throw new Refusal('conflict', `Take a ${this.words.seat} first.`);
    member.ready = ready;
    this.store();
  }

  say(member: Member, typed: string): void {
    if (this.isPlaying || this.placeOf(member).at !== 'lobby') {
      throw new Refusal('conflict', 'Shh! No chat until everyone is back in the lobby.');
    }
    this.classroom.checkMessage(member, typed);
    this.chat.say(member, typed);
    this.changed();
  }

  /** `name` is the player's own. */
  rename(member: Member, name: string): void {
    if (this.#round?.holdsNameOf(member)) this.#round.holdName(member, name);
    else this.roster.name(member, name);
    this.store();
  }

  remove(member: Member, why: keyof typeof FAREWELLS): void {
    const hasPlayed = this.#round?.holdsNameOf(member) || this.night.hasPlaced(member.id);
    if (why === 'kicked' || why === 'banned') this.chat.removeLinesOf(member);
    this.chat.announce(FAREWELLS[why], member);
    this.roster.remove(member, why === 'kicked' ? why : 'gone');
    const isRemembered = hasPlayed || member.alias || this.classroom.rules.locked;
    if (why !== 'kicked' && !isRemembered) this.roster.forget(member);
    this.presence.remove(member, why);
    if (member === this.owner) this.owner = undefined;
    this.chooseHost();
    this.#round?.leave(member, why === 'dropped' ? why : 'left');
    this.store();
  }

  /** The owner or, if they have gone or are missing, whoever is there and has sat longest. */
  chooseHost(): void {
    const line = [
      ...(this.owner ? [this.owner] : []),
      ...this.roster.seated,
      ...this.roster.members,
    ];
    const host = line.find((member) => !this.presence.isMissing(member)) ?? line[0];
    this.owner ??= host;
    if (host && this.#host && host !== this.#host) this.chat.announce('is now the host.', host);
    this.#host = host;
  }

  /** Changes what comes next. A change of game makes a night of it, and sends the bots home. */
  arrange(change: (programme: Programme) => void): void {
    const before = this.programme.activity;
    change(this.programme);
    const isNewGame = this.programme.activity !== before;
    if (isNewGame) for (const { id } of this.roster.bots) this.roster.removeBot(id);
    if (isNewGame || this.programme.plan) this.isNight = true;
    this.store();
  }

  /** `skill` must be one of the activity's. */
  addBot(skill: string): void {
    const { participants } = this.roster;
    const { activity } = this.programme;
    if (participants.length >= (activity?.table?.seats ?? 0)) {
      throw new Refusal('conflict', `${(activity?.look.words ?? USUAL_WORDS).seatsTaken}.`);
    }
    const names = activity?.table?.bots?.namesFor(skill) ?? [];
    const unused = names.filter((name) => participants.every((other) => other.name !== name));
    this.roster.addBot({ skill, name: unused[randomInt(unused.length)] ?? skill });
    this.store();
  }

  async start(): Promise<void> {
    const { obstacle, programme } = this;
    const { activity, settings } = programme;
    if (obstacle || !activity) throw new Refusal('conflict', obstacle ?? '');
    if (this.night.isFinished || this.night.isFull) this.night = new Night();
    const lineUp = { players: this.starters, bots: this.roster.bots };
    const memberIds = this.roster.everyone.map(({ id }) => id);
    this.series = seriesFor(this.series, lineUp, memberIds);
    await this.play({ activity, settings, lineUp });
    for (const seated of this.roster.seated) seated.ready = false;
    this.store();
  }

  /** Begins a round or, with `saved`, resumes one. The caller then stores the room. */
  async play(setup: RoundSetup, saved?: unknown): Promise<void> {
    this.#round?.close('over');
    const round = new Round(setup, {
      code: this.code,
      roster: this.roster,
      mayStartAtOnce: (member) => this.#mayStartAtOnce(member),
      isNight: () => this.isNight,
      series: () => (this.isNight ? undefined : this.series),
      isMissing: (one) => this.presence.isMissing(one) || this.roster.statusOf(one) !== 'present',
      isConnected: (one) => this.presence.isConnected(one),
      changed: () => this.changed(),
      store: () => this.store(),
      checkpoint: () => this.#events.checkpoint(),
      announce: (text, who) => {
        this.chat.announce(text, who);
        this.changed();
      },
      counted: (played) => {
        this.night.rounds.push(played);
        this.arrange((programme) => programme.advance());
      },
      tally: (efforts) => this.#tally(efforts),
      recorded: (path) => {
        this.lastReplayPath = path;
        this.store();
      },
      ended: () => this.returnToLobby(),
    });
    this.#round = round;
    try {
      await round.start(saved);
    } catch (error) {
      if (this.#round === round) this.returnToLobby();
      throw error;
    }
  }

  /** Someone alone with bots has nobody to wait for, and starts at once. */
  async playAgain(member: Member): Promise<void> {
    if (this.roster.size === 1 && this.#mayStartAtOnce(member)) await this.start();
    else this.leaveResults(member);
  }

  /** Whoever asks goes to the lobby, ready. Only a night's host takes the others along. */
  leaveResults(member: Member): void {
    if (this.isPlaying) throw new Refusal('conflict', `This ${this.words.round} is not over yet.`);
    if (member !== this.host || member.seat !== undefined) this.setReady(member, true);
    const isStillShown = this.#round?.dismiss(member);
    if (isStillShown && !(this.isNight && member === this.host)) this.changed();
    else this.returnToLobby();
  }

  returnToLobby(): void {
    this.#round?.close('over');
    this.#round = undefined;
    this.store();
  }

  sessionInPlay(): Session {
    const session = this.#round?.session;
    if (session && this.isPlaying) return session;
    throw new Refusal('conflict', `No ${this.words.round} is being played in this room.`);
  }

  /** Tells every open page to look again. */
  changed(): void {
    for (const client of this.presence.clients) client.changed?.();
  }

  /** As `changed`, for what must also outlast a restart. */
  store(): void {
    this.#events.store();
    this.changed();
  }

  close(why: Closure): void {
    this.#round?.close(why === 'restarting' ? 'stopping' : 'over');
    this.presence.close(why);
  }

  #mayStartAtOnce(member: Member): boolean {
    const isEveryoneReady = this.starters.length === this.roster.seated.length;
    return member === this.host && !this.isNight && isEveryoneReady && !this.obstacle;
  }

  #tally(efforts: readonly Effort[]): void {
    if (this.isNight) return;
    this.series = afterRound(this.series, efforts);
    for (const winner of this.seriesWinners) this.chat.announce('won the series!', winner);
    this.store();
  }

  /** Every phone in the room may be asleep at once. */
  get #isWorthKeeping(): boolean {
    if (this.roster.size > (this.isNight ? 0 : 1)) return true;
    return this.#round?.session?.isWaitingForPlayer ?? false;
  }

  /** Someone on their own keeps nobody waiting, and has probably gone to send the invite. */
  #drop(member: Member): void {
    if (this.roster.size === 1) this.presence.extend(member);
    else this.remove(member, 'dropped');
  }
}
