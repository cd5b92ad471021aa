import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { HuntRevisionStore } from '../../../../db/hunt/revisions.ts';
import type { CheckedHouse } from '../houses/folder.ts';
import { type Content, compileChecked, compileHouse, type HouseDocument } from '../rules/index.ts';

/** Compiled houses held in memory, at nearly 1 MB each. Any other is compiled again on use. */
export const HOUSES_CACHED = 128;

/** A house exactly as it was when a run began. */
export interface Revision {
  /** The hash of its document. */
  id: string;
  /** Its document, as it is stored. */
  gzipped: Buffer;
  content: Content;
}

export function revisionOf(house: HouseDocument, content = compileHouse(house)): Revision {
  const json = JSON.stringify(house);
  const id = createHash('sha256').update(json).digest('hex');
  return { id, gzipped: gzipSync(json), content };
}

const written = new WeakMap<CheckedHouse, Revision>();

/** Of a house that the arcade comes with, made once for the process. */
export function writtenRevision(house: CheckedHouse): Revision {
  const revision = written.get(house) ?? revisionOf(house.document, house.content);
  written.set(house, revision);
  return revision;
}

/** Throws if the stored document is damaged. */
export function revisionFrom(gzipped: Buffer): Revision {
  const json = gunzipSync(gzipped);
  const id = createHash('sha256').update(json).digest('hex');
  return { id, gzipped, content: compileChecked(JSON.parse(json.toString())) };
}

/** Keeps every form of a house that is in use, so that changing a house cannot affect a run. */
export class Revisions {
  readonly #store: HuntRevisionStore;
  readonly #cache = new LRUCache<string, Revision>({ max: HOUSES_CACHED });

  /** What was stored before there were revisions is given the Radley House as it is now. */
  constructor(store: HuntRevisionStore, radley: Revision) {
    this.#store = store;
    this.#cache.set(radley.id, radley);
    store.pinOlderRows(radley.id, radley.gzipped);
  }

  /** Call in the transaction that adds a run in this revision. */
  keep(revision: Revision): void {
    this.#store.add(revision.id, revision.gzipped);
    this.#cache.set(revision.id, revision);
  }

  /** Throws if its document is missing or damaged. `read` is for one that no run has used yet. */
  get(id: string, read = (): Buffer | undefined => this.#store.documentOf(id)): Revision {
    const cached = this.#cache.get(id);
    if (cached) return cached;
    const gzipped = read();
    if (!gzipped) throw new RangeError('Its house is not in the database');
    const revision = revisionFrom(gzipped);
    this.#cache.set(id, revision);
    return revision;
  }
}
