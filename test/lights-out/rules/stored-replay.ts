import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';

/** Four players, a power-up, the Counselor and sudden death, in 1:26. Never record it again. */
export const STORED_TAPE = readFileSync(new URL('replay-v1.gz', import.meta.url));

export const storedReplay = () => new Replay(gunzipSync(STORED_TAPE));
