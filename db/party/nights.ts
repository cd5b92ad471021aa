import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';

interface StoredScore {
  /** From 1. */
  round: number;
  placing: number;
  points: number;
  facts: Readonly<Record<string, number | string>>;
}

interface StoredMember {
  id: number;
  playerId: number;
  alias: string | null;
  namesake: number | null;
  seat: number | null;
  status: 'present' | 'gone' | 'kicked';
  scores: StoredScore[];
}

export interface StoredNight<Member = StoredMember> {
  id: string;
  code: string;
  /** `hostId` is a member's. */
  rounds: { game: string; title: string; hostId?: number | undefined }[];
  /** JSON. Null once the room has closed, or begun another night. */
  room: string | null;
  storedAt: number;
  finishedAt: number | null;
  /** In the order in which they were stored. */
  members: Member[];
}

/** With each member's avatar and name today: their alias or else their own, then any `namesake`. */
export type LoadedNight = StoredNight<StoredMember & { name: string; avatar: string | null }>;

export type ListedNight = Pick<StoredNight, 'id' | 'code' | 'storedAt' | 'finishedAt'> & {
  people: number;
};

export interface PastNight {
  id: string;
  finishedAt: number;
  /** Of its first round. */
  title: string;
  roundCount: number;
}

export interface NightStore extends PlayerData {
  /** Replaces whatever was stored of it. Players who no longer exist are left out. */
  put(night: StoredNight): void;
  /** Leaves its members and rounds as they are. */
  updateRoom(night: Pick<StoredNight, 'id' | 'room' | 'storedAt'>): void;
  /** Its room is done with it. Only a finished night is kept, and only those who played or hosted it. */
  release(id: string): void;
  find(id: string): LoadedNight | undefined;
  /** The latest first. */
  finished(offset: number, limit: number): ListedNight[];
  /** The latest joined first, open or finished, each with the player's alias there. */
  latestOf(playerId: number, limit: number): (ListedNight & Pick<StoredMember, 'alias'>)[];
  /** The finished nights that the player played in or hosted, the latest first. */
  finishedBy(playerId: number, limit: number): PastNight[];
  /** For a night that no open room holds, since a room would write over it. */
  setAlias(id: string, memberId: number, alias: string): void;
  /** The nights whose rooms were open at the last stop. */
  openIds(): string[];
}

type NightRow = Omit<StoredNight, 'rounds' | 'members'> & { rounds: string };
type MemberRow = Omit<LoadedNight['members'][number], 'scores'> & { scores: string };

const LISTED = `id, code, stored_at AS storedAt, finished_at AS finishedAt,
  (SELECT count(*) FROM night_members WHERE night_id = id) AS people`;

/** Of a row of `night_members`. */
const TOOK_PART = `status != 'kicked' AND (scores != '[]' OR EXISTS (
  SELECT 1 FROM nights AS own, json_each(own.rounds) AS round
  WHERE own.id = night_id AND round.value ->> 'hostId' = member_id))`;

