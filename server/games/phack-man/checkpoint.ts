import { gzipSync } from 'node:zlib';
import { achievementsSoFar } from './rules/achievements.ts';
import { writeState } from './rules/format.ts';
import { type Result, result, scoreOf } from './rules/model/score.ts';
import { shareOf } from './rules/model/share.ts';
import type { State } from './rules/model/state.ts';

/** A run as it is stored. Its arena makes these, so that the portal need not look inside a state. */
export interface RunCheckpoint {
  floor: number;
  score: number;
  state: Buffer;
  /** By seat, and as if it were not practice. */
  earned: string[][];
  outcome: Result | undefined;
}

export function packState(state: State): Buffer {
  return gzipSync(writeState(state), { level: 1 });
}

export function checkpointOf(state: State): RunCheckpoint {
  return {
    floor: state.floor.number,
    score: scoreOf(state),
    state: packState(state),
    earned: state.crew.map(({ seat }) => achievementsSoFar(shareOf(state, seat), false)),
    outcome: result(state),
  };
}
