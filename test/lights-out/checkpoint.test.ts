import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTape } from '../../server/games/kit/tape.ts';
import { openArena } from '../../server/games/lights-out/arena.ts';
import { Checkpoints } from '../../server/games/lights-out/play/checkpoints.ts';
import { CHECKPOINT_VERSION } from '../../server/games/lights-out/play/contract.ts';
import { checkpointOf, snapshotIn } from '../../server/games/lights-out/play/snapshot.ts';
import { CABIN_IDS } from '../../server/games/lights-out/rules/cabins/index.ts';
import { endAsItStands } from '../../server/games/lights-out/rules/match.ts';
import { MODE_IDS } from '../../server/games/lights-out/rules/modes.ts';
import { COLUMNS, REPLAY_VERSION } from '../../server/games/lights-out/rules/replay/format.ts';
import { Recorder } from '../../server/games/lights-out/rules/replay/recorder.ts';
import { openDataFolder } from '../../server/main/data-folder.ts';
import { manualClock } from '../support/clock.ts';
import { scratchFolder } from '../support/portal.ts';
import { sweep } from '../support/sweep.ts';
import { anySetup, hurriedBrawl } from './rules/brawl.ts';
import { EVERYTHING, Match } from './rules/support.ts';

test('a match that is restored again and again plays on, and is taped, as if it never had been', () => {
  const anyMode = fc.constantFrom(...MODE_IDS);
  const anyGap = fc.integer({ min: 20, max: 400 });
  const anySeed = fc.oneof(fc.nat(), fc.uuid());
  const property = fc.property(anySetup, anyMode, anySeed, anyGap, (setup, mode, seed, gap) => {
    function play(isRestored) {
      const match = new Match({ ...setup, ...(mode === 'teams' && EVERYTHING), mode, seed });
      let recorder = new Recorder();
      hurriedBrawl(match, 1500, (_, tick) => {
        recorder.follow(match.state);
        if (!isRestored || tick % gap !== 0) return;
        const snapshot = { state: match.state, recorder: recorder.position };
        const checkpoint = checkpointOf(snapshot, recorder, 0);
        const restored = snapshotIn(checkpoint);
        expect(restored).toStrictEqual(snapshot);
        Object.assign(match.state, restored.state);
        recorder = new Recorder(restored.recorder, checkpoint.tape);
      });
      return { state: match.state, tape: Buffer.from(recorder.tapeFrom(0)).toString('hex') };
    }
    expect(play(true)).toStrictEqual(play(false));
  });
  fc.assert(property, { seed: 1, numRuns: sweep(60, 4).length });
});

/** Every path to a value in it, with that value's type. */
function pathsIn(value, path, paths) {
  if (typeof value !== 'object') paths.add(`${path}: ${typeof value}`);
  else if (Array.isArray(value)) for (const item of value) pathsIn(item, `${path}[]`, paths);
  else for (const [key, item] of Object.entries(value)) pathsIn(item, `${path}.${key}`, paths);
}

function arenasSnapshot() {
  const settings = { cabin: 'pinecone', mode: 'free-for-all', lives: 3, minutes: 3 };
  const orders = { departures: [], isHeld: false, isCutShort: false };
  const context = { clock: manualClock(), ticker: { remove() {} }, sendStatus() {} };
  const arena = openArena({ settings, humanSeats: [0, 1], bots: [], orders }, context);
  return snapshotIn(arena.close('stopping'));
}

test('the version of checkpoints goes with their shape', () => {
  const paths = new Set();
  const snapshot = arenasSnapshot();
  pathsIn(snapshot, '', paths);
  for (const key of Object.keys(snapshot.attendance)) paths.add(`.attendance.${key}`);
  for (const key of Object.keys(snapshot)) paths.add(`.${key}`);
  for (const [seed, cabin] of CABIN_IDS.entries()) {
    const mode = MODE_IDS[seed % MODE_IDS.length];
    const match = new Match({ ...EVERYTHING, cabin, mode, seed: `key ${seed}` });
    hurriedBrawl(match, 1400, ({ state }, tick) => {
      if (tick % 5 === 0 || state.pause) pathsIn(state, '.state', paths);
    });
    endAsItStands(match.state);
    pathsIn(match.result, '.result', paths);
  }
  const shape = [[...paths].sort(), CABIN_IDS, REPLAY_VERSION, COLUMNS];
  const digest = createHash('sha256').update(JSON.stringify(shape)).digest('hex').slice(0, 12);

  // If the shape has changed, raise CHECKPOINT_VERSION and add a line. Never edit one.
  const shapes = {
    1: '9f6c2a09f9a9',
  };
  expect(digest).toBe(shapes[CHECKPOINT_VERSION]);
});

test('a gap in the tape keeps the newest state, and a tape that can be read and mended', () => {
  const storage = openDataFolder(scratchFolder());
  const backlog = { isClear: true, register: () => ({ waiting() {} }) };
  const checkpoints = new Checkpoints({ storage, backlog, clock: manualClock() });
  const match = new Match();
  const recorder = new Recorder();
  function playOn(from = recorder.tapeLength) {
    for (let tick = 0; tick < 60; tick++) recorder.follow(match.tick().state);
    return checkpointOf({ state: match.state }, recorder, from);
  }
  function kept() {
    const { checkpoint } = checkpoints.load('match');
    return [snapshotIn(checkpoint).state.tick, readTape(checkpoint.tape).moments.length];
  }

  const first = playOn(0);
  checkpoints.add('match', first, 'durable');
  playOn();
  checkpoints.add('match', playOn(), 'routine');
  expect(kept()).toEqual([180, 15]);
  checkpoints.add('match', playOn(0), 'durable');
  checkpoints.add('match', first, 'durable');
  expect(kept()).toEqual([240, 60]);
  storage.close();
});
