import { between, fork, integer, pick, type Seed, seedRandom } from '../../../kit/random.ts';
import type { Content } from '../content/content.ts';
import type { Difficulty } from '../difficulty.ts';
import type { Game } from '../run.ts';
import type { Living, RatState } from './state.ts';

/** Sets the house's dice apart from those that hide the candy. */
const SALT = 0x5eed_ca75;

export function startLiving(content: Content, difficulty: Difficulty, seed: Seed): Living {
  const { events, difficulties } = content.gameData;
  const { rats, ratHabits, trickOrTreater } = content.npcs;
  const random = seedRandom(fork(seed, SALT));
  const timeWithin = (shares: [number, number]): number =>
    Math.round(between(random, ...shares) * difficulties[difficulty].clockSeconds) * 1000;
  const present = [...rats.values()].slice(0, ratHabits.difficulties[difficulty].count);
  const movesAtMs = ratHabits.moveSeconds * 1000;
  return {
    random,
    rats: Object.fromEntries(
      present.map(({ id, startRoom }): [string, RatState] => [
        id,
        { room: startRoom, movesAtMs, hidesUntilMs: 0, restsUntilMs: 0 },
      ]),
    ),
    clearUntilMs: {},
    unnoticedUntilMs: 0,
    flashlight: { on: false, percent: 100 },
    eyesAdjusted: false,
    gustAtMs: integer(random, ...events.wind.everySeconds) * 1000,
    powerCutAtMs: timeWithin(events.powerCut.atShareOfClock),
    power: 'on',
    knockAtMs: timeWithin(trickOrTreater.atShareOfClock),
    trickOrTreater: 'coming',
    said: {},
  };
}

export function placeFlashlight({ content, run }: Game): void {
  const { flashlight, flashlightRooms } = content.gameData.light;
  const room = pick(run.living.random, flashlightRooms);
  run.places[flashlight] = `room:${room}`;
  run.foundIn[flashlight] = room;
}
