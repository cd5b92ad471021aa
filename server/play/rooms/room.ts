import type { Player } from '../../../db/players.ts';
import type { BotSkill } from '../../games/lights-out/bots/bot.ts';
import { MATCH } from '../../games/lights-out/tuning.ts';
import { closeSocket, type Socket } from '../arena/socket.ts';
import { Refusal } from '../refusal.ts';
import { Chat } from './chat.ts';
import { Match, type MatchServices, type MatchSettings } from './match.ts';
import { type Member, Members, type Seated } from './members.ts';
import { type Departure, Presence } from './presence.ts';

const FAREWELLS: Record<Exclude<Departure, 'closed'>, string> = {
  left: 'left.',
  kicked: 'was sent out by the host.',
  dropped: 'lost the connection.',
};

/** What the people in one room may do, and what follows from it. */
export class Room {
  readonly code: string;
  readonly members = new Members();
  readonly chat = new Chat();
  readonly presence: Presence;
  readonly #services: MatchServices;
  #settings: MatchSettings = {
    lives: MATCH.lives.usual,
    minutes: MATCH.minutes.usual,
    counselor: true,
    powerUps: true,
  };
  #match: Match | undefined;

  constructor(code: string, services: MatchServices, deserted: () => void) {
    this.code = code;
    this.#services = services;
    this.presence = new Presence(services.clock, {
      changed: () => this.changed(),
      overdue: (member) => this.#drop(member),
      deserted,
    });
  }

  get settings(): MatchSettings {
    return this.#settings;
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
    if (this.isPlaying) throw new Refusal('conflict', 'Shh! No chat until the match is over.');
    this.chat.say(member, typed);
    this.changed();
  }

  configure(member: Member, settings: MatchSettings): void {
    this.#requireHost(member, 'change the rules');
    this.#settings = settings;
    this.changed();
  }

  addBot(member: Member, skill: BotSkill): void {
    this.#requireHostBetweenMatches(member, 'add a bot');
    this.members.addBot(skill);
    this.changed();
  }

  removeBot(member: Member, botId: number): void {
    this.#requireHostBetweenMatches(member, 'remove a bot');
    this.members.removeBot(botId);
    this.changed();
  }

  kick(member: Member, targetId: number): void {
    this.#requireHost(member, 'remove someone');
    const target = this.members.all.find(({ id }) => id === targetId);
    if (!target) throw new Refusal('missing', 'They have already gone.');
    if (target === member) throw new Refusal('invalid', 'To go yourself, leave the room.');
    if (this.isPlaying && this.#match?.viewerOf(target) !== 'onlooker') {
      throw new Refusal('conflict', 'A player cannot be removed in the middle of their match.');
    }
    this.members.bar(target.playerId);
    this.remove(target, 'kicked');
  }

  remove(member: Member, why: keyof typeof FAREWELLS): void {
    const wasHost = member === this.members.host;
    if (why === 'dropped') this.#match?.timeOut(member);
    else this.#match?.quit(member);
    this.members.remove(member);
    this.presence.remove(member, why);
    this.chat.announce(FAREWELLS[why], member);
    if (wasHost && this.members.host) this.chat.announce('is now the host.', this.members.host);
    this.changed();
  }

  start(member: Member): void {
    this.#requireHost(member, 'start the match');
    if (this.obstacle) throw new Refusal('conflict', this.obstacle);
    this.#match?.close();
    const lineUp = { players: this.starters, bots: this.members.bots };
    this.#match = new Match(lineUp, this.#settings, this.#services, {
      changed: () => this.changed(),
      decided: (winner) => {
        this.chat.announce(winner ? 'won the match.' : 'The match was a draw.', winner);
        this.changed();
      },
      expired: () => this.#returnToLobby(),
      abandoned: () => this.#callOff('Everyone lost the connection'),
      failed: () => this.#callOff('Something broke on our side'),
    });
    for (const seated of this.members.seated) seated.ready = false;
    this.changed();
  }

  /** Someone alone with bots has nobody to wait for, and starts at once. */
  playAgain(member: Member): void {
    this.leaveScoreboard(member);
    if (this.members.all.length === 1 && !this.obstacle) this.start(member);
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

  connectArena(member: Member, socket: Socket): void {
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

  close(): void {
    this.#match?.close();
    this.presence.close();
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

  #returnToLobby(): void {
    this.#match?.close();
    this.#match = undefined;
    this.changed();
  }

  #requireHostBetweenMatches(member: Member, action: string): void {
    this.#requireHost(member, action);
    if (this.isPlaying) throw new Refusal('conflict', `You can ${action} when this match ends.`);
  }

  #requireHost(member: Member, action: string): void {
    if (member !== this.members.host)
      throw new Refusal('forbidden', `Only the host can ${action}.`);
  }
}
