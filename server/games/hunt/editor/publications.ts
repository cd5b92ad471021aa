/** Publishing a draft, and what others may then do with it besides play. */
import { gunzipSync } from 'node:zlib';
import type { Publication, Sharing } from '../../../../db/hunt/publications.ts';
import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import type { Clock } from '../../../platform/clock.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { rudeWordIn } from '../../../platform/word-filter.ts';
import { houseCodeIn, randomHouseCode } from '../house-ids.ts';
import { isOpen, noSuchHouse } from '../play/houses.ts';
import { revisionOf } from '../play/revisions.ts';
import type { HouseDocument, Problem } from '../rules/index.ts';
import type { Checker } from './checker.ts';
import type { Draft, DraftKey, Drafts } from './drafts.ts';

export const HOUSES_PER_PAGE = 12;

/** Where a draft stands. One that is `changed` is open to players as it was last published. */
export type HouseState = 'draft' | 'published' | 'changed' | 'withdrawn' | 'hidden';

export interface OwnHouse {
  id: string;
  title: string;
  state: HouseState;
  publication: Publication | undefined;
}

interface Services {
  storage: HuntStorage;
  clock: Clock;
  drafts: Drafts;
  checker: Checker;
}

export class Publications {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** The latest changed first. */
  housesOf(playerId: number): (OwnHouse & { updatedAt: number })[] {
    return this.#services.drafts.listOf(playerId).map(({ id, title, version, updatedAt }) => ({
      ...this.#own(id, title, version),
      updatedAt,
    }));
  }

  houseAt(key: DraftKey): OwnHouse {
    const { id, document, version } = this.#services.drafts.get(key);
    return this.#own(id, document.title, version);
  }

  /** Publishes `draft` exactly as given, whatever its author changes during the check. */
  async publish(draft: Draft): Promise<{ code: string } | { problems: Problem[] }> {
    const { checker, storage } = this.#services;
    const { problems } = await checker.check(draft.document);
    if (problems.length > 0) return { problems };
    // This refuses a house that was deleted meanwhile.
    const { publication: last } = this.houseAt(draft);
    // A later version, sent from another tab, has overtaken this one.
    if (last && last.draftVersion > draft.version) return { code: last.code };
    const rude = last?.isListed ? rudenessOf(draft.document) : [];
    if (rude.length > 0) return { problems: rude };
    const code = last?.code ?? this.#unusedCode();
    storage.transaction(() => this.#store(code, draft));
    return { code };
  }

  share(key: DraftKey, sharing: Sharing): void {
    const { storage, clock } = this.#services;
    const house = this.#publicationAt(key);
    const [rude] = sharing.isListed ? rudenessOf(house) : [];
    if (rude) throw new Refusal('invalid', rude.message);
    storage.huntPublications.share(house.code, sharing, clock.now());
  }

  /** Runs under way go on. Publishing again brings back the same code and board. */
  withdraw(key: DraftKey): void {
    this.#services.storage.huntPublications.withdraw(this.#publicationAt(key).code);
  }

  /** The house of a code as it was typed. Only its author can see one that is not open. */
  coverFor(playerId: number | undefined, typed: string): Publication {
    const code = houseCodeIn(typed);
    const house = code && this.#services.storage.huntPublications.find(code);
    if (house && (isOpen(house) || house.authorId === playerId)) return house;
    throw noSuchHouse();
  }

  /** Pages count from 1. */
  listed(search: string, page: number): { rows: Publication[]; hasMore: boolean } {
    const words = folded(search).split(' ').filter(Boolean);
    const offset = (page - 1) * HOUSES_PER_PAGE;
    const rows = this.#services.storage.huntPublications.listed(words, offset, HOUSES_PER_PAGE + 1);
    return { rows: rows.slice(0, HOUSES_PER_PAGE), hasMore: rows.length > HOUSES_PER_PAGE };
  }

  /** Call in the transaction that stores the copy, which makes the player's runs there practice. */
  documentToCopy(playerId: number, typed: string): HouseDocument {
    const { storage, clock } = this.#services;
    const { code, isCopyable, isHidden, authorId } = this.coverFor(playerId, typed);
    if (isHidden)
      throw new Refusal('forbidden', 'The admin hid that house, so it cannot be copied.');
    if (!isCopyable && authorId !== playerId) {
      throw new Refusal('forbidden', 'That house’s author does not allow copies.');
    }
    storage.huntInsiders.add(playerId, code, clock.now());
    return this.documentOf(code);
  }

  /** As it was published, answers included. */
  documentOf(code: string): HouseDocument {
    const gzipped = this.#services.storage.huntPublications.documentOf(code);
    if (!gzipped) throw noSuchHouse();
    return JSON.parse(gunzipSync(gzipped).toString());
  }

  #own(id: string, title: string, version: number): OwnHouse {
    const publication = this.#services.storage.huntPublications.ofDraft(id);
    return { id, title, publication, state: stateOf(publication, version) };
  }

  #publicationAt(key: DraftKey): Publication {
    const { publication } = this.houseAt(key);
    if (!publication) throw new Refusal('conflict', 'Publish the house first.');
    return publication;
  }

  #store(code: string, { id, playerId, version, document }: Draft): void {
    const { storage, clock } = this.#services;
    const revision = revisionOf(document);
    const { huntPublications } = storage;
    // The hidden house itself may be published again, since it stays hidden.
    if (huntPublications.isBarred(revision.id) && !huntPublications.find(code)?.isHidden) {
      throw new Refusal(
        'forbidden',
        'The admin hid a house just like this, so it cannot be published.',
      );
    }
    const { title, blurb, rooms, startRoom, list, isFixed } = revision.content.house;
    huntPublications.put({
      code,
      draftId: id,
      draftVersion: version,
      publishedAt: clock.now(),
      title,
      blurb,
      picture: rooms[startRoom]?.picture ?? null,
      roomCount: Object.keys(rooms).length,
      listLength: list.length,
      isFixed: Number(isFixed),
      searchText: folded(`${title} ${blurb}`),
      revision: revision.id,
      document: revision.gzipped,
    });
    storage.huntInsiders.add(playerId, code, clock.now());
  }

  #unusedCode(): string {
    const code = randomHouseCode();
    return this.#services.storage.huntPublications.find(code) ? this.#unusedCode() : code;
  }
}

function stateOf(publication: Publication | undefined, version: number): HouseState {
  if (!publication) return 'draft';
  if (publication.isHidden || publication.isAuthorBanned) return 'hidden';
  if (publication.isWithdrawn) return 'withdrawn';
  return publication.draftVersion === version ? 'published' : 'changed';
}

function rudenessOf(cover: { title: string; blurb?: string }): Problem[] {
  return (['title', 'blurb'] as const).flatMap((field) => {
    const word = rudeWordIn(cover[field] ?? '');
    const message = `A listed house cannot have “${word}” on its cover. Change that and publish again, or leave the house unlisted.`;
    return word ? [{ path: [field], message }] : [];
  });
}

/** Without case, accents or punctuation. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}\p{So}]+/gu, ' ');
}
