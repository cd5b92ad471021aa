import { botInputs, ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { createBot } from '../../../../server/games/lights-out/rules/bots/bot.ts';
import { lightsOut } from '../../../../server/games/lights-out/rules/game.ts';

/** The countdown, the longest match and the whole of sudden death. */
const LONGEST_TICKS = ticksIn(3 + 5 * 60 + 90 + 10);

export const inputsOf = (bots, state) => botInputs(bots, (seat) => lightsOut.viewFor(state, seat));

/**
 * Plays a match with every feature on. `skills` maps a seat to a skill, or to 'idle'.
 * Returns its result, which is missing if it never ended.
 */
export function playOut(
  skills,
  seed,
  {
    cabin = 'pinecone',
    mode = 'free-for-all',
    lives = 3,
    minutes = 3,
    afterTick = (_state) => {},
  } = {},
) {
  const setup = {
    cabin,
    seats: [...skills.keys()],
    mode,
    lives,
    minutes,
    counselor: true,
    powerUps: true,
  };
  return playOn(lightsOut.start(setup, seed), skills, seed, afterTick);
}

/** Hands a match to bots, wherever it has got to. */
export function playOn(state, skills, seed, afterTick) {
  const bots = new Map(
    [...skills]
      .filter(([, skill]) => skill !== 'idle')
      .map(([seat, skill]) => [seat, createBot(skill, seed * 4 + seat)]),
  );
  for (let tick = 0; tick < LONGEST_TICKS && state.phase !== 'over'; tick++) {
    lightsOut.step(state, inputsOf(bots, state));
    afterTick(state);
  }
  return lightsOut.result(state);
}

/** Whether the first wins a duel. Twelve seeds in a row take in every pair of seats. */
export function winsDuel(first, second, seed) {
  const seat = seed % 4;
  const otherSeat = (seat + 1 + (seed % 3)) % 4;
  const skills = new Map([
    [seat, first],
    [otherSeat, second],
  ]);
  return playOut(skills, seed).winners.includes(seat);
}
