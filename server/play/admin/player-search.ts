import { setImmediate } from 'node:timers/promises';
import { foldName } from '../../../db/name-search.ts';
import type { Player } from '../../../db/players.ts';
import type { RosterStore } from '../../../db/roster.ts';

/** No index finds part of a name, so a search reads this many players and then lets matches tick. */
export const PLAYERS_PER_TURN = 500;

export const PLAYER_KINDS = ['all', 'accounts', 'guests', 'banned'] as const;

export interface PlayerSearch {
  /** Part of a name or username, or a whole id. */
  text: string;
  kind: (typeof PLAYER_KINDS)[number];
  before: number;
}

/** Newest first. */
export async function searchPlayers(
  roster: RosterStore,
  { text, kind, before }: PlayerSearch,
  limit: number,
): Promise<Player[]> {
  const wanted = foldName(text);
  const read = kind === 'banned' ? roster.bannedPlayers : roster.players;
  const isOfKind = ({ username }: Player): boolean =>
    kind !== (username === null ? 'accounts' : 'guests');
  const isWanted = ({ id, name, username }: Player): boolean =>
    wanted === `${id}` ||
    wanted === `#${id}` ||
    foldName(`${name}\0${username ?? ''}`).includes(wanted);

  const found: Player[] = [];
  for (let below = before; ; await setImmediate()) {
    const players = read(below, PLAYERS_PER_TURN);
    found.push(...players.filter((player) => isOfKind(player) && isWanted(player)));
    const last = players[PLAYERS_PER_TURN - 1];
    if (!last || found.length >= limit) return found.slice(0, limit);
    below = last.id;
  }
}
