import type { FastifyInstance } from 'fastify';
import type { PlayerData } from '../../db/player-data.ts';
import type { Player } from '../../db/portal/players.ts';
import type { FullScore } from '../../db/portal/scores.ts';
import type { BoardKey } from '../../db/portal/standings.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Challengeable } from './challenges/challengeable.ts';
import type { DailyState } from './daily/daily.ts';
import type { Board, GameListing, PosterOffer } from './listing.ts';
import type { Unfinished } from './unfinished.ts';

/** How a score was earned, for the admin. */
export interface ScoreExplanation {
  lines: readonly { label: string; points: number }[];
  multipliers?: readonly { label: string; factor: number }[];
  /** HTML that shows what happened, such as a transcript. */
  evidence?: string;
}

/** A player's whole figure, for the top of their profile. */
export interface Portrait {
  /** A path below static/. */
  picture: string;
  description: string;
}

/** A count for the admin's overview. */
export interface AdminFigure {
  label: string;
  count: number;
  path: string;
  /** The admin has something to do about it. */
  isUrgent?: boolean;
}

/** Something that a player made or took part in, for their page in the admin. */
export interface AdminLink {
  title: string;
  detail: string;
  path: string;
}

/** A part of the admin that is plugged in, at `/admin/<id>`. */
export interface AdminTab {
  id: string;
  label: string;
  /** Paths are relative to /admin, and already guarded. */
  routes(app: FastifyInstance): Promise<void>;
  figures?(): AdminFigure[];
  linksFor?(playerId: number): AdminLink[];
}

/** All that the portal knows of a game. */
export interface PortalGame {
  listing: GameListing;
  /** They include `GET /<id>`, the game's own page, to which the portal links. */
  routes(app: FastifyInstance): Promise<void>;
  /** The stores that an export lists and a sign-in merges, by their name in the export. */
  playerData?: Record<string, PlayerData>;
  /**
   * A board that the listing leaves out, such as one for each thing that players make. The portal
   * keeps its standings, and the game shows them: it is on no tab, front page or profile.
   */
  unlistedBoard?(id: string): Board | undefined;
  /** Where a code of the game's own leads, if it is typed in place of a room's. By its form alone. */
  pathForCode?(typed: string): string | undefined;
  adminTabs?: AdminTab[];
  /** Without it, the admin sees only the total. */
  explainScore?(score: FullScore): ScoreExplanation;
  /** The place and mode of a score, where its summary does not give them. */
  settingOf?(score: FullScore): string | undefined;
  /** The player's stored runs. Rooms are the room directory's to list. */
  unfinishedFor?(playerId: number): Unfinished[];
  posterFor?(player: Player | undefined): PosterOffer;
  /** The profile shows the first that a game gives. */
  portraitOf?(player: Player | undefined): Portrait;
  /** What the player has collected, as HTML `<section>`s for their profile. */
  showcaseFor?(player: Player): string[];
  /** Only a game with a daily challenge has this. */
  dailyStateOf?(player: Player | undefined): DailyState;
  /** With this, a finished run can be sent on as a "beat my score" link. */
  challenges?: Challengeable;
  /** Stores what is in play and tells its players. The server closes when it resolves. */
  stop?(options: StopOptions): Promise<void>;
  /** Finishes any write that is under way. The database closes when it resolves. */
  close?(): Promise<void>;
}

export interface StopOptions {
  /** Whether requests are still being answered, so that a page which polls can learn of the stop. */
  withNotice: boolean;
}

export interface NightLink {
  title: string;
  path: string;
  finishedAt: number;
}

/** All that the portal knows of the rooms in which people play together. */
export interface RoomDirectory {
  /** Where the front page's form posts a room code. */
  joinPath: string;
  /** Where its other form opens a games night. */
  openPath: string;
  playerData: Record<string, PlayerData>;
  totals(): { openRooms: number; peopleInRooms: number };
  /** Everyone in a room, or whose result a room has yet to store. */
  playerIds(): Set<number>;
  roomsOf(playerId: number): Unfinished[];
  /** The latest finished nights that the player played in or hosted. */
  nightsOf(playerId: number): NightLink[];
  /** The player's latest parties, open or finished. */
  adminLinksFor(playerId: number): AdminLink[];
  /** Serves the admin's Rooms tab. Paths are relative to /admin, and already guarded. */
  adminRoutes(app: FastifyInstance): Promise<void>;
}

