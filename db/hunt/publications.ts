import { gunzipSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import type { PlayerData } from '../player-data.ts';

/** What publishing writes. */
interface Edition {
  code: string;
  draftId: string;
  draftVersion: number;
  publishedAt: number;
  title: string;
  blurb: string;
  /** The name of its first room's drawing. */
  picture: string | null;
  roomCount: number;
  listLength: number;
  isFixed: number;
  revision: string;
}

export interface Publication extends Edition {
  authorId: number;
  authorName: string;
  isWithdrawn: number;
  isListed: number;
  isCopyable: number;
  isHidden: number;
  /** Its author is banned, or is being deleted. */
  isAuthorBanned: number;
}

export interface Sharing {
  isListed: boolean;
  isCopyable: boolean;
}

export const ADMIN_LISTS = ['reported', 'hidden', 'all'] as const;
export type AdminList = (typeof ADMIN_LISTS)[number];

export interface HuntPublicationStore extends PlayerData {
  find(code: string): Publication | undefined;
  ofDraft(draftId: string): Publication | undefined;
  ofAuthor(playerId: number): Publication[];
  documentOf(code: string): Buffer | undefined;
  /** Adds or replaces an edition, and opens a withdrawn house again. */
  put(edition: Edition & { searchText: string; document: Buffer }): void;
  share(code: string, sharing: Sharing, now: number): void;
  withdraw(code: string): void;
  /** Hiding a house bars its revision, until the house is restored. */
  setHidden(code: string, hiddenAt: number | null): void;
  isBarred(revision: string): boolean;
  /** The open, listed houses whose `searchText` holds every word, newest first. */
  listed(words: readonly string[], offset: number, limit: number): Publication[];
  forAdmin(list: AdminList, offset: number, limit: number): Publication[];
}

const COLUMNS = `code, draft_id AS draftId, draft_version AS draftVersion, published_at AS publishedAt,
  house.title, blurb, picture, room_count AS roomCount, list_length AS listLength, is_fixed AS isFixed,
  revision, withdrawn AS isWithdrawn, listed AS isListed, copyable AS isCopyable,
  hidden_at IS NOT NULL AS isHidden, players.id AS authorId, name AS authorName,
  banned_at IS NOT NULL AS isAuthorBanned`;
const WITH_AUTHOR = `CROSS JOIN hunt_drafts ON hunt_drafts.id = draft_id
  CROSS JOIN players ON players.id = hunt_drafts.player_id`;
const HOUSES = `SELECT ${COLUMNS} FROM hunt_publications AS house ${WITH_AUTHOR}`;

export function huntPublicationStore(db: Database): HuntPublicationStore {
  const find = db.prepare<[string], Publication>(`${HOUSES} WHERE code = ?`);
  const ofDraft = db.prepare<[string], Publication>(`${HOUSES} WHERE draft_id = ?`);
  const documentOf = db
    .prepare<[string], Buffer>('SELECT document FROM hunt_publications WHERE code = ?')
    .pluck();
  const put = db.prepare(
    `INSERT INTO hunt_publications (code, draft_id, draft_version, published_at, title, blurb, picture,
       room_count, list_length, is_fixed, search_text, revision, document)
     VALUES (:code, :draftId, :draftVersion, :publishedAt, :title, :blurb, :picture,
       :roomCount, :listLength, :isFixed, :searchText, :revision, :document)
     ON CONFLICT (draft_id) DO UPDATE
       SET draft_version = :draftVersion, published_at = :publishedAt, withdrawn = 0, title = :title,
           blurb = :blurb, picture = :picture, room_count = :roomCount, list_length = :listLength,
           is_fixed = :isFixed, search_text = :searchText, revision = :revision, document = :document`,
  );
  // Listing a house again does not take it back to the top.
  const share = db.prepare(
    `UPDATE hunt_publications SET listed = :listed, copyable = :copyable,
       first_listed_at = coalesce(first_listed_at, iif(:listed, :now, NULL))
     WHERE code = :code`,
  );
  const withdraw = db.prepare('UPDATE hunt_publications SET withdrawn = 1 WHERE code = ?');
  const setHidden = db.prepare('UPDATE hunt_publications SET hidden_at = ? WHERE code = ?');
  const bar = db.prepare(
    'INSERT OR IGNORE INTO hunt_barred_revisions SELECT revision, code FROM hunt_publications WHERE code = ?',
  );
  const unbar = db.prepare('DELETE FROM hunt_barred_revisions WHERE code = ?');
  const findBar = db.prepare('SELECT 1 FROM hunt_barred_revisions WHERE revision = ?');
  const listed = db.prepare<[string, number, number], Publication>(
    `SELECT ${COLUMNS} FROM hunt_publications AS house INDEXED BY hunt_publications_listed ${WITH_AUTHOR}
     WHERE listed AND NOT withdrawn AND hidden_at IS NULL AND banned_at IS NULL
       AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE instr(search_text, value) = 0)
     ORDER BY first_listed_at DESC, code DESC LIMIT ? OFFSET ?`,
  );
  const paged = (query: string) =>
    db.prepare<[number, number], Publication>(`${query} LIMIT ? OFFSET ?`);
  const adminLists = {
    reported: paged(
      `SELECT ${COLUMNS}
       FROM (SELECT code, count(*) AS reports FROM hunt_reports WHERE waiting GROUP BY code)
       CROSS JOIN hunt_publications AS house USING (code) ${WITH_AUTHOR} ORDER BY reports DESC, code`,
    ),
    hidden: paged(`${HOUSES} WHERE hidden_at IS NOT NULL ORDER BY hidden_at DESC, code DESC`),
    all: paged(`${HOUSES} ORDER BY published_at DESC, code DESC`),
  };
  const ofAuthor = db.prepare<[number], Publication>(
    `${HOUSES} WHERE draft_id IN (SELECT id FROM hunt_drafts WHERE player_id = ?)`,
  );

  return {
    find: (code) => find.get(code),
    ofDraft: (draftId) => ofDraft.get(draftId),
    ofAuthor: (playerId) => ofAuthor.all(playerId),
    documentOf: (code) => documentOf.get(code),
    put: (edition) => void put.run(edition),
    share: (code, { isListed, isCopyable }, now) =>
      void share.run({ code, now, listed: Number(isListed), copyable: Number(isCopyable) }),
    withdraw: (code) => void withdraw.run(code),
    setHidden(code, hiddenAt) {
      setHidden.run(hiddenAt, code);
      (hiddenAt === null ? unbar : bar).run(code);
    },
    isBarred: (revision) => findBar.get(revision) !== undefined,
    listed: (words, offset, limit) => listed.all(JSON.stringify(words), limit, offset),
    forAdmin: (list, offset, limit) => adminLists[list].all(limit, offset),
    *exportFor(playerId) {
      for (const house of ofAuthor.all(playerId)) {
        const document = documentOf.get(house.code);
        if (!document) continue;
        yield {
          code: house.code,
          houseId: house.draftId,
          publishedAt: house.publishedAt,
          withdrawn: Boolean(house.isWithdrawn),
          listed: Boolean(house.isListed),
          copyable: Boolean(house.isCopyable),
          hidden: Boolean(house.isHidden),
          document: JSON.parse(gunzipSync(document).toString()),
        };
      }
    },
    // A publication belongs to its draft, and goes where that goes.
    reassign() {},
  };
}
