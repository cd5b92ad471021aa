// What a floor 8 horde costs to show and to store: npx tsx test/bench/phack-wire.ts
import { ByteWriter } from '../../server/games/kit/bytes.ts';
import { encodeFrame } from '../../server/games/kit/protocol/frame.ts';
import { viewFor } from '../../server/games/phack-man/fog.ts';
import { phackManWire } from '../../server/games/phack-man/wire.ts';
import { packState } from '../../server/play/phack-man/run-keeper.ts';
import { gatewards, lastHorde, step } from '../games/phack-man/rampage.ts';

const out = new ByteWriter(64 * 1024);

function timed(times, work) {
  const before = performance.now();
  const value = work();
  times.push(performance.now() - before);
  return value;
}

const medianUs = (times) => Math.round(1000 * times.sort((a, b) => a - b)[times.length >> 1]);

function measure(seed) {
  const state = lastHorde(seed);
  const [player, write] = [gatewards(state), phackManWire.viewWriter()];
  const [fog, wire, storing, sizes] = [[], [], [], []];
  for (let tick = 1; state.phase === 'playing'; tick++) {
    step(state, player(state));
    if (tick % 300 === 0) timed(storing, () => packState(state));
    if (tick % 3) continue;
    const view = timed(fog, () => viewFor(state));
    sizes.push(timed(wire, () => encodeFrame({ tick, lastInput: tick, view }, write, out)).length);
  }
  const [first, ...rest] = sizes;
  const seconds = rest.map((_, at) => rest.slice(at, at + 20).reduce((sum, size) => sum + size));
  return {
    'first frame, B': first,
    'busiest second, B': Math.max(...seconds),
    'fog, µs': medianUs(fog),
    'wire, µs': medianUs(wire),
    'packing, µs': medianUs(storing),
    'stored, B': packState(state).length,
  };
}

console.table([1, 2, 3, 4, 5, 6].map(measure));