/** What is plugged into the portal: its games, in the order in which pages show them, and rooms. */
export class Catalogue {
  readonly #games = new Map<string, PortalGame>();
  readonly #otherTabs: AdminTab[] = [];
  #rooms: RoomDirectory | undefined;

  set rooms(directory: RoomDirectory) {
    this.#rooms = directory;
  }

  get rooms(): RoomDirectory {
    if (!this.#rooms) throw new Error('No room directory is plugged in');
    return this.#rooms;
  }

  add(game: PortalGame): void {
    const { id } = game.listing;
    if (this.#games.has(id)) throw new Error(`Two games have the id ${id}`);
    this.#games.set(id, game);
  }

  /** For one that belongs to no game. */
  addAdminTab(tab: AdminTab): void {
    this.#otherTabs.push(tab);
  }

  get games(): PortalGame[] {
    return [...this.#games.values()];
  }

  get listings(): GameListing[] {
    return this.games.map(({ listing }) => listing);
  }

  /** The game whose scores are shown when an address names none. */
  get firstGameId(): string {
    const [id] = this.#games.keys();
    if (!id) throw new Error('No game is plugged in');
    return id;
  }

  get playerData(): Record<string, PlayerData> {
    return Object.assign({}, ...[...this.games, this.rooms].map(({ playerData }) => playerData));
  }

  get adminTabs(): AdminTab[] {
    return [...this.games.flatMap(({ adminTabs }) => adminTabs ?? []), ...this.#otherTabs];
  }

  /** Under the headings that have any. */
  adminLinksFor(playerId: number): { heading: string; links: AdminLink[] }[] {
    return [
      { heading: 'Parties', links: this.rooms.adminLinksFor(playerId) },
      ...this.adminTabs.map((tab) => ({
        heading: tab.label,
        links: tab.linksFor?.(playerId) ?? [],
      })),
    ].filter(({ links }) => links.length > 0);
  }

  pathForCode(typed: string): string | undefined {
    return this.games.map((game) => game.pathForCode?.(typed)).find(Boolean);
  }

  find(id: string): PortalGame | undefined {
    return this.#games.get(id);
  }

  /** The game that an address names, or a refusal. */
  require(id: string): PortalGame {
    const game = this.find(id);
    if (!game) throw new Refusal('missing', 'The arcade has no game of that name.');
    return game;
  }

  /** Stored results may name a game or a board that is no longer listed. */
  findBoard({ game, board }: BoardKey): Board | undefined {
    const found = this.find(game);
    return found && (boardsById(found.listing).get(board) ?? found.unlistedBoard?.(board));
  }

  board(key: BoardKey): Board {
    const board = this.findBoard(key);
    if (!board) throw new Error(`${key.game} lists no board ${key.board}`);
    return board;
  }

  /** A game that is no longer listed goes by its id. */
  titleOf(gameId: string): string {
    return this.find(gameId)?.listing.title ?? gameId;
  }

  unfinishedFor(playerId: number): Unfinished[] {
    const runs = this.games.flatMap((game) => game.unfinishedFor?.(playerId) ?? []);
    return [...this.rooms.roomsOf(playerId), ...runs];
  }
}

/** The board that an address names, or a refusal. */
export function boardCalled(game: GameListing, id: string): Board {
  const board = boardsById(game).get(id);
  if (!board) throw new Refusal('missing', `${game.title} has no board of that name.`);
  return board;
}

const boardIndexes = new WeakMap<readonly Board[], Map<string, Board>>();

/** A game may have many boards, and a rebuild of standings looks one up for every entry. */
function boardsById({ boards }: GameListing): Map<string, Board> {
  const index = boardIndexes.get(boards) ?? new Map(boards.map((board) => [board.id, board]));
  boardIndexes.set(boards, index);
  return index;
}