export function nightStore(db: Database): NightStore {
  const upsert = db.prepare(
    `INSERT INTO nights VALUES (:id, :code, :rounds, :room, :storedAt, :finishedAt)
     ON CONFLICT (id) DO UPDATE SET rounds = excluded.rounds, room = excluded.room,
       stored_at = excluded.stored_at, finished_at = excluded.finished_at`,
  );
  const updateRoom = db.prepare(
    'UPDATE nights SET room = :room, stored_at = :storedAt WHERE id = :id',
  );
  const rosterOf = db.prepare<[string], Pick<StoredMember, 'id' | 'playerId'>>(
    `SELECT member_id AS id, player_id AS playerId FROM night_members
     WHERE night_id = ? ORDER BY rowid`,
  );
  const updateMember = db.prepare(
    `UPDATE night_members
     SET alias = :alias, seat = :seat, status = :status, scores = :scores, namesake = :namesake
     WHERE night_id = :nightId AND member_id = :id`,
  );
  const clearMembers = db.prepare('DELETE FROM night_members WHERE night_id = ?');
  const insertMember = db.prepare(
    `INSERT INTO night_members
     SELECT :nightId, :id, id, :alias, :seat, :status, :scores, :namesake
     FROM players WHERE id = :playerId`,
  );
  const releases = [
    'DELETE FROM nights WHERE id = ? AND finished_at IS NULL',
    'UPDATE nights SET room = NULL WHERE id = ?',
    `DELETE FROM night_members WHERE night_id = ? AND NOT (${TOOK_PART})`,
  ].map((sql) => db.prepare(sql));
  const find = db.prepare<[string], NightRow>(
    `SELECT id, code, rounds, room, stored_at AS storedAt, finished_at AS finishedAt
     FROM nights WHERE id = ?`,
  );
  const membersOf = db.prepare<[string], MemberRow>(
    `SELECT member_id AS id, player_id AS playerId, alias, namesake, seat, status, scores, avatar,
            concat_ws(' ', coalesce(alias, name), namesake) AS name
     FROM night_members JOIN players ON players.id = player_id
     WHERE night_id = ? ORDER BY night_members.rowid`,
  );
  const finished = db.prepare<[number, number], ListedNight>(
    `SELECT ${LISTED} FROM nights WHERE finished_at IS NOT NULL
     ORDER BY finished_at DESC, id DESC LIMIT ? OFFSET ?`,
  );
  const latestOf = db.prepare<[number, number], ListedNight & Pick<StoredMember, 'alias'>>(
    `SELECT ${LISTED}, alias
     FROM (SELECT rowid AS place, night_id, alias FROM night_members
           WHERE player_id = ? ORDER BY rowid DESC LIMIT ?) AS own
     JOIN nights ON id = own.night_id ORDER BY place DESC`,
  );
  const finishedBy = db.prepare<[number, number], PastNight>(
    `SELECT DISTINCT id, finished_at AS finishedAt, rounds ->> '$[0].title' AS title,
            json_array_length(rounds) AS roundCount
     FROM night_members JOIN nights ON id = night_id
     WHERE player_id = ? AND finished_at IS NOT NULL AND ${TOOK_PART}
     ORDER BY finished_at DESC LIMIT ?`,
  );
  const setAlias = db.prepare(
    'UPDATE night_members SET alias = ?, namesake = NULL WHERE night_id = ? AND member_id = ?',
  );
  const openIds = db
    .prepare<[], string>('SELECT id FROM nights WHERE room IS NOT NULL ORDER BY stored_at')
    .pluck();
  const reassign = db.prepare('UPDATE night_members SET player_id = ? WHERE player_id = ?');

  return {
    put: db.transaction(({ members, ...night }: StoredNight) => {
      upsert.run({ ...night, rounds: JSON.stringify(night.rounds) });
      // Rows are kept if their order allows, since SQLite writes no page that an update leaves as it was.
      const stored = rosterOf.all(night.id);
      const isInOrder = stored.every(
        ({ id, playerId }, index) =>
          members[index]?.id === id && members[index].playerId === playerId,
      );
      if (!isInOrder) clearMembers.run(night.id);
      for (const [index, member] of members.entries()) {
        const write = isInOrder && index < stored.length ? updateMember : insertMember;
        write.run({ ...member, nightId: night.id, scores: JSON.stringify(member.scores) });
      }
    }),
    updateRoom: (night) => void updateRoom.run(night),
    release: db.transaction((id: string) => {
      for (const step of releases) step.run(id);
    }),
    find(id) {
      const row = find.get(id);
      const members = membersOf.all(id).map((one) => ({ ...one, scores: JSON.parse(one.scores) }));
      return row && { ...row, rounds: JSON.parse(row.rounds), members };
    },
    finished: (offset, limit) => finished.all(limit, offset),
    latestOf: (playerId, limit) => latestOf.all(playerId, limit),
    finishedBy: (playerId, limit) => finishedBy.all(playerId, limit),
    setAlias: (id, memberId, alias) => void setAlias.run(alias, id, memberId),
    openIds: () => openIds.all(),
    exportFor: pagedRows<{ scores: string }>(
      db,
      {
        columns: 'night_id AS id, alias, scores',
        table: 'night_members',
        order: 'night_id, member_id',
      },
      (row) => ({ ...row, scores: JSON.parse(row.scores) }),
    ),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
