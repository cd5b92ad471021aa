import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../../server/arena/protocol/arena-game.ts';
import { MATCH } from '../../../server/games/lights-out/rules/tuning.ts';
import type { startServer } from '../server.ts';
import { LoadedRoom } from './loaded-room.ts';
import { Tally } from './player.ts';

type Server = Awaited<ReturnType<typeof startServer>>;

const SEATS = MATCH.players.max;
const OPENED_AT_ONCE = 20;
/** The countdown, and some play for the compiler to learn from. */
const WARM_UP_MS = 8000;

/** Rooms of four that are kept in play. Stop it before its server. */
export class Load {
  readonly #server: Server;
  readonly #tally = new Tally();
  /** Oldest first. */
  readonly #rooms: LoadedRoom[] = [];
  readonly #timer = setInterval(() => {
    const nowMs = performance.now();
    for (const room of this.#rooms) room.catchUp(nowMs);
  }, 1);

  constructor(server: Server) {
    this.#server = server;
  }

  /** Resolves once that many rooms are in play and warm. */
  async growTo(rooms: number): Promise<void> {
    while (this.#rooms.length < rooms) {
      const length = Math.min(OPENED_AT_ONCE, rooms - this.#rooms.length);
      await Promise.all(Array.from({ length }, () => this.#open()));
    }
    await sleep(WARM_UP_MS);
  }

  /** The oldest room's players leave, and four new guests open another. */
  async replaceOldest(): Promise<void> {
    await this.#rooms.shift().leave();
    await this.#open();
  }

  /** Costs are shared among the seconds really played: a lobby or a countdown earns nothing. */
  async measure(work: () => Promise<unknown>) {
    const { ticksInPlay, bytesDown, messages, throws } = this.#tally;
    const spent = await this.#server.measure(work);
    const playerSeconds = (this.#tally.ticksInPlay - ticksInPlay) / TICKS_PER_SECOND;
    return {
      ...spent,
      roomsInPlay: playerSeconds / SEATS / spent.seconds,
      cpuMsPerRoomSecond: (spent.cpuMs * SEATS) / playerSeconds,
      bytesPerPlayerSecond: (this.#tally.bytesDown - bytesDown) / playerSeconds,
      messagesPerPlayerSecond: (this.#tally.messages - messages) / playerSeconds,
      throwsPerPlayerMinute: (60 * (this.#tally.throws - throws)) / playerSeconds,
    };
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(this.#rooms.splice(0).map((room) => room.leave()));
  }

  async #open(): Promise<void> {
    this.#rooms.push(await LoadedRoom.open(this.#server.origin, this.#tally));
  }
}
