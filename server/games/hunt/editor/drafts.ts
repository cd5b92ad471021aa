/** The houses that players are writing. A draft is always kept, however unfinished it is. */
import { gunzipSync, gzipSync } from 'node:zlib';
import type { DraftRow, HuntDraftStore, ListedDraft } from '../../../../db/hunt/drafts.ts';
import type { Clock } from '../../../platform/clock.ts';
import { randomToken } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { HouseDocument } from '../rules/index.ts';
import { MAX_HOUSES, refuseIfTooLarge } from './limits.ts';

/** After this long, more typing in the same field is a new change to undo. */
const TYPING_PAUSE_MS = 15_000;

export interface DraftKey {
  playerId: number;
  id: string;
}

export interface Draft extends DraftKey {
  version: number;
  updatedAt: number;
  document: HouseDocument;
}

export function editPath(id: string): string {
  return `/hunt/houses/${id}/edit`;
}

export class Drafts {
  readonly #store: HuntDraftStore;
  readonly #clock: Clock;

  constructor(store: HuntDraftStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  listOf(playerId: number): ListedDraft[] {
    return this.#store.listOf(playerId);
  }

  create(playerId: number, document: HouseDocument): Draft {
    if (this.listOf(playerId).length >= MAX_HOUSES) {
      throw new Refusal(
        'conflict',
        `You can keep ${MAX_HOUSES} houses. Delete one to make another.`,
      );
    }
    const row = this.#rowOf({ playerId, id: randomToken(), version: 1, document });
    this.#store.put(row);
    return { ...row, document };
  }

  get(key: DraftKey): Draft {
    const row = this.#store.find(key.playerId, key.id);
    if (!row) throw new Refusal('missing', 'You have no house at this address.');
    return { ...row, document: unpacked(row.document) };
  }

  /** Stores a change, which `label` describes to its author. A spell of typing is one change. */
  save(draft: Draft, document: HouseDocument, label: string, field: string | null = null): Draft {
    const last = this.#store.lastChange(draft.id);
    const continuesLast =
      field !== null &&
      last?.field === field &&
      last.version === draft.version &&
      this.#clock.now() - draft.updatedAt < TYPING_PAUSE_MS;
    const row = this.#rowOf({ ...draft, version: draft.version + 1, document });
    this.#store.change(row, { label, field }, continuesLast);
    return { ...row, document };
  }

  /** What `undo` would take back. */
  lastChangeTo({ id }: Draft): string | undefined {
    return this.#store.lastChange(id)?.label;
  }

  undo(draft: Draft): Draft {
    this.#store.undo(draft.id, (before) =>
      this.#rowOf({ ...draft, version: draft.version + 1, document: unpacked(before) }),
    );
    return this.get(draft);
  }

  remove({ playerId, id }: DraftKey): void {
    this.#store.remove(playerId, id);
  }

  #rowOf(draft: Omit<Draft, 'updatedAt'>): DraftRow {
    const json = JSON.stringify(draft.document);
    refuseIfTooLarge(draft.document, json);
    const { title } = draft.document;
    return { ...draft, title, updatedAt: this.#clock.now(), document: gzipSync(json) };
  }
}

function unpacked(document: Buffer): HouseDocument {
  return JSON.parse(gunzipSync(document).toString());
}
