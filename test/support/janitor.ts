import { gunzipSync } from 'node:zlib';
import { TICK_MS } from '../../server/games/kit/arena-game.ts';
import { IDLE } from '../../server/games/phack-man/input.ts';
import { readState } from '../../server/games/phack-man/stored.ts';
import { phackManWire } from '../../server/games/phack-man/wire.ts';
import { packState } from '../../server/play/phack-man/run-keeper.ts';
import { enterArena } from './fighter.ts';

/** A visitor's new run of Phack Man. */
export async function beginRun(portal, visitor, fields = {}, action = '/phack-man/runs') {
  const { location: path } = await visitor.post(action, fields);
  const id = path.split('/').at(-1);

  const run = {
    id,
    path,
    stored() {
      const [{ state }] = portal.query('SELECT state FROM phack_runs WHERE id = ?', id);
      return readState(gunzipSync(state).toString());
    },
    /** Rewrites the stored state, as if it had been played to there. It must have no socket. */
    stage(change) {
      const state = run.stored();
      change(state);
      portal.query('UPDATE phack_runs SET state = ? WHERE id = ?', packState(state), id);
      return run;
    },
    async connect() {
      const janitor = await enterArena(visitor, path, phackManWire, IDLE);
      /** Lets ticks pass, a few at a time, with the same input for each. */
      janitor.play = async (ticks, input = {}) => {
        for (let left = ticks; left > 0; left -= 15) {
          await janitor.hold(input, Math.min(left, 15));
          portal.clock.advance(Math.min(left, 15) * TICK_MS);
        }
        await janitor.sync();
      };
      return janitor;
    },
  };
  return run;
}
