import type { Database } from 'better-sqlite3';
import { writeControl } from '../faults.ts';

interface PlacementRow {
  game: string;
  id: string;
  arena: string;
  node: string;
}

interface PlacementStore {
  all(): PlacementRow[];
  put(placement: PlacementRow): void;
  remove(arena: string): void;
}

export function placementStore(db: Database): PlacementStore {
  const { withoutSync } = writeControl(db);
  const all = db.prepare<[], PlacementRow>('SELECT game, id, arena, node FROM arena_placements');
  const put = db.prepare<PlacementRow>(
    'INSERT OR REPLACE INTO arena_placements (game, id, arena, node) VALUES (@game, @id, @arena, @node)',
  );
  const remove = db.prepare<[string]>('DELETE FROM arena_placements WHERE arena = ?');
  return {
    all: () => all.all(),
    put: (placement) => void withoutSync(() => put.run(placement)),
    remove: (arena) => void withoutSync(() => remove.run(arena)),
  };
}
