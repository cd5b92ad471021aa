import fc from 'fast-check';
import { angleTo } from '../../../server/games/kit/geometry.ts';
import { between, chance, pick } from '../../../server/games/kit/random.ts';
import { CABIN_IDS } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { forfeit, pause, resume } from '../../../server/games/lights-out/rules/match.ts';

export const anySetup = fc.record({
  cabin: fc.constantFrom(...CABIN_IDS),
  seats: fc.subarray([0, 1, 2, 3], { minLength: 2 }),
  lives: fc.integer({ min: 1, max: 4 }),
  seed: fc.nat(),
  counselor: fc.constant(true),
  powerUps: fc.constant(true),
});

/** Plays restless, half-aimed players with uneven connections, calling back after every tick. */
export function brawl(match, ticks, afterTick) {
  const seats = match.state.players.map(({ seat }) => seat);
  const random = structuredClone(match.state.random);
  const plans = new Map();

  function inputFor(seat) {
    if (!plans.has(seat) || chance(random, 0.04)) {
      const rival = pick(
        random,
        seats.filter((other) => other !== seat),
      );
      const { loosePillows, powerUps } = match.state;
      const goal = pick(random, [match.player(rival), ...loosePillows.slice(0, 1), ...powerUps]);
      const way = angleTo(match.player(seat), goal) + between(random, -1, 1);
      plans.set(seat, {
        rival,
        way,
        tilt: pick(random, [0, 0.5, 1, 1, 1]),
        sprint: chance(random, 0.5),
      });
    }
    const { rival, way, tilt, sprint } = plans.get(seat);
    return {
      moveX: Math.cos(way) * tilt,
      moveY: Math.sin(way) * tilt,
      sprint,
      aim: angleTo(match.player(seat), match.player(rival)) + between(random, -0.8, 0.8),
      throw: chance(random, 0.02),
      toggleLight: chance(random, 0.015),
    };
  }

  for (let tick = 0; tick < ticks && !match.result; tick++) {
    const someone = pick(random, seats);
    if (chance(random, 0.002)) pause(match.state, someone);
    if (chance(random, 0.2)) resume(match.state, someone);
    if (chance(random, 0.0002)) forfeit(match.state, someone);
    const senders = seats.flatMap((seat) => Array(pick(random, [0, 1, 1, 1, 2])).fill(seat));
    match.tick(...senders.map((seat) => [seat, inputFor(seat)]));
    afterTick(match, tick);
  }
  return match;
}

/** A brawl with short waits and an early tie, so that half a minute has a bit of everything. */
export function hurriedBrawl(match, ticks, afterTick) {
  return brawl(match, ticks, ({ state }, tick) => {
    afterTick(match, tick);
    if (state.phase !== 'playing' || state.suddenDeathAt) return;
    state.powerUpDueAt = Math.min(state.powerUpDueAt, state.tick + 60);
    state.counselorDueAt = Math.min(state.counselorDueAt, state.tick + 480);
    if (state.tick % 400 === 0) for (const { rest } of state.players) rest.ticks = 470;
    if (state.tick < 1300) return;
    for (const player of state.players.filter(({ out }) => !out).slice(-3)) player.hearts = 5;
    state.timeoutAt = state.tick + 1;
  });
}
