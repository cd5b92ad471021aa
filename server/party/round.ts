import type {
  Activity,
  LineUp,
  Placing,
  Session,
  SessionEvents,
  SettingValues,
} from './activity.ts';
import { inSeatOrder, type Member } from './roster.ts';

/** The room's side of one round: who plays it, how far it has got, and the game's session. */
export class Round {
  readonly lineUp: LineUp;
  readonly #activity: Activity;
  readonly #room: Omit<SessionEvents, 'finished'>;
  /** Names that were changed during play, and show once it is over. */
  readonly #heldNames = new Map<Member, string>();
  /** What happened while the session was starting, for it to hear when it has. */
  readonly #missed: ((session: Session) => void)[] = [];
  #session: Session | undefined;
  #phase: 'playing' | 'finished' | 'closed' = 'playing';

  constructor(activity: Activity, lineUp: LineUp, room: Omit<SessionEvents, 'finished'>) {
    this.#activity = activity;
    this.lineUp = lineUp;
    this.#room = room;
  }

  /** Missing until `start` has resolved. */
  get session(): Session | undefined {
    return this.#session;
  }

  /** It is starting or under way, and has no result yet. */
  get isPlaying(): boolean {
    return this.#phase === 'playing';
  }

  async start(settings: SettingValues): Promise<void> {
    const session = await this.#activity.start(this.lineUp, settings, {
      changed: this.#untilClosed(this.#room.changed),
      announce: this.#untilClosed(this.#room.announce),
      finished: this.#untilClosed((placings) => this.#finish(placings)),
      ended: this.#untilClosed(this.#room.ended),
    });
    this.#session = session;
    for (const tell of this.#missed.splice(0)) tell(session);
  }

  /** Whether the member began the round, which is still being played, and has not quit it. */
  isPlayedBy(member: Member): boolean {
    return this.holdsNameOf(member) && !this.#session?.hasQuit(member);
  }

  /** The session whose screen the member sees. Without one, they see the lobby. */
  sessionFor(member: Member): Session | undefined {
    return this.#session?.hasQuit(member) ? undefined : this.#session;
  }

  /** A player may know what their rivals do not, and could tell them through a new name. */
  holdsNameOf(member: Member): boolean {
    return this.isPlaying && this.lineUp.players.some((player) => player === member);
  }

  holdName(member: Member, name: string): void {
    this.#heldNames.set(member, name);
  }

  leave(member: Member, why: 'left' | 'dropped'): void {
    this.#tell((session) => session.leave(member, why));
  }

  close(why: 'over' | 'stopping'): void {
    if (this.#phase === 'closed') return;
    this.#phase = 'closed';
    this.#releaseNames();
    this.#tell((session) => session.close(why));
  }

  #finish(placings: readonly Placing[]): void {
    this.#phase = 'finished';
    this.#releaseNames();
    const [first, tied] = placings.filter(({ placing }) => placing === 1);
    const { players, bots } = this.lineUp;
    const winner = inSeatOrder(players, bots).find(({ seat }) => !tied && seat === first?.seat);
    const { round } = this.#activity.look.words;
    if (winner) this.#room.announce(`won the ${round}.`, winner);
    else this.#room.announce(`The ${round} ${first ? 'was a draw' : 'does not count'}.`);
  }

  #releaseNames(): void {
    for (const [member, name] of this.#heldNames) member.name = name;
    this.#heldNames.clear();
  }

  #tell(tell: (session: Session) => void): void {
    if (this.#session) tell(this.#session);
    else this.#missed.push(tell);
  }

  #untilClosed<Args extends unknown[]>(listener: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      if (this.#phase !== 'closed') listener(...args);
    };
  }
}
