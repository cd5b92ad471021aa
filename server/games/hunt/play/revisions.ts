import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { HuntRevisionStore } from '../../../../db/hunt/revisions.ts';
import { type Content, compileHouse, type HouseDocument } from '../rules/index.ts';

/** Compiled houses held in memory, beside the built-in one. Any other is compiled again on use. */
export const HOUSES_CACHED = 64;

/** A house exactly as it was when a run began. */
export interface Revision {
  /** The hash of its document. */
  id: string;
  /** Its document, as it is stored. */
  gzipped: Buffer;
  content: Content;
}

export function revisionOf(house: HouseDocument): Revision {
  const json = JSON.stringify(house);
  const id = createHash('sha256').update(json).digest('hex');
  return { id, gzipped: gzipSync(json), content: compileHouse(house) };
}

/** Keeps every form of a house that is in use, so that changing a house cannot affect a run. */
export class Revisions {
  /** The built-in house as its files now have it. New runs begin in this one. */
  readonly current: Revision;
  readonly #store: HuntRevisionStore;
  readonly #cache = new LRUCache<string, Revision>({ max: HOUSES_CACHED });

  constructor(store: HuntRevisionStore, builtIn: HouseDocument) {
    this.#store = store;
    this.current = revisionOf(builtIn);
    store.pinOlderRows(this.current.id, this.current.gzipped);
  }

  /** Call in the transaction that adds a run in this revision. */
  keep(revision: Revision): void {
    this.#store.add(revision.id, revision.gzipped);
    if (revision !== this.current) this.#cache.set(revision.id, revision);
  }

  /** Throws if its document is missing or damaged. */
  get(id: string): Revision {
    if (id === this.current.id) return this.current;
    const cached = this.#cache.get(id);
    if (cached) return cached;
    const gzipped = this.#store.documentOf(id);
    if (!gzipped) throw new RangeError('Its house is not in the database');
    const content = compileHouse(JSON.parse(gunzipSync(gzipped).toString()));
    const revision = { id, gzipped, content };
    this.#cache.set(id, revision);
    return revision;
  }
}
