import type { Database } from 'better-sqlite3';
import type { PlayerData } from '../player-data.ts';

interface HauledCard {
  id: string;
  isNew: boolean;
}

/** Each player's album of trading cards. A caller that changes one holds the transaction. */
export interface HuntCardStore extends PlayerData {
  /** How many the player has of each card that they have at all. */
  copiesOf(playerId: number): Map<string, number>;
  /** Adds a hunt's cards to an album, unless that hunt's have been added before. */
  addHaul(playerId: number, runId: string, cards: readonly string[]): void;
  haulOf(runId: string): HauledCard[];
  /** Throws unless the giver has a spare. */
  handOver(card: string, fromPlayerId: number, toPlayerId: number): void;
}

export function huntCardStore(db: Database): HuntCardStore {
  const list = db.prepare<[number], { card: string; copies: number }>(
    'SELECT card, copies FROM hunt_cards WHERE player_id = ? ORDER BY card',
  );
  const addUp = 'ON CONFLICT DO UPDATE SET copies = copies + excluded.copies';
  const add = db
    .prepare<[number, string], number>(
      `INSERT INTO hunt_cards VALUES (?, ?, 1) ${addUp} RETURNING copies`,
    )
    .pluck();
  const takeSpare = db.prepare(
    'UPDATE hunt_cards SET copies = copies - 1 WHERE player_id = ? AND card = ? AND copies > 1',
  );
  const copy = db.prepare(
    `INSERT INTO hunt_cards SELECT ?, card, copies FROM hunt_cards WHERE player_id = ? ${addUp}`,
  );
  const remove = db.prepare('DELETE FROM hunt_cards WHERE player_id = ?');
  const insertHaul = db.prepare('INSERT INTO hunt_hauls VALUES (?, ?)');
  const haul = db
    .prepare<[string], string>('SELECT cards FROM hunt_hauls WHERE run_id = ?')
    .pluck();

  return {
    copiesOf: (playerId) => new Map(list.all(playerId).map(({ card, copies }) => [card, copies])),
    addHaul(playerId, runId, cards) {
      if (cards.length === 0 || haul.get(runId)) return;
      const hauled = cards.map((id): HauledCard => ({ id, isNew: add.get(playerId, id) === 1 }));
      insertHaul.run(runId, JSON.stringify(hauled));
    },
    haulOf: (runId) => JSON.parse(haul.get(runId) ?? '[]'),
    handOver(card, from, to) {
      if (takeSpare.run(from, card).changes === 0) throw new RangeError(`No spare ${card}`);
      add.get(to, card);
    },
    exportFor: (playerId) => list.all(playerId),
    reassign(from, to) {
      copy.run(to, from);
      remove.run(from);
    },
  };
}
