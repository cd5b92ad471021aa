import { fork, type Seed, seedRandom } from '../../kit/random.ts';
import type { CostumeId } from './costumes.ts';
import { introductionOf } from './features/costume.ts';
import type { Content } from './house/content.ts';
import type { Difficulty } from './house/tuning.ts';
import type { Run } from './run.ts';
import { livingSchema } from './run.ts';
import { announce, record } from './transcript.ts';
import { describeRoom } from './world/describe.ts';
import { drawnList, placeItems, setLocks } from './world/placing.ts';
import { startingMs } from './world/time.ts';

const PRACTICE = 'This hunt is practice, and stays off the leaderboard.';

const FIRST_TRY =
  'This is your one try at a friend’s challenge. It counts unless you undo, load or restart, and stays off the leaderboard.';

/** Sets the house's own random stream apart from the one that hides things. */
const SALT = 0x5eed_ca75;

export interface RunSetup {
  difficulty: Difficulty;
  seed: Seed;
  costume?: CostumeId;
  /** Without this the costume is only worn. */
  costumeActs?: boolean;
  /** Off the boards, as when the player chose the seed. */
  practice?: boolean;
  /** Begun from another player's challenge, which makes it practice. */
  challenge?: Run['challenge'];
  /** No clock, which makes it practice. */
  untimed?: boolean;
  /** The seed draws the list, as in a daily challenge. */
  drawList?: boolean;
}

export function startRun(content: Content, setup: RunSetup): Run {
  const { difficulty, seed, practice = false, challenge, drawList, untimed = false } = setup;
  const { startRoom, list, opening } = content.house;
  const run: Run = {
    version: 2,
    difficulty,
    seed,
    random: seedRandom(seed),
    costume: setup.costume ?? 'pyjamas',
    costumeActs: setup.costumeActs ?? false,
    practice: practice || untimed || challenge !== undefined,
    ...(challenge && { challenge }),
    untimed,
    undo: [],
    paused: false,
    elapsedMs: 0,
    allowedMs: 0,
    room: startRoom,
    ratsScared: 0,
    living: livingSchema.parse({ random: seedRandom(fork(seed, SALT)), said: {} }),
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
    list: [...list],
    mostCarried: 0,
    finds: [],
    feats: [],
    memory: { it: [] },
    transcript: [],
  };
  const game = { content, run };
  run.allowedMs = startingMs(game);
  placeItems(game);
  setLocks(game);
  for (const feature of content.features) feature.start?.(game);
  if (drawList) run.list = drawnList(game);
  const terms = challenge === 'first-try' ? FIRST_TRY : PRACTICE;
  announce(game, [opening, introductionOf(game), run.practice && terms].filter(Boolean).join('\n'));
  record(game, { outcome: 'event', text: describeRoom(game) });
  return run;
}
