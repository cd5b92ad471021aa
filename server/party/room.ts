import type { Player } from '../../db/portal/players.ts';
import { closeSocket } from '../arena/socket.ts';
import { Match, type MatchServices } from '../games/lights-out/play/match.ts';
import { MATCH } from '../games/lights-out/rules/tuning.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Upgrade } from '../platform/sockets.ts';
import { Chat } from './chat.ts';
import { type Member, Members, type Seated } from './members.ts';
import { type Closure, type Departure, Presence } from './presence.ts';
import { USUAL_SETTINGS } from './settings.ts';

const FAREWELLS: Record<Exclude<Departure, Closure>, string> = {
  left: 'left.',
  kicked: 'was sent out by the host.',
  banned: 'was sent out by the admin.',
  dropped: 'lost the connection.',
};

/** What the people in one room may do, and what follows from it. */
export class Room {
  readonly code: string;
  readonly members = new Members();
  readonly chat = new Chat();
  readonly presence: Presence;
  readonly #services: MatchServices;
  /** Names that were changed during the match, and show once it is over. */
  readonly #heldNames = new Map<Member, string>();
  settings = USUAL_SETTINGS;
  #match: Match | undefined;

  constructor(code: string, services: MatchServices, deserted: () => void) {
    this.code = code;
    this.#services = services;
    this.presence = new Presence(services.clock, {
      changed: () => this.changed(),
      overdue: (member) => this.#drop(member),
      isWorthKeeping: () => this.#match?.isWaitingForPlayer ?? false,
      deserted,
    });
  }

  /** Being played, or showing its scoreboard. */
  get match(): Match | undefined {
    return this.#match;
  }

  get isPlaying(): boolean {
    return this.#match !== undefined && !this.#match.result;
  }

  /** Why the host cannot start now, if they cannot. */
  get obstacle(): string | undefined {
    if (this.isPlaying) return 'A match is being played.';
    const { campers, bots } = this.members;
    if (campers.length < MATCH.players.min) return 'It takes two. Invite a friend, or add a bot.';
    if (this.starters.length + bots.length < MATCH.players.min) return 'Nobody else is ready yet.';
    return undefined;
  }

  /** The people who would take part if the host started now. */
  get starters(): Seated[] {
    return this.members.seated.filter((member) => member.ready || member === this.members.host);
  }

  /** Seats the player if a seat can be had; otherwise they watch. Joining twice does no harm. */
  join(player: Player): void {
    const known = this.members.find(player.id);
    const [first, second] = this.members.all;
    // Someone who was on their own only now begins to keep anyone waiting.
    if (first && !second) this.presence.seen(first);
    const member = known ?? this.members.admit(player);
    const bot = this.isPlaying ? undefined : this.members.sit(member);
    if (!known) this.chat.announce('came in.', member);
    if (bot) this.chat.announce('gave up its bunk.', bot);
    this.presence.seen(member);
    this.changed();
  }

  sit(member: Member): void {
    if (this.isPlaying) throw new Refusal('conflict', 'You can take a bunk when this match ends.');
    const bot = this.members.sit(member);
    if (bot) this.chat.announce('gave up its bunk.', bot);
    if (member.seat === undefined) throw new Refusal('conflict', 'All four bunks are taken.');
    this.changed();
  }

  setReady(member: Member, ready: boolean): void {
    if (member.seat === undefined) throw new Refusal('conflict', 'Take a bunk first.');
    member.ready = ready;
    this.changed();
  }

  say(member: Member, typed: string): void {
    if (this.isPlaying || (this.#match && !this.#match.hasQuit(member))) {
      throw new Refusal('conflict', 'Shh! No chat until everyone is back in the lobby.');
    }
    this.chat.say(member, typed);
    this.changed();
  }

  /** Someone who is out sees everything, so in a match a player's new name would be a message. */
  rename(member: Member, name: string): void {
    if (this.holdsNameOf(member)) this.#heldNames.set(member, name);
    else member.name = name;
    this.changed();
  }

  holdsNameOf(member: Member): boolean {
    return this.isPlaying && this.#match?.playerIn(member.seat) === member;
  }

  remove(member: Member, why: keyof typeof FAREWELLS): void {
    const wasHost = member === this.members.host;
    void this.#match?.quit(member, why === 'dropped' ? 'overdue' : 'quit');
    this.members.remove(member);
    this.presence.remove(member, why);
    this.chat.announce(FAREWELLS[why], member);
    if (wasHost && this.members.host) this.chat.announce('is now the host.', this.members.host);
    this.changed();
  }

  start(): void {
    if (this.obstacle) throw new Refusal('conflict', this.obstacle);
    this.#match?.close();
    const lineUp = { players: this.starters, bots: this.members.bots };
    this.#match = new Match(lineUp, this.settings, this.#services, {
      changed: () => this.changed(),
      decided: (seat) => {
        this.#releaseNames();
        const winner = this.#match?.campers.find((camper) => camper.seat === seat);
        this.chat.announce(winner ? 'won the match.' : 'The match was a draw.', winner);
        this.changed();
      },
      expired: () => this.#returnToLobby(),
      overdue: (player) =>
        this.chat.announce('was away too long, and is out of the match.', player),
      abandoned: () => this.#callOff('Everyone lost the connection'),
      failed: () => this.#callOff('Something broke on our side'),
    });
    for (const seated of this.members.seated) seated.ready = false;
    this.changed();
  }

  /** Someone alone with bots has nobody to wait for, and starts at once. */
  playAgain(member: Member): void {
    this.leaveScoreboard(member);
    if (this.members.all.length === 1 && !this.obstacle) this.start();
  }

  /** Ends the scoreboard for everyone. Whoever asks is taken to be ready. */
  leaveScoreboard(member: Member): void {
    if (this.isPlaying) throw new Refusal('conflict', 'This match is not over yet.');
    this.setReady(member, true);
    this.#returnToLobby();
  }

  matchInPlay(): Match {
    if (this.#match && this.isPlaying) return this.#match;
    throw new Refusal('conflict', 'No match is being played in this room.');
  }

  connectArena(member: Member, socket: Upgrade): void {
    const cut = (): void => closeSocket(socket, 'over');
    if (this.#match) {
      socket.on('close', this.presence.add(member, { cut }));
      this.#match.connect(member, socket);
    } else {
      cut();
    }
  }

  /** Tells every open page to look again. */
  changed(): void {
    for (const link of this.presence.links) link.changed?.();
  }

  close(why: Closure): void {
    this.#match?.close(why === 'restarting' ? 'stopping' : 'over');
    this.presence.close(why);
  }

  /** Someone on their own keeps nobody waiting, and has probably gone to send the invite. */
  #drop(member: Member): void {
    if (this.members.all.length === 1) this.presence.reprieve(member);
    else this.remove(member, 'dropped');
  }

  #callOff(reason: string): void {
    this.chat.announce(`${reason}, so that match does not count.`);
    this.#returnToLobby();
  }

  #releaseNames(): void {
    for (const [member, name] of this.#heldNames) member.name = name;
    this.#heldNames.clear();
  }

  #returnToLobby(): void {
    this.#releaseNames();
    this.#match?.close();
    this.#match = undefined;
    this.changed();
  }
}
