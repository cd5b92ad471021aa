import { gzipSync } from 'node:zlib';
import { botInputs } from '../../server/arena/protocol/arena-game.ts';
import { createBot } from '../../server/games/lights-out/rules/bots/bot.ts';
import { lightsOut } from '../../server/games/lights-out/rules/game.ts';
import { Recorder } from '../../server/games/lights-out/rules/replay/recorder.ts';
import { type Row, reported } from './bench.ts';

const SEEDS = [1, 2, 3];
const SETUP = {
  cabin: 'pinecone',
  mode: 'free-for-all',
  seats: [0, 1, 2, 3],
  lives: 3,
  minutes: 5,
  counselor: true,
  powerUps: true,
};

/** Four bots, whose hearts are topped up so that all of them last the five minutes. */
function record(seed: number): Buffer {
  const state = lightsOut.start(SETUP, seed);
  const bots = new Map(SETUP.seats.map((seat) => [seat, createBot('wakeful', seed * 4 + seat)]));
  const look = (seat: number) => lightsOut.viewFor(state, seat);
  const recorder = new Recorder();
  while (state.tick < state.timeoutAt) {
    lightsOut.step(state, botInputs(bots, look));
    for (const player of state.players) player.hearts = SETUP.lives;
    recorder.follow(state);
  }
  return Buffer.concat(recorder.tape);
}

export default async function replays(): Promise<Row[]> {
  const tapes = SEEDS.map(record);
  const largestKb = (all: Buffer[]): number => Math.max(...all.map(({ length }) => length)) / 1000;
  return [
    reported('The longest replay: in memory', largestKb(tapes), 'kB'),
    reported('The longest replay: stored', largestKb(tapes.map((tape) => gzipSync(tape))), 'kB'),
  ];
}
