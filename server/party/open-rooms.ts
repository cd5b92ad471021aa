import type { Camper } from './bot-campers.ts';
import { MAX_LISTED_ROOMS, MAX_MEMBERS } from './limits.ts';
import { SEATS } from './members.ts';
import type { Room } from './room.ts';
import type { RoomSettings } from './settings.ts';

/** A room as the game's page shows it to a stranger. */
export interface OpenRoom {
  code: string;
  hostName: string;
  bunks: (Camper | undefined)[];
  /** A bot's bunk counts, since it makes way. */
  freeBunks: number;
  isPlaying: boolean;
  settings: RoomSettings;
}

/** The listed rooms that would let this player in: those with a bunk to take now, then by age. */
export function openRooms(rooms: readonly Room[], playerId: number | undefined): OpenRoom[] {
  const mustWait = ({ isPlaying, members }: Room): number =>
    Number(isPlaying || members.freeSeat === undefined);
  return rooms
    .filter((room) => room.settings.listed && welcomes(room, playerId))
    .sort((a, b) => mustWait(a) - mustWait(b))
    .slice(0, MAX_LISTED_ROOMS)
    .map(describe);
}

function welcomes({ members, presence }: Room, playerId: number | undefined): boolean {
  if (playerId !== undefined && members.isBarred(playerId)) return false;
  if (members.find(playerId) || members.all.length >= MAX_MEMBERS) return false;
  return members.seated.some((member) => !presence.isAway(member));
}

function describe({ code, members, isPlaying, settings }: Room): OpenRoom {
  const { campers, host, seated } = members;
  return {
    code,
    hostName: host?.name ?? '',
    bunks: SEATS.map((seat) => campers.find((camper) => camper.seat === seat)),
    freeBunks: SEATS.length - seated.length,
    isPlaying,
    settings,
  };
}
