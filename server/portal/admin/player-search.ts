import { setImmediate } from 'node:timers/promises';
import { foldName } from '../../../db/portal/name-search.ts';
import type { Player } from '../../../db/portal/players.ts';
import type { Storage } from '../../../db/storage.ts';

/** No index finds part of a name, so a search reads this many players and then lets matches tick. */
export const PLAYERS_PER_TURN = 500;

export const PLAYER_KINDS = ['all', 'accounts', 'guests', 'banned'] as const;

export interface PlayerSearch {
  /** Part of a name or username, or a whole id. */
  text: string;
  kind: (typeof PLAYER_KINDS)[number];
  /** Missing on the first page. */
  before: number | undefined;
}

/** The player whose id it is, and then the rest, newest first. */
export async function searchPlayers(
  { roster, players }: Storage,
  { text, kind, before }: PlayerSearch,
  limit: number,
): Promise<Player[]> {
  const wanted = foldName(text);
  const read = kind === 'banned' ? roster.bannedPlayers : roster.players;
  const isOfKind = ({ username, bannedAt }: Player): boolean =>
    kind === 'banned' ? bannedAt !== null : kind !== (username === null ? 'accounts' : 'guests');
  const wantedId = Number(/^#?(\d+)$/.exec(wanted)?.[1] ?? 0);
  const isWanted = ({ id, name, username }: Player): boolean =>
    id !== wantedId && foldName(`${name}\0${username ?? ''}`).includes(wanted);

  const byId = before === undefined ? players.find(wantedId) : undefined;
  const found = byId && isOfKind(byId) ? [byId] : [];
  for (let below = before ?? Number.MAX_SAFE_INTEGER; ; await setImmediate()) {
    const batch = read(below, PLAYERS_PER_TURN);
    found.push(...batch.filter((player) => isOfKind(player) && isWanted(player)));
    const last = batch[PLAYERS_PER_TURN - 1];
    if (!last || found.length >= limit) return found.slice(0, limit);
    below = last.id;
  }
}
