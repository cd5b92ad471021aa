import { phackRunStore } from '../../../db/phack-man/runs.ts';
import { packState } from '../../../server/games/phack-man/checkpoint.ts';
import { runPath } from '../../../server/games/phack-man/listing.ts';
import { EDITION } from '../../../server/games/phack-man/rules/edition.ts';
import { scoreOf } from '../../../server/games/phack-man/rules/model/score.ts';
import type { State } from '../../../server/games/phack-man/rules/model/state.ts';
import { openDataFolder } from '../../../server/main/data-folder.ts';
import { systemClock } from '../../../server/platform/clock.ts';
import { randomToken } from '../../../server/platform/random.ts';
import { Players } from '../../../server/portal/players/players.ts';
import { fortifiedLastFloor } from '../../phack-man/rules/autoplayer/horde.ts';

/** Each takes the autoplayer a second or so to fortify, so runs share them. */
const SEEDS = [0, 1, 2];

export interface StagedRun {
  path: string;
  cookie: string;
  state: State;
}

/** Stores a run for each of that many guests, at the moment of the last floor's lift. */
export function stageRuns(dataDir: string, count: number): StagedRun[] {
  const states = SEEDS.map(fortifiedLastFloor);
  const storage = openDataFolder(dataDir);
  const players = new Players(storage, systemClock);
  const runs = Array.from({ length: count }, (_, index) => {
    const state = states[index % states.length];
    const [id, playerId] = [randomToken(), players.addGuest().id];
    storage.open(phackRunStore).add(
      {
        id,
        practice: 0,
        daily: null,
        edition: EDITION,
        floor: state.floor.number,
        score: scoreOf(state),
        storedAt: systemClock.now(),
        state: packState(state),
      },
      [playerId],
    );
    return { path: runPath(id), cookie: `curfew_player=${players.openSession(playerId)}`, state };
  });
  storage.close();
  return runs;
}
