import { type Seed, seedRandom } from '../../kit/random.ts';
import type { Content } from './content/content.ts';
import type { Difficulty } from './difficulty.ts';
import { placeFlashlight, startLiving } from './living/start.ts';
import type { Run } from './run.ts';
import { announce, record } from './transcript.ts';
import { describeRoom } from './world/describe.ts';
import { drawnList, placeItems, setLocks } from './world/placing.ts';

const PRACTICE = 'This hunt is practice, and stays off the leaderboard.';

export interface RunSetup {
  difficulty: Difficulty;
  seed: Seed;
  /** Off the boards, as when the player chose the seed. */
  practice?: boolean;
  /** No clock, which makes it practice. */
  untimed?: boolean;
  /** The seed draws the list, as in a daily challenge. */
  drawList?: boolean;
}

export function startRun(content: Content, setup: RunSetup): Run {
  const { difficulty, seed, practice = false, drawList, untimed = false } = setup;
  const { startRoom, targetItems, difficulties, opening } = content.gameData;
  const run: Run = {
    version: 2,
    difficulty,
    seed,
    random: seedRandom(seed),
    practice: practice || untimed,
    untimed,
    undo: [],
    paused: false,
    elapsedMs: 0,
    allowedMs: difficulties[difficulty].clockSeconds * 1000,
    room: startRoom,
    ratsScared: 0,
    living: startLiving(content, difficulty, seed),
    visited: [startRoom],
    places: {},
    hiddenIn: {},
    foundIn: {},
    secrets: {},
    noticed: [],
    hintsUsed: 0,
    hintSteps: {},
    eggs: [],
    opened: [],
    unlocked: [],
    list: [...targetItems],
    mostCarried: 0,
    finds: [],
    feats: [],
    memory: { it: [] },
    transcript: [],
  };
  const game = { content, run };
  placeItems(game);
  placeFlashlight(game);
  setLocks(game);
  if (drawList) run.list = drawnList(game);
  announce(game, run.practice ? `${opening}\n${PRACTICE}` : opening);
  record(game, { outcome: 'event', text: describeRoom(game) });
  return run;
}
