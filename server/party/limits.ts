export const EMPTY_ROOM_LIFE_MS = 120_000;
/** How much longer an empty room is kept while its match waits for a lone player. */
export const WAITING_MATCH_LIFE_MS = 60 * 60_000;
export const SCOREBOARD_MS = 30_000;

/** Players and watchers together. */
export const MAX_MEMBERS = 20;
export const MAX_ROOMS_PER_PLAYER = 5;
export const MAX_LISTED_ROOMS = 12;

export const MAX_CHAT_LINES = 50;
export const MAX_CHAT_LENGTH = 200;
