import { randomInt } from 'node:crypto';
import type { Player } from '../../db/portal/players.ts';
import type { Clock } from '../platform/clock.ts';
import { Refusal } from '../platform/refusal.ts';
import { type Activity, type RoomLook, USUAL_WORDS, type Words } from './activity.ts';
import { checkEntry, hasRoomToWatch } from './admission.ts';
import { Chat } from './chat.ts';
import { Classroom } from './classroom.ts';
import { Night, type Standing } from './night.ts';
import { type Closure, type Departure, Presence } from './presence.ts';
import type { Programme } from './programme.ts';
import { type Member, Roster } from './roster.ts';
import type { Round } from './round.ts';
import { RoundRunner } from './round-runner.ts';
import { ScreenPasses } from './screen-passes.ts';
import { LOBBY, type Place } from './session.ts';

const FAREWELLS: Record<Exclude<Departure, Closure>, string> = {
  left: 'left.',
  kicked: 'was sent out by the host.',
  banned: 'was sent out by the admin.',
  dropped: 'lost the connection.',
};

interface RoomEvents {
  store(): void;
  checkpoint(): void;
  deserted(): void;
}

/** One room: who is in it, where they sit and who is host. Its `runner` plays the rounds. */
export class Room {
  readonly code: string;
  readonly programme: Programme;
  readonly roster = new Roster();
  readonly chat = new Chat();
  readonly classroom: Classroom = new Classroom(this);
  readonly runner: RoundRunner = new RoundRunner(this);
  readonly presence: Presence;
  readonly screenPasses = new ScreenPasses();
  night = new Night();
  /** Shown on its game's page, for anyone to join. */
  isListed = false;
  /** From the big screen, which may be on a stream or in sight of a corridor. */
  isCodeHidden = false;
  /**
   * A few friends at one game have that game's own lobby, and only those who are ready play. With
   * more people or more games it is a games night from then on, and everyone with a seat plays.
   */
  isNight: boolean;
  /** The lobby dwells on the last round, or the podium, until the host turns to what comes next. */
  isShowingResults = false;
  /** Whose room it is. While they are absent, somebody else is `host`. */
  owner: Member | undefined;
  readonly #events: RoomEvents;
  #host: Member | undefined;

  constructor(code: string, programme: Programme, clock: Clock, events: RoomEvents) {
    this.code = code;
    this.programme = programme;
    this.isNight = !programme.activity?.table;
    this.#events = events;
    this.presence = new Presence(clock, {
      changed: () => this.changed(),
      attendanceChanged: () => {
        this.chooseHost();
        this.round?.attendanceChanged();
        this.checkpoint();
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
    return this.round?.activity ?? this.programme.activity;
  }

  /** A games night uses the usual words, whatever the game. */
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
    return this.runner.round;
  }

  get isPlaying(): boolean {
    return this.round?.isPlaying ?? false;
  }

  /** Everyone with a seat, and anyone else who has played tonight and was not kicked. */
  get standings(): Standing[] {
    const { roster, night } = this;
    const isIn = (member: Member): boolean =>
      (member.seat !== undefined && !night.isFinished) ||
      (roster.statusOf(member) !== 'kicked' && night.hasPlaced(member.id));
    return night.standingsOf(roster.everyone.filter(isIn));
  }

  placeOf(member: Member): Place {
    return this.round?.placeOf(member) ?? LOBBY;
  }

  /** The address of the member's place. */
  pathFor(member: Member): string {
    const place = this.placeOf(member);
    return place.at === 'page' ? place.path : `/rooms/${this.code}`;
  }

  /** Seats a newcomer for the next round, or else they watch. Joining twice does no harm. */
  join(player: Player): void {
    const known = this.roster.find(player.id);
    if (known) {
      this.presence.seen(known);
      return;
    }
    checkEntry(this, player.id);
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
    if (member !== this.owner && !hasRoomToWatch(this)) {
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
    if (this.round?.holdsNameOf(member)) this.round.holdName(member, name);
    else this.roster.name(member, name);
    this.store();
  }

  remove(member: Member, why: keyof typeof FAREWELLS): void {
    const hasPlayed = this.round?.holdsNameOf(member) || this.night.hasPlaced(member.id);
    if (why === 'kicked' || why === 'banned') this.chat.removeLinesOf(member);
    this.chat.announce(FAREWELLS[why], member);
    this.roster.remove(member, why === 'kicked' ? why : 'gone');
    const isRemembered =
      hasPlayed || this.night.wasHostedBy(member.id) || member.alias || this.classroom.rules.locked;
    if (why !== 'kicked' && !isRemembered) this.roster.forget(member);
    this.presence.remove(member, why);
    if (member === this.owner) this.owner = undefined;
    this.chooseHost();
    this.round?.leave(member, why === 'dropped' ? why : 'left');
    this.store();
  }

  /** The owner or, if they have gone or are absent, whoever is there and has sat longest. */
  chooseHost(): void {
    const line = [
      ...(this.owner ? [this.owner] : []),
      ...this.roster.seated,
      ...this.roster.members,
    ];
    const host = line.find((member) => !this.#isAbsent(member)) ?? line[0];
    this.owner ??= host;
    if (host && this.#host && host !== this.#host) this.chat.announce('is now the host.', host);
    this.#host = host;
  }

  /** Changes what comes next. A change of game makes a night of it, and sends the bots home. */
  arrange(change: (programme: Programme) => void): void {
    const before = this.programme.activity;
    const knewAnswers = this.#ownerKnowsAnswers;
    change(this.programme);
    this.isShowingResults = false;
    if (this.owner?.seat !== undefined && this.#ownerKnowsAnswers && !knewAnswers) {
      this.roster.stand(this.owner);
      this.chat.announce('has seen the answers, and is sitting out.', this.owner);
    }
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

  /** Tells every open page to look again. */
  changed(): void {
    for (const client of this.presence.clients) client.changed?.();
  }

  /** As `changed`, for what must also outlast a restart. */
  store(): void {
    this.#events.store();
    this.changed();
  }

  /** A cheaper `store`, which leaves out the roster and the points, and tells no page. */
  checkpoint(): void {
    this.#events.checkpoint();
  }

  close(why: Closure): void {
    this.round?.close(why === 'restarting' ? 'stopping' : 'over');
    this.presence.close(why);
  }

  /** Every phone in the room may be asleep at once. */
  get #isWorthKeeping(): boolean {
    if (this.roster.size > (this.isNight ? 0 : 1)) return true;
    return this.round?.session?.isWaitingForPlayer ?? false;
  }

  get #ownerKnowsAnswers(): boolean {
    const { activity, settings } = this.programme;
    return (this.owner && activity?.knowsAnswers?.(this.owner.playerId, settings)) ?? false;
  }

  /** Friends soon want a stand-in. A class must not get one because its teacher looked away. */
  #isAbsent(member: Member): boolean {
    const { presence } = this;
    if (!presence.isMissing(member)) return false;
    if (member !== this.owner) return true;
    if (presence.isElsewhere(member)) return false;
    return !this.classroom.isSupervised || presence.isOverdue(member);
  }

  #drop(member: Member): void {
    if (this.roster.size === 1) {
      // They keep nobody waiting, and have probably gone to send the invite.
      this.presence.extend(member);
    } else if (member === this.owner && this.classroom.isSupervised) {
      // The room stays theirs, or a pupil would get its controls and everyone's wrong answers.
      this.roster.stand(member);
      this.chooseHost();
      this.store();
    } else this.remove(member, 'dropped');
  }
}
