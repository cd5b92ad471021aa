import { gunzipSync } from 'node:zlib';
import { vi } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { packState } from '../../server/games/phack-man/checkpoint.ts';
import { IDLE } from '../../server/games/phack-man/rules/model/input.ts';
import { readState } from '../../server/games/phack-man/rules/stored.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { enterArena } from './fighter.ts';
import { startPortal } from './portal.ts';
import { openRoom } from './rooms.ts';

/** A portal with one visitor, who has begun a run. */
export async function newRun(fields = { seed: 7 }, options = {}) {
  const portal = await startPortal(options);
  const visitor = portal.visitor();
  return { portal, visitor, run: await beginRun(portal, visitor, fields) };
}

/** A visitor's new run of Phack Man. */
export async function beginRun(portal, visitor, fields = {}, action = '/phack-man/runs') {
  const { location: path } = await visitor.post(action, fields);
  return runAt(portal, visitor, path);
}

/** A run that the visitor already has. */
export function runAt(portal, visitor, path) {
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
      const state = { ...run.stored(), awaitsInput: false };
      change(state);
      portal.query('UPDATE phack_runs SET state = ? WHERE id = ?', packState(state), id);
      return run;
    },
    /** Resolves once the server has seen the socket go, and stored the run. */
    async drop(janitor) {
      await janitor.drop();
      await vi.waitUntil(() => run.stored().phase !== 'playing', 30_000);
    },
    giveUp: () => visitor.post(`${path}/give-up`),
    /** Gives up with this score, on this floor. */
    finish(score, floor = 1) {
      run.stage((state) => {
        state.ledgers[0].points = { industry: score };
        state.floor.number = floor;
      });
      return run.giveUp();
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

/** A party that has begun a round of co-op, and the run as each of its people has it. */
export async function newCrew(names = ['Ada', 'Ben'], options = {}) {
  const room = await openRoom(names, { game: 'phack-man', ...options });
  await room.start([]);
  const { location } = await room.people[0].get(`${room.path}/play`);
  const runs = room.people.map((person) => runAt(room.portal, person, location));
  return { ...room, runs, run: runs[0] };
}
