import { setImmediate as nextTurn } from 'node:timers/promises';
import { foldName } from '../../../db/portal/name-search.ts';
import type { PlayerActivity, PlayerScore } from '../../../db/portal/player-directory.ts';
import type { Player } from '../../../db/portal/players.ts';
import type { Storage } from '../../../db/storage.ts';

/** No index finds part of a name, so a search reads this many players and then lets requests in. */
export const PLAYERS_PER_TURN = 500;
const SCORES_PER_PAGE = 10;

export const PLAYER_KINDS = ['all', 'accounts', 'guests', 'banned'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

interface PlayerSearch {
  /** Part of a name or username, or a whole id. */
  text: string;
  kind: PlayerKind;
  /** Missing on the first page. */
  before: number | undefined;
}

export interface ListedPlayer extends Player, PlayerActivity {}

/** A page of a player's finished games, newest first. */
export interface PlayerHistory {
  activity: PlayerActivity;
  scores: PlayerScore[];
  hasMore: boolean;
}

/** The players as the admin sees them. */
export class PlayerDirectory {
  readonly #storage: Storage;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** The player whose id it is, and then the rest, newest first. */
  async search(search: PlayerSearch, limit: number): Promise<ListedPlayer[]> {
    const found = await this.#find(search, limit);
    return found.map((player) => ({
      ...player,
      ...this.#storage.playerDirectory.activityOf(player.id),
    }));
  }

  /** Pages count from 1. */
  historyOf(playerId: number, page: number): PlayerHistory {
    const { playerDirectory } = this.#storage;
    const activity = playerDirectory.activityOf(playerId);
    return {
      activity,
      scores: playerDirectory.scoresOf(playerId, (page - 1) * SCORES_PER_PAGE, SCORES_PER_PAGE),
      hasMore: activity.games > page * SCORES_PER_PAGE,
    };
  }

  async #find({ text, kind, before }: PlayerSearch, limit: number): Promise<Player[]> {
    const { playerDirectory, players } = this.#storage;
    const wanted = foldName(text);
    const read = kind === 'banned' ? playerDirectory.bannedPlayers : playerDirectory.players;
    const isOfKind = ({ username, bannedAt }: Player): boolean =>
      kind === 'banned' ? bannedAt !== null : kind !== (username === null ? 'accounts' : 'guests');
    const wantedId = Number(/^#?(\d+)$/.exec(wanted)?.[1] ?? 0);
    const isWanted = ({ id, name, username }: Player): boolean =>
      id !== wantedId && foldName(`${name}\0${username ?? ''}`).includes(wanted);

    const byId = before === undefined ? players.find(wantedId) : undefined;
    const found = byId && isOfKind(byId) ? [byId] : [];
    for (let below = before ?? Number.MAX_SAFE_INTEGER; ; await nextTurn()) {
      const batch = read(below, PLAYERS_PER_TURN);
      found.push(...batch.filter((player) => isOfKind(player) && isWanted(player)));
      const last = batch[PLAYERS_PER_TURN - 1];
      if (!last || found.length >= limit) return found.slice(0, limit);
      below = last.id;
    }
  }
}
