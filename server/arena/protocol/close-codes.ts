/** Why the server closed an arena's socket. */
export const CLOSE = {
  /** The player opened the arena somewhere else. Coming back would throw that window out. */
  replaced: 4000,
  /** The match has ended, or there is none to join. */
  over: 4001,
  /** The reader fell too far behind. A new socket starts from the present. */
  tooSlow: 4002,
  /** The client sent something that is not a message. */
  malformed: 4003,
  /** The server hit a fault, and this arena has ended. */
  failed: 4004,
  /** The server is shutting down, and may soon be back. */
  stopping: 4005,
  /** The server has no place for another arena just now. */
  full: 4006,
  /** The client sent far more messages than any page does. */
  tooFast: 4007,
} as const;

export type CloseReason = keyof typeof CLOSE;
