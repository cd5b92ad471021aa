import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type {
  NewSeat,
  ReplaySeat,
  ReplayStore,
  StoredReplay,
} from '../../../../db/lights-out/replays.ts';
import type { Clock } from '../../../platform/clock.ts';
import { hintAt, type Log } from '../../../platform/log.ts';
import type { Backlog, Writer } from '../../../portal/faults/backlog.ts';
import type { Portal } from '../../../portal/portal.ts';
import type { ModeId } from '../rules/modes.ts';

const compress = promisify(gzip);

export interface FinishedMatch {
  /** Random, since whoever knows it may watch. */
  id: string;
  mode: ModeId;
  seconds: number;
  seats: readonly NewSeat[];
  tape: readonly Uint8Array[];
}

interface PackedReplay {
  replay: StoredReplay;
  seats: readonly NewSeat[];
  data: Buffer;
}

export function replayPath(id: string): string {
  return `/replays/${id}`;
}

/** Finished matches, as many as are kept. One that is still being played is unknown here. */
export class Replays {
  readonly #rows: ReplayStore;
  readonly #backlog: Backlog;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #writer: Writer<PackedReplay>;
  readonly #storing = new Map<string, Promise<void>>();

  constructor({ storage, backlog, players, config, clock, log }: Portal, rows: ReplayStore) {
    this.#rows = rows;
    this.#backlog = backlog;
    this.#clock = clock;
    this.#log = log;
    this.#writer = backlog.register('replay', ({ replay, data, seats }: PackedReplay) =>
      storage.transaction(() => {
        // A guest may have signed in while the write waited.
        const present = seats.map((seat) => ({
          ...seat,
          playerId: seat.playerId && players.heirOf(seat.playerId),
        }));
        if (!rows.find(replay.id)) rows.add(replay, data, present);
        rows.prune(config.replaysKept);
      }),
    );
    backlog
      .register('replay-pruning', () => rows.prune(config.replaysKept))
      .write({ key: 'all', name: 'the pruning of replays', payload: null });
  }

  /** Returns at once: the tape is compressed on the thread pool, while other matches play on. */
  keep(match: FinishedMatch): void {
    const stored = this.#store(match)
      .catch((error: unknown) => this.#log.error(error, 'A replay could not be stored'))
      .finally(() => this.#storing.delete(match.id));
    this.#storing.set(match.id, stored);
  }

  async find(id: string): Promise<(StoredReplay & { seats: ReplaySeat[] }) | undefined> {
    await this.#whenStored(id);
    const replay = this.#rows.find(id);
    return replay && { ...replay, seats: this.#rows.seatsOf(id) };
  }

  /** Gzipped. */
  async tapeOf(id: string): Promise<Buffer | undefined> {
    await this.#whenStored(id);
    return this.#rows.tapeOf(id);
  }

  /** Resolves once every match handed in so far is in the database or the backlog. */
  async settle(): Promise<void> {
    await Promise.all(this.#storing.values());
  }

  async #whenStored(id: string): Promise<void> {
    await this.#storing.get(id);
    if (this.#writer.waiting(id)) this.#backlog.requireClear();
  }

  async #store({ id, mode, seconds, seats, tape }: FinishedMatch): Promise<void> {
    const replay = { id, mode, seconds, finishedAt: this.#clock.now() };
    const data = await compress(Buffer.concat(tape));
    this.#writer.write({
      key: id,
      name: `the replay of match ${hintAt(id)}`,
      payload: { replay, seats, data },
      isExpendable: true,
    });
  }
}
