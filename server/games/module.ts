import type { Arenas } from '../arena/arenas.ts';
import type { Capacity } from '../arena/capacity.ts';
import type { Activity } from '../party/activity.ts';
import type { Rooms } from '../party/rooms.ts';
import type { PortalGame } from '../portal/catalogue.ts';
import type { Portal } from '../portal/portal.ts';

/** What a game is built from. */
export interface GameServices extends Portal {
  arenas: Arenas;
  capacity: Capacity;
  rooms: Rooms;
}

/** A game, as one object. */
export interface GameModule extends PortalGame {
  /** What a room can play, for a game that people play together. */
  activity?: Activity;
}

/** What the list of games holds. */
export type GameFactory = (services: GameServices) => GameModule;
