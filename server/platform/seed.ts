/** A number up to `MAX_SEED`, which a player may choose, or a secret key, too long to search for. */
export type Seed = number | string;

export const MAX_SEED = 2 ** 32 - 1;
/** The length of a secret key, before it is written as text. */
export const KEY_BYTES = 16;
