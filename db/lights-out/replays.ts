import type { Database } from 'better-sqlite3';
import { type PlayerData, pagedRows } from '../player-data.ts';

interface SeatResult {
  seat: number;
  placing: number;
  knockouts: number;
  throws: number;
  hits: number;
  pages: number;
  forfeited: boolean;
}

export interface NewSeat extends SeatResult {
  playerId: number | null;
  botName: string | null;
  botSkill: string | null;
}

export interface ReplaySeat extends SeatResult {
  /** The player's name today. Null once they have been deleted. */
  name: string | null;
  /** Only a bot has one. */
  skill: string | null;
}

export interface StoredReplay {
  id: string;
  mode: string;
  seconds: number;
  finishedAt: number;
}

export interface ReplayStore extends PlayerData {
  add(replay: StoredReplay, tape: Buffer, seats: readonly NewSeat[]): void;
  find(id: string): StoredReplay | undefined;
  /** Best first. */
  seatsOf(id: string): ReplaySeat[];
  tapeOf(id: string): Buffer | undefined;
  /**
   * Deletes all but `count`. The oldest go, but first those of the group of people that has the
   * most, while it has more than its share.
   */
  prune(count: number): void;
}

/** Of the replays that are kept, the part that any one group can count on. */
const GROUP_SHARE = 1 / 100;

type SeatRow = Omit<ReplaySeat, 'forfeited'> & { forfeited: number };

export function replayStore(db: Database): ReplayStore {
  const insert = db.prepare(
    `INSERT INTO replays (id, mode, seconds, finished_at, tape, people)
     VALUES (:id, :mode, :seconds, :finishedAt, :tape, :people)`,
  );
  const resizeGroup = db.prepare(
    `INSERT INTO replay_groups VALUES (?, ?)
     ON CONFLICT (people) DO UPDATE SET replays = replays + excluded.replays`,
  );
  const removeEmptyGroups = db.prepare('DELETE FROM replay_groups WHERE replays <= 0');
  // A player may delete themselves while their match is still being played.
  const insertSeat = db.prepare(
    `INSERT INTO replay_seats
       (replay_id, seat, player_id, bot_name, bot_skill, placing, knockouts, throws, hits, pages,
        forfeited)
     VALUES (:id, :seat, (SELECT id FROM players WHERE id = :playerId), :botName, :botSkill,
             :placing, :knockouts, :throws, :hits, :pages, :forfeited)`,
  );
  const find = db.prepare<[string], StoredReplay>(
    'SELECT id, mode, seconds, finished_at AS finishedAt FROM replays WHERE id = ?',
  );
  const seatsOf = db.prepare<[string], SeatRow>(
    `SELECT seat, coalesce(name, bot_name) AS name, bot_skill AS skill,
            placing, knockouts, throws, hits, pages, forfeited
     FROM replay_seats LEFT JOIN players ON players.id = player_id
     WHERE replay_id = ? ORDER BY placing, seat`,
  );
  const tapeOf = db.prepare<[string], Buffer>('SELECT tape FROM replays WHERE id = ?').pluck();
  const total = db.prepare<[], number>('SELECT count(*) FROM replays').pluck();
  const removeOne = db
    .prepare<[number], string>(
      `DELETE FROM replays WHERE number = coalesce(
       (SELECT min(number) FROM replays WHERE people = (
          SELECT people FROM replay_groups WHERE replays > ? ORDER BY replays DESC LIMIT 1)),
       (SELECT min(number) FROM replays)
     ) RETURNING people`,
    )
    .pluck();
  const reassign = db.prepare('UPDATE replay_seats SET player_id = ? WHERE player_id = ?');

  return {
    add(replay, tape, seats) {
      const people = seats
        .flatMap(({ playerId }) => playerId ?? [])
        .sort((a, b) => a - b)
        .join();
      insert.run({ ...replay, tape, people });
      resizeGroup.run(people, 1);
      for (const seat of seats) {
        insertSeat.run({ ...seat, id: replay.id, forfeited: Number(seat.forfeited) });
      }
    },
    find: (id) => find.get(id),
    seatsOf: (id) => seatsOf.all(id).map((row) => ({ ...row, forfeited: row.forfeited === 1 })),
    tapeOf: (id) => tapeOf.get(id),
    prune: db.transaction((count: number) => {
      for (let excess = (total.get() ?? 0) - count; excess > 0; excess--) {
        resizeGroup.run(removeOne.get(Math.ceil(count * GROUP_SHARE)), -1);
      }
      removeEmptyGroups.run();
    }),
    exportFor: pagedRows(db, {
      columns: 'replay_id AS id, seat',
      table: 'replay_seats',
      order: 'replay_id, seat',
    }),
    reassign: (from, to) => void reassign.run(to, from),
  };
}
