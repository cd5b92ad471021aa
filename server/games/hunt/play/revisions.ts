import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { HuntRevisionStore } from '../../../../db/hunt/revisions.ts';
import { type Content, compileHouse, type HouseDocument } from '../rules/index.ts';

/** Compiled houses held in memory, beside the current one. */
const HOUSES_CACHED = 16;

/** A house exactly as it was when a run began. */
export interface Revision {
  /** The hash of its document. */
  id: string;
  content: Content;
}

/** Keeps every form of a house that is in use, so that changing a house cannot affect a run. */
export class Revisions {
  /** New runs begin in this one. */
  readonly current: Revision;
  readonly #store: HuntRevisionStore;
  readonly #compiled = new LRUCache<string, Revision>({ max: HOUSES_CACHED });

  /** Stores the built-in house if it has changed, and deletes the revisions that nothing uses. */
  constructor(store: HuntRevisionStore, house: HouseDocument) {
    const document = JSON.stringify(house);
    const id = createHash('sha256').update(document).digest('hex');
    this.#store = store;
    this.current = { id, content: compileHouse(house) };
    if (store.documentOf(id) !== document) {
      store.add(id, document);
    }
    for (const unused of store.unusedIds()) if (unused !== id) store.remove(unused);
  }

  /** Throws if its document is missing or damaged. */
  get(id: string): Revision {
    if (id === this.current.id) return this.current;
    const cached = this.#compiled.get(id);
    if (cached) return cached;
    const document = this.#store.documentOf(id);
    if (document === undefined) throw new RangeError('Its house is not in the database');
    const revision = { id, content: compileHouse(JSON.parse(document)) };
    this.#compiled.set(id, revision);
    return revision;
  }
}
