import { lightsOutKeys } from '../games/lights-out/rules/keys.ts';
import { phackManKeys } from '../games/phack-man/rules/keys.ts';
import type { KeyTable } from './key-table.ts';

/** Each of these has a section in the settings. */
export const KEY_TABLES: readonly KeyTable[] = [lightsOutKeys, phackManKeys];

export function keyTableOf(game: string | undefined): KeyTable {
  const table = KEY_TABLES.find((candidate) => candidate.game === game);
  if (!table) throw new Error(`${game} has no key table`);
  return table;
}
