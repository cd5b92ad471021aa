import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { HuntRunRow, HuntRunStore, StoredHuntRun } from '../../../../db/hunt/runs.ts';
import { milestonesOf } from '../cards/finds.ts';
import {
  copyOf,
  lastReplyNumber,
  pauseRun,
  type Reply,
  type Run,
  readRun,
} from '../rules/index.ts';
import type { Revisions } from './revisions.ts';
import type { LoadedRun, Receipt } from './run.ts';

/** The JSON of the runs that are kept parsed: some 400 in the Radley House, in about 15 MB of heap. */
const CACHED_CHARACTERS = 4_000_000;

const receiptsSchema = z.compile(z.array(z.tuple([z.string(), z.number()])));

/** A row's JSON, and what it parses to. */
interface Parsed {
  json: Pick<HuntRunRow, 'state' | 'receipts'>;
  run: Run;
  receipts: readonly Receipt[];
}

type NewRun = Omit<LoadedRun, 'stored'>;

export function unstoredRepliesOf({ run, stored }: LoadedRun): Reply[] {
  return run.transcript.filter(({ number }) => number > stored.lastReply);
}

/**
 * Turns runs into rows and back. To spare each request the parsing, it remembers what the latest
 * rows' JSON stands for. The row is still read every time, and an entry is used only if its JSON is
 * the very same, so nothing has to tell it of a rollback, a sign-in, a delete or an admin's SQL.
 */
export class RunRecords {
  readonly #store: HuntRunStore;
  readonly #revisions: Revisions;
  readonly #cache = new LRUCache<string, Parsed>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ json }) => json.state.length + json.receipts.length,
  });

  constructor(store: HuntRunStore, revisions: Revisions) {
    this.#store = store;
    this.#revisions = revisions;
  }

  add(fresh: NewRun): void {
    this.#store.add(this.#rowOf(fresh));
    this.#store.addReplies(fresh.id, fresh.run.transcript);
  }

  /** Writes the run and its new replies. */
  update(loaded: LoadedRun, newReplies = unstoredRepliesOf(loaded)): void {
    this.#store.update(this.#rowOf(loaded));
    this.#store.addReplies(loaded.id, newReplies);
    loaded.newReplies = newReplies;
  }

  /** The caller may change what it gets. Throws if the row or its house is damaged. */
  read(row: StoredHuntRun): LoadedRun {
    const house = this.#revisions.get(row.revision);
    const parsed = this.#parse(row);
    const run = copyOf(parsed.run);
    if (!house.content.rooms.has(run.room)) throw new RangeError('Its room is not in the house');
    const isInterrupted = Boolean(row.interrupted);
    if (isInterrupted) pauseRun(run);
    return {
      playerId: row.playerId,
      id: row.id,
      houseId: row.houseId,
      house,
      run,
      isClockWaiting: Boolean(row.clockWaiting),
      receipts: parsed.receipts,
      unwatched: row.unwatched ? { leftBy: row.watcher ?? undefined } : undefined,
      playedAt: row.storedAt,
      contact: undefined,
      newReplies: undefined,
      stored: {
        lastReply: lastReplyNumber(run),
        isOver: Boolean(run.ended),
        isInterrupted,
        milestones: milestonesOf(run),
      },
    };
  }

  #parse({ id, state, receipts }: HuntRunRow): Parsed {
    const cached = this.#cache.get(id);
    if (cached?.json.state === state && cached.json.receipts === receipts) return cached;
    const parsed = {
      json: { state, receipts },
      run: readRun(JSON.parse(state)),
      receipts: receiptsSchema.parse(JSON.parse(receipts)),
    };
    this.#cache.set(id, parsed);
    return parsed;
  }

  #rowOf(loaded: NewRun): HuntRunRow {
    const { playerId, id, houseId, house, unwatched, playedAt } = loaded;
    const run = copyOf(loaded.run);
    // Replies have their own table. The rules need only the last one's number.
    run.transcript = [{ number: lastReplyNumber(run), outcome: 'event', paragraphs: [] }];
    if (run.ended) run.undo = [];
    const receipts = run.ended ? [] : loaded.receipts;
    const json = { state: JSON.stringify(run), receipts: JSON.stringify(receipts) };
    this.#cache.set(id, { json, run, receipts });
    return {
      playerId,
      id,
      houseId,
      revision: house.id,
      storedAt: playedAt,
      watcher: unwatched?.leftBy ?? null,
      unwatched: Number(unwatched !== undefined),
      clockWaiting: Number(loaded.isClockWaiting),
      receipts: json.receipts,
      state: json.state,
    };
  }
}
