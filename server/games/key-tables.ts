import type { KeyTable } from './kit/key-table.ts';
import { lightsOutKeys } from './lights-out/keys.ts';
import { phackManKeys } from './phack-man/keys.ts';

/** Each of these has a section in the settings. */
export const KEY_TABLES: readonly KeyTable[] = [lightsOutKeys, phackManKeys];

export function keyTableOf(game: string | undefined): KeyTable {
  const table = KEY_TABLES.find((candidate) => candidate.game === game);
  if (!table) throw new Error(`${game} has no key table`);
  return table;
}
