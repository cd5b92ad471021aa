import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';

interface NewPhoto {
  id: string;
  playerId: number;
  runId: string;
  takenAt: number;
  caption: string;
  costume: string;
  house: string | null;
  room: string | null;
  drawing: string | null;
  daily: string | null;
}

export interface Photo extends NewPhoto {
  /** Names it in the admin, whose log must not hold an address that opens it. */
  number: number;
  playerName: string;
  /** Its player is banned, or is being deleted. */
  isBanned: number;
  /** The run that it was taken in can still be played. */
  isRunOpen: number;
}

export interface HuntPhotoStore extends PlayerData {
  add(photo: NewPhoto): void;
  find(id: string): Photo | undefined;
  findNumber(number: number): Photo | undefined;
  countOf(playerId: number): number;
  /** Newest first. */
  latestOf(playerId: number, limit: number, before?: number): Photo[];
  /** Everyone's, newest first, starting below the number `before`. */
  latest(before: number, limit: number): Photo[];
  setCaption(id: string, caption: string): void;
  remove(id: string): void;
}

const PHOTOS = `
  SELECT number, photos.id, player_id AS playerId, run_id AS runId, taken_at AS takenAt, caption,
         photos.costume, house, room, drawing, daily, name AS playerName,
         banned_at IS NOT NULL AS isBanned,
         EXISTS (SELECT 1 FROM hunt_runs AS runs WHERE runs.id = run_id AND NOT finished) AS isRunOpen
  FROM hunt_photos AS photos JOIN players ON players.id = player_id`;

export function huntPhotoStore(db: Database): HuntPhotoStore {
  const add = db.prepare(
    `INSERT INTO hunt_photos
       (id, player_id, run_id, taken_at, caption, costume, house, room, drawing, daily)
     VALUES (:id, :playerId, :runId, :takenAt, :caption, :costume, :house, :room, :drawing, :daily)`,
  );
  const find = db.prepare<[string], Photo>(`${PHOTOS} WHERE photos.id = ?`);
  const findNumber = db.prepare<[number], Photo>(`${PHOTOS} WHERE number = ?`);
  const count = db
    .prepare<[number], number>('SELECT count(*) FROM hunt_photos WHERE player_id = ?')
    .pluck();
  const latestOf = db.prepare<[number, number, number], Photo>(
    `${PHOTOS} WHERE player_id = ? AND number < ? ORDER BY number DESC LIMIT ?`,
  );
  const latest = db.prepare<[number, number], Photo>(
    `${PHOTOS} WHERE number < ? ORDER BY number DESC LIMIT ?`,
  );
  const setCaption = db.prepare('UPDATE hunt_photos SET caption = ? WHERE id = ?');
  const remove = db.prepare('DELETE FROM hunt_photos WHERE id = ?');
  const move = db.prepare('UPDATE hunt_photos SET player_id = ? WHERE player_id = ?');

  return {
    add: (photo) => void add.run(photo),
    find: (id) => find.get(id),
    findNumber: (number) => findNumber.get(number),
    countOf: (playerId) => count.get(playerId) ?? 0,
    latestOf: (playerId, limit, before = Number.MAX_SAFE_INTEGER) =>
      latestOf.all(playerId, before, limit),
    latest: (before, limit) => latest.all(before, limit),
    setCaption: (id, caption) => void setCaption.run(caption, id),
    remove: (id) => void remove.run(id),
    exportFor: pagedRows(db, {
      columns: "'/photos/' || id AS path, taken_at AS takenAt, caption, costume, house, room",
      table: 'hunt_photos',
      order: 'number',
    }),
    reassign: (from, to) => void move.run(to, from),
  };
}
