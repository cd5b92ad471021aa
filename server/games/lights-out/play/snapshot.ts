import { deserialize, serialize } from 'node:v8';
import type { Recorder, RecorderPosition } from '../rules/replay/recorder.ts';
import type { State } from '../rules/state.ts';
import type { SavedAttendance } from './attendance.ts';
import { CHECKPOINT_VERSION, type Checkpoint } from './contract.ts';

/** All that an arena needs to carry on, beside its setup, its orders and its tape. */
export interface Snapshot {
  state: State;
  attendance: SavedAttendance;
  recorder: RecorderPosition;
  menusOverPlay: number[];
}

/** A structured clone keeps what JSON would lose, and every later Node.js reads it. */
export function checkpointOf(snapshot: Snapshot, recorder: Recorder, from: number): Checkpoint {
  return {
    version: CHECKPOINT_VERSION,
    snapshot: serialize(snapshot),
    tape: recorder.tapeFrom(from),
    tapeStart: from,
  };
}

export function snapshotIn({ version, snapshot }: Checkpoint): Snapshot {
  if (version === CHECKPOINT_VERSION) return deserialize(snapshot);
  throw new Error(`This release cannot continue a checkpoint of version ${version}`);
}
