import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PlayerData } from '../../../db/player-data.ts';
import type { Player } from '../../../db/portal/players.ts';

const CHUNK_CHARACTERS = 32_768;

/** A player's data as JSON, read only as fast as it is taken. Requests are answered between chunks. */
export async function* exportOf(
  player: Player,
  stores: Record<string, PlayerData>,
): AsyncGenerator<string> {
  let chunk = '';
  for (const piece of piecesOf(player, stores)) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
    await nextTurn();
  }
  yield chunk;
}

function* piecesOf(player: Player, stores: Record<string, PlayerData>): Generator<string> {
  const { id, name, username, createdAt, avatar } = player;
  yield `{\n  "player": ${indented({ name, username, createdAt, avatar }, '  ')}`;
  for (const [subject, store] of Object.entries(stores)) {
    yield `,\n  "${subject}": [`;
    let comma = '';
    for (const row of store.exportFor(id)) {
      yield `${comma}\n    ${indented(row, '    ')}`;
      comma = ',';
    }
    yield comma ? '\n  ]' : ']';
  }
  yield '\n}';
}

function indented(value: unknown, margin: string): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${margin}`);
}
