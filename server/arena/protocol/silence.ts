/*
 * The arcade's one rule for silence, on every socket and clock. A lost network closes nothing, so:
 *
 * 1. A page shows that it is there by speaking. An open connection alone shows nothing.
 * 2. Either end that hears nothing treats the link as lost. The server stops whatever clock runs
 *    for that player alone. The page says so, and opens a new link.
 * 3. Time in which the server could not listen counts against nobody. So silence is counted in
 *    beats that went unanswered, and a stall of any length is one beat.
 */

/** How long one end bears with silence from the other. */
export interface Patience {
  /** How often it asks for a sign of life. */
  beatMs: number;
  /** How many beats in a row may go unanswered. */
  beats: number;
  /** After an answer, this many beats need no ping if the other end keeps talking. */
  beatsOnTrust?: number;
}

/** Then the server cuts a socket off. */
export const SERVER_PATIENCE: Patience = { beatMs: 3000, beats: 3 };

/** Then a page opens a new socket: before the server gives up, so that the seat is never empty. */
export const PAGE_PATIENCE: Patience = { beatMs: 2000, beats: 3 };

/** The same for a room's page, which is mostly idle and costs the portal something at every beat. */
export const ROOM_PATIENCE: Patience = { beatMs: 3000, beats: 2 };

/** Then a real-time game for one stops its time, and its page says why. The socket stays open. */
export const SOLO_PATIENCE: Patience = { beatMs: 250, beats: 3 };

/** Then a player among others is no longer taken to be there, should their match end just now. */
export const RIVAL_PATIENCE: Patience = { beatMs: 1000, beats: 2, beatsOnTrust: 2 };

/** How long a player who has dropped keeps their seat, in a room and in a match. */
export const DROP_GRACE_MS = 30_000;

/** After an outage, a match or a race waits this long at most for everyone to come back. */
export const RETURN_MS = 15_000;

/** A page with no socket polls on every beat. Its game pauses after the longest silence. */
export const POLLING_PATIENCE: Patience = { beatMs: 1000, beats: 4 };

/** A page without JavaScript speaks only when its player does. Its game pauses after this. */
export const SILENCE_WITHOUT_SCRIPT_MS = 60_000;

/** The longest that silence can last unnoticed, since it may begin just after a beat is answered. */
export function longestSilenceMs({ beatMs, beats }: Patience): number {
  return beatMs * (beats + 1);
}
