import { pick, seedRandom } from '../kit/random.ts';
import type { Content } from './content/content.ts';
import type { Difficulty } from './difficulty.ts';
import type { Game, Run } from './run.ts';
import { announce, record } from './transcript.ts';
import { describeRoom } from './world/describe.ts';

export interface RunSetup {
  difficulty: Difficulty;
  seed: number;
  /** Off the boards, as when the player chose the seed. */
  practice?: boolean;
  /** No clock, which makes it practice. */
  untimed?: boolean;
  /** The seed draws the list, as in a daily challenge. */
  drawList?: boolean;
}

export function startRun(content: Content, setup: RunSetup): Run {
  const { difficulty, seed, practice = false, untimed = false } = setup;
  const { startRoom, targetItems, difficulties, opening } = content.gameData;
  const run: Run = {
    version: 1,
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
    visited: [startRoom],
    places: {},
    hiddenIn: {},
    foundIn: {},
    hintsUsed: 0,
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
  announce(game, opening);
  record(game, { outcome: 'event', ...describeRoom(game) });
  return run;
}

function placeItems({ content, run }: Game): void {
  for (const { id, start } of content.items.values()) {
    if (!Array.isArray(start)) {
      run.places[id] = start;
      continue;
    }
    const unused = start.filter((spot) => !Object.values(run.hiddenIn).includes(spot));
    const spot = pick(run.random, unused.length > 0 ? unused : start);
    run.hiddenIn[id] = spot;
    run.places[id] = `container:${spot}`;
  }
  for (const [id, place] of Object.entries(run.places)) {
    const spot = place.slice(place.indexOf(':') + 1);
    run.foundIn[id] = content.containers.get(spot)?.room ?? spot;
  }
}
