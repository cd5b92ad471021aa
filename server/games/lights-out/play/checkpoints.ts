import { deserialize, serialize } from 'node:v8';
import {
  type CheckpointStore,
  checkpointStore,
  type Versioned,
} from '../../../../db/lights-out/checkpoints.ts';
import type { Durability } from '../../../arena/module.ts';
import { abbreviate } from '../../../platform/log.ts';
import type { Writer } from '../../../portal/faults/backlog.ts';
import type { Portal } from '../../../portal/portal.ts';
import { CHECKPOINT_VERSION, type Checkpoint, type Outcome } from './contract.ts';

/** Routine checkpoints wait this long for others to share their transaction. */
export const FLUSH_MS = 100;

/** A match's outcome, with its replay unless part of that has been lost. */
export type KeptOutcome = Outcome & { tape: Uint8Array | undefined };

/** What is kept of one match. One that has an `outcome` is over. */
export interface KeptMatch {
  isOutdated: boolean;
  checkpoint?: Checkpoint;
  outcome?: KeptOutcome;
}

/** An outcome as it is stored, with only the tape that no checkpoint had brought. */
type Ending = Outcome & Pick<Checkpoint, 'tape' | 'tapeStart'>;

/** What the database does not have yet. */
interface Unwritten {
  snapshot: Versioned;
  tapeStart: number;
  tape: Uint8Array[];
}

type Services = Pick<Portal, 'storage' | 'backlog' | 'clock' | 'log'>;

/** Keeps each match in play in the database. While that takes no writes, they wait in memory. */
export class Checkpoints {
  readonly #services: Services;
  readonly #store: CheckpointStore;
  readonly #endings: Writer<{ id: string; ending: Versioned }>;
  readonly #unwritten = new Map<string, Unwritten>();
  /** Written or not, by match. */
  readonly #tapeLengths = new Map<string, number>();
  /** At first that is everything, until a room that has been reopened loads its own. */
  readonly #unwanted: Set<string>;
  #cancelFlush: (() => void) | undefined;

  constructor(services: Services) {
    this.#services = services;
    this.#store = services.storage.open(checkpointStore);
    this.#endings = services.backlog.register('match-ending', ({ id, ending }) =>
      // The result is written next, and takes this to the disk with it.
      services.storage.writes.withoutSync(() => this.#store.addEnding(id, ending)),
    );
    this.#unwanted = new Set(this.#store.ids());
    if (this.#unwanted.size > 0) this.#flushSoon();
  }

  /** A checkpoint that this gives has the tape from its start. */
  load(id: string): KeptMatch {
    const unwritten = this.#unwritten.get(id);
    const tape = Buffer.concat([...this.#store.tapeOf(id), ...(unwritten?.tape ?? [])]);
    this.#unwanted.delete(id);
    this.#tapeLengths.set(id, tape.length);

    const ending = this.#store.endingOf(id) ?? this.#endings.waiting(id)?.ending;
    const latest = ending ?? unwritten?.snapshot ?? this.#store.snapshotOf(id);
    if (!latest) return { isOutdated: false };
    const { version, bytes } = latest;
    if (version !== CHECKPOINT_VERSION) return { isOutdated: true };
    if (ending) return { isOutdated: false, outcome: outcomeOf(deserialize(bytes), tape) };
    return { isOutdated: false, checkpoint: { version, snapshot: bytes, tape, tapeStart: 0 } };
  }

  /**
   * Returns whether its tape reaches further than any before. If there is a gap before its tape,
   * only its snapshot is kept: should no whole checkpoint follow, the replay skips what was lost.
   */
  add(id: string, checkpoint: Checkpoint, durability: Durability): boolean {
    const { version, snapshot: bytes, tape, tapeStart } = checkpoint;
    const known = this.#tapeLengths.get(id) ?? 0;
    const end = tapeStart + tape.length;
    if (end < known) return false;

    const snapshot = { version, bytes };
    const unwritten = this.#unwritten.get(id) ?? { snapshot, tapeStart: known, tape: [] };
    unwritten.snapshot = snapshot;
    this.#unwritten.set(id, unwritten);
    if (tapeStart <= known && end > known) {
      unwritten.tape.push(tape.subarray(known - tapeStart));
      this.#tapeLengths.set(id, end);
    }
    if (durability === 'durable') this.#write(new Set());
    else this.#flushSoon();
    return end > known;
  }

  /** Call it before anything else records the outcome, so that the match can end no other way. */
  end(id: string, { result, verdict, tape }: Outcome & { tape: Uint8Array }): void {
    const tapeStart = this.#tapeLengths.get(id) ?? 0;
    this.#write(new Set());
    const ending: Ending = { result, verdict, tape: tape.subarray(tapeStart), tapeStart };
    this.#endings.write({
      key: id,
      name: `the ending of match ${abbreviate(id)}`,
      payload: { id, ending: { version: CHECKPOINT_VERSION, bytes: serialize(ending) } },
    });
  }

  /** It goes a little later, by when its room has been stored without it. */
  remove(id: string): void {
    this.#unwritten.delete(id);
    this.#tapeLengths.delete(id);
    this.#unwanted.add(id);
    this.#flushSoon();
  }

  close(): void {
    this.#write(this.#unwanted);
    this.#cancelFlush?.();
  }

  #flushSoon(): void {
    this.#cancelFlush ??= this.#services.clock.after(FLUSH_MS, () => {
      this.#cancelFlush = undefined;
      this.#write(this.#unwanted);
    });
  }

  /** Writes all that is unwritten, and deletes `unwanted`. */
  #write(unwanted: Set<string>): void {
    const { storage, backlog, log } = this.#services;
    if (this.#unwritten.size + unwanted.size === 0) return;
    // A room that is waiting in the backlog may still need what is to be deleted.
    if (!backlog.isClear) {
      this.#flushSoon();
      return;
    }
    try {
      storage.writes.withoutSync(() =>
        storage.transaction(() => {
          for (const [id, { snapshot, tapeStart, tape }] of this.#unwritten) {
            this.#store.putSnapshot(id, snapshot);
            if (tape.length > 0) this.#store.addTape(id, tapeStart, Buffer.concat(tape));
          }
          for (const id of unwanted) this.#store.remove(id);
        }),
      );
      this.#unwritten.clear();
      unwanted.clear();
    } catch (error) {
      backlog.notice(error);
      if (backlog.isClear) log.error(error, 'The checkpoints of matches could not be stored');
      else this.#flushSoon();
    }
  }
}

function outcomeOf({ tape: rest, tapeStart, ...outcome }: Ending, stored: Uint8Array): KeptOutcome {
  const isWhole = stored.length === tapeStart;
  return { ...outcome, tape: isWhole ? Buffer.concat([stored, rest]) : undefined };
}
