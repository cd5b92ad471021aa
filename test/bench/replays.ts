// What a replay costs to record and to store: npx tsx test/bench/replays.ts
import { gzipSync } from 'node:zlib';
import { botInputs } from '../../server/games/kit/arena-game.ts';
import { createBot } from '../../server/games/lights-out/bots/bot.ts';
import { lightsOut } from '../../server/games/lights-out/game.ts';
import { Recorder } from '../../server/games/lights-out/replay/recorder.ts';

const SETUP = { seats: [0, 1, 2, 3], lives: 3, minutes: 5, counselor: true, powerUps: true };

/** Four bots, whose hearts are topped up so that all of them last the five minutes. */
function measure(seed) {
  const state = lightsOut.start(SETUP, seed);
  const bots = new Map(SETUP.seats.map((seat) => [seat, createBot('wakeful', seed * 4 + seat)]));
  const look = (seat) => lightsOut.viewFor(state, seat);
  const recorder = new Recorder();
  const frameMs = [];
  while (state.tick < state.timeoutAt) {
    lightsOut.step(state, botInputs(bots, look));
    for (const player of state.players) player.hearts = SETUP.lives;
    const before = performance.now();
    if (recorder.follow(state)) frameMs.push(performance.now() - before);
  }
  const tape = Buffer.concat(recorder.tape);
  return {
    'median µs a frame': Math.round(1000 * frameMs.sort((a, b) => a - b)[frameMs.length >> 1]),
    'kB in memory': Math.round(tape.length / 1000),
    'kB stored': Math.round(gzipSync(tape).length / 1000),
  };
}

console.table([1, 2, 3, 4, 5, 6].map(measure));
