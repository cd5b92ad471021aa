import { gzipSync } from 'node:zlib';
import type {
  NewSeat,
  ReplaySeat,
  ReplayStore,
  StoredReplay,
} from '../../../../db/lights-out/replays.ts';
import type { Clock } from '../../../platform/clock.ts';
import { abbreviate, type Log } from '../../../platform/log.ts';
import type { Backlog, Writer } from '../../../portal/faults/backlog.ts';
import type { Portal } from '../../../portal/portal.ts';
import type { ModeId } from '../rules/modes.ts';

interface FinishedMatch {
  /** Random, since whoever knows it may watch. */
  id: string;
  mode: ModeId;
  seconds: number;
  seats: readonly NewSeat[];
  tape: Uint8Array;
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

  constructor({ storage, backlog, players, config, clock, log }: Portal, rows: ReplayStore) {
    this.#rows = rows;
    this.#backlog = backlog;
    this.#clock = clock;
    this.#log = log;
    const store = ({ replay, data, seats }: PackedReplay): void =>
      storage.transaction(() => {
        // A guest may have signed in while the write waited.
        const present = seats.map((seat) => ({
          ...seat,
          playerId: seat.playerId && players.currentIdOf(seat.playerId),
        }));
        if (!rows.find(replay.id)) rows.add(replay, data, present);
        rows.prune(config.replaysKept);
      });
    // Its results or its room are written next, and take it to the disk with them.
    this.#writer = backlog.register('replay', (packed: PackedReplay) =>
      storage.writes.withoutSync(() => store(packed)),
    );
    backlog
      .register('replay-pruning', () => rows.prune(config.replaysKept))
      .write({ key: 'all', name: 'the pruning of replays', payload: null });
  }

  /** Before it returns, so that the match's room cannot be stored as having moved on without it. */
  keep({ id, mode, seconds, seats, tape }: FinishedMatch): void {
    const replay = { id, mode, seconds, finishedAt: this.#clock.now() };
    try {
      this.#writer.write({
        key: id,
        name: `the replay of match ${abbreviate(id)}`,
        payload: { replay, seats, data: gzipSync(tape) },
        isExpendable: true,
      });
    } catch (error) {
      this.#log.error(error, 'A replay could not be stored');
    }
  }

  find(id: string): (StoredReplay & { seats: ReplaySeat[] }) | undefined {
    this.#requireStored(id);
    const replay = this.#rows.find(id);
    return replay && { ...replay, seats: this.#rows.seatsOf(id) };
  }

  /** Gzipped. */
  tapeOf(id: string): Buffer | undefined {
    this.#requireStored(id);
    return this.#rows.tapeOf(id);
  }

  #requireStored(id: string): void {
    if (this.#writer.waiting(id)) this.#backlog.requireClear();
  }
}
