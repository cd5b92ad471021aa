/** Raised whenever a message in this folder changes meaning, so that an open page knows to reload. */
export const PROTOCOL_VERSION = 1;

/** The first byte of every message. A decoder starts after it. */
export const MESSAGE = { greeting: 1, frame: 2, inputs: 3, ping: 4, pong: 5 } as const;

/** The server offers each socket a frame on every third tick: 20 a second. */
export const TICKS_PER_FRAME = 3;
