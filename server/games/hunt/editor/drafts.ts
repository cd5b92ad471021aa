/** The houses that players are writing. A draft is always kept, however unfinished it is. */
import { gunzipSync, gzipSync } from 'node:zlib';
import type { HuntDraftStore, ListedDraft } from '../../../../db/hunt/drafts.ts';
import { randomToken } from '../../../platform/chance.ts';
import type { Clock } from '../../../platform/clock.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { HouseDocument } from '../rules/index.ts';
import { MAX_HOUSES, refuseIfTooLarge } from './limits.ts';

export interface DraftKey {
  playerId: number;
  id: string;
}

export interface Draft extends DraftKey {
  version: number;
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
    return this.#put({ playerId, id: randomToken(), version: 1, document });
  }

  get(key: DraftKey): Draft {
    const row = this.#store.find(key.playerId, key.id);
    if (!row) throw new Refusal('missing', 'You have no house at this address.');
    const document = JSON.parse(gunzipSync(row.document).toString());
    return { playerId: key.playerId, id: key.id, version: row.version, document };
  }

  /** `change` works in place. If it throws, the draft stays as it was. */
  edit(key: DraftKey, change: (document: HouseDocument) => void): Draft {
    const draft = this.get(key);
    change(draft.document);
    return this.#put({ ...draft, version: draft.version + 1 });
  }

  remove({ playerId, id }: DraftKey): void {
    this.#store.remove(playerId, id);
  }

  #put(draft: Draft): Draft {
    const json = JSON.stringify(draft.document);
    refuseIfTooLarge(draft.document, json);
    const { title } = draft.document;
    this.#store.put({ ...draft, title, updatedAt: this.#clock.now(), document: gzipSync(json) });
    return draft;
  }
}
