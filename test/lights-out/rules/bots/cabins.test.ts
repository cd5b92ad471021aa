import { expect, test } from 'vitest';
import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { angleTo, distance } from '../../../../server/games/kit/geometry.ts';
import { between, seedRandom } from '../../../../server/games/kit/random.ts';
import { createBot } from '../../../../server/games/lights-out/rules/bots/bot.ts';
import { perceive } from '../../../../server/games/lights-out/rules/bots/perception.ts';
import { routeTo } from '../../../../server/games/lights-out/rules/bots/routes.ts';
import { newBotState } from '../../../../server/games/lights-out/rules/bots/state.ts';
import { nearestFreeSpot } from '../../../../server/games/lights-out/rules/bots/steering.ts';
import { TRAITS } from '../../../../server/games/lights-out/rules/bots/traits.ts';
import { CABIN_IDS } from '../../../../server/games/lights-out/rules/cabins/index.ts';
import { lightsOut } from '../../../../server/games/lights-out/rules/game.ts';
import { sweep } from '../../../support/sweep.ts';
import { P1, P2, playing } from '../support.ts';
import { inputsOf } from './support.ts';

/** Walks P1 to a goal as a bot steers, ten times a second. Says whether it arrived. */
function walks(match, goal, isCreeping) {
  const me = match.player(P1);
  for (let look = 0; look < 150 && distance(me, goal) > 12; look++) {
    const way = angleTo(me, routeTo(goal, me, lightsOut.viewFor(match.state, P1), isCreeping).next);
    match.ticks(6, [P1, { moveX: Math.cos(way), moveY: Math.sin(way) }]);
  }
  return distance(me, goal) <= 12;
}

test.for(CABIN_IDS)('a bot finds its way from anywhere to anywhere in %s', (cabin) => {
  for (const seed of sweep(300)) {
    const match = playing({ cabin });
    const random = seedRandom(seed);
    const anywhere = () => ({ x: between(random, 0, 1200), y: between(random, 0, 800) });
    const [from, goal] = [0, 1].map(() => nearestFreeSpot(anywhere(), match.state.surroundings));
    expect(walks(match.place(P1, from.x, from.y), goal, seed % 2 === 0), `seed ${seed}`).toBe(true);
  }
});

test.for([
  { cabin: 'boathouse', noise: 'creak', from: [300, 280], goal: { x: 300, y: 520 } },
  { cabin: 'mess-hall', noise: 'door', from: [200, 160], goal: { x: 360, y: 160 } },
])('in $cabin, a bot hurries past a $noise and creeps round it', ({ cabin, noise, from, goal }) => {
  const isHeard = (isCreeping) => {
    const match = playing({ cabin }).place(P1, ...from);
    expect(walks(match, goal, isCreeping)).toBe(true);
    return match.timesOf(noise).length > 0;
  };
  expect([isHeard(false), isHeard(true)]).toEqual([true, false]);
});

test.for([
  { cabin: 'boathouse', from: [297, 400], heard: { x: 300, y: 400 } },
  { cabin: 'mess-hall', from: [280, 130], heard: { x: 300, y: 160 } },
])('in $cabin, a bot goes to see who made a noise', ({ cabin, from, heard }) => {
  const match = playing({ cabin }).place(P2, ...from);
  const bot = newBotState(TRAITS.sleepy, 1);
  perceive(bot, match.tick([P2, { moveX: 1 }]).seenBy(P1));
  expect(bot.memory.searchTarget).toEqual(heard);
});

test('thunder sends a sharp bot out from under a window, unless its light is on anyway', () => {
  const seen = { dark: 0, unseen: 0 };
  for (const seed of sweep(100, 20)) {
    const match = playing({ cabin: 'lookout', seed });
    const bots = new Map([[P1, createBot('nocturnal', seed)]]);
    match.state.lightningAt = match.state.tick + ticksIn(1.25);
    match.place(P1, 600, 720);
    while (match.timesOf('lightning').length === 0) {
      match.tick(...inputsOf(bots, match.state).map(({ seat, input }) => [seat, input]));
    }
    if (match.player(P1).light !== 'off') continue;
    seen.dark += 1;
    if (match.seatsSeenBy(P2).length === 0) seen.unseen += 1;
  }
  expect(seen.dark).toBeGreaterThan(5);
  expect(seen.unseen).toBe(seen.dark);
});
