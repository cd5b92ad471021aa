import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ByteReader, ByteWriter } from '../../../server/arena/protocol/bytes.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { DIRECTIONS, tilesUnder } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { emit } from '../../../server/games/phack-man/rules/model/events.ts';
import { IDLE } from '../../../server/games/phack-man/rules/model/input.ts';
import { wholeSeconds } from '../../../server/games/phack-man/rules/model/score.ts';
import { passGate } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { viewFor } from '../../../server/games/phack-man/rules/systems/fog.ts';
import { infect } from '../../../server/games/phack-man/rules/systems/ground.ts';
import { nextFloor } from '../../../server/games/phack-man/rules/systems/phases.ts';
import { DRONE_KINDS, GADGET_KINDS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { statsOf, UPGRADES } from '../../../server/games/phack-man/rules/tables/upgrades.ts';
import { phackManWire } from '../../../server/games/phack-man/rules/wire/codec.ts';
import { sweep } from '../../support/sweep.ts';
import { gatewards, lastHorde, recklessCrew, richFloor, step } from './rampage.ts';
import { emptyFloor } from './support.ts';

const out = new ByteWriter(64 * 1024);

/** Both ends of one socket. As on a real one, a frame that repeats the last is not delivered. */
function openSocket(seat = 0) {
  const [write, read] = [phackManWire.viewWriter(), phackManWire.viewReader()];
  let last = Buffer.alloc(0);
  let view = null;
  return (state) => {
    write(viewFor(state, seat), out.reset());
    if (last.equals(out.bytes)) return { view, size: 0 };
    last = Buffer.from(out.bytes);
    const bytes = new ByteReader(last);
    view = read(bytes);
    expect(bytes.remaining).toBe(0);
    return { view, size: last.length };
  };
}

/** Where two values differ by more than the wire's rounding. */
function differences(sent, got, path = '') {
  if (typeof sent === 'number') {
    const slack = /battery|gadgets.*health/.test(path) ? 1 : /energy/.test(path) ? 0.11 : 0.03;
    return Math.abs(sent - got) < slack ? [] : [path];
  }
  if (typeof sent !== 'object' || typeof got !== 'object') return sent === got ? [] : [path];
  return Object.keys({ ...sent, ...got }).flatMap((key) =>
    differences(sent[key], got[key], `${path}.${key}`),
  );
}

function comparable({ chart, events, ...view }) {
  for (const list of ['nodes', 'nests', 'gadgets', 'aliens', 'shots', 'pings', 'hazards']) {
    view[list] = view[list].toSorted((a, b) => a.id - b.id);
  }
  return { ...view, chart: `${chart.width} ${chart.height} ${chart.tiles.join('')}` };
}

describe('views', () => {
  test('carry the whole seconds of energy that the gate would score', () => {
    const [state, send] = [richFloor(0, 1), openSocket()];
    for (let ticks = 1; ticks <= 1200; ticks++) {
      state.floor.crucible.energyTicks = ticks;
      expect(Math.floor(send(state).view.crucible.energySeconds)).toBe(wholeSeconds(ticks));
    }
  });

  test.each(sweep(21))('arrive whole through reckless run %i, and its next floor', (seed) => {
    const seat = seed % 4;
    const state = richFloor(seed, 7 - (seed % 7), seat + 1);
    const [send, play] = [openSocket(seat), recklessCrew(seed, seat + 1)];
    let lastEventId = 0;
    for (let frame = 0; frame < 300; frame++) {
      if (frame === 200) passGate(state);
      if (frame === 202) nextFloor(state);
      for (let tick = 0; tick < 3; tick++) play(state);
      const sent = viewFor(state, seat);
      const { view } = send(state);
      expect(differences(comparable(sent), comparable(view))).toEqual([]);
      expect({ ...view.me, battery: 0, revived: 0 }).toEqual({
        ...sent.me,
        battery: 0,
        revived: 0,
      });

      const fresh = sent.events.filter(({ id }) => id > lastEventId);
      lastEventId = fresh.at(-1)?.id ?? lastEventId;
      const unnumbered = (events) => events.map(({ id, ...event }) => event);
      expect(differences(unnumbered(fresh), unnumbered(view.events))).toEqual([]);
    }
  });

  test('carry each janitor’s drones, oldest first, with all the barriers that they can hold', () => {
    const [state, send] = [richFloor(0, 1, 2), openSocket()];
    const { barrierDroneCapacity } = UPGRADES;
    const most = statsOf('barrierDrone', { barrierDroneCapacity: barrierDroneCapacity.levels });
    const drone = fc.record({
      kind: fc.constantFrom(...DRONE_KINDS),
      barriers: fc.nat(most.barriers),
    });
    const escort = fc.array(drone, { maxLength: most.limit });
    fc.assert(
      fc.property(escort, escort, (mine, theirs) => {
        state.crew[0].drones = mine;
        state.crew[1].drones = theirs;
        expect(send(state).view).toMatchObject({ drones: mine, mates: [{ drones: theirs }] });
      }),
      { seed: 1 },
    );
  });

  test('a changed tile costs a few bytes, and an unchanged view none', () => {
    const { state } = emptyFloor().ticks(1);
    const send = openSocket();
    send(state);
    send(state);
    expect(send(state).size).toBe(0);
    infect(state, tilesUnder(state.floor.terrain, { x: 36, y: 32 })[0]);
    expect(send(state).size).toBeLessThan(10);
  });

  test('the same news twice running is delivered twice', () => {
    const { state } = emptyFloor();
    const send = openSocket();
    send(state);
    const ids = [1, 2, 3].flatMap(() => {
      emit(state, { kind: 'refused' });
      return send(state).view.events.map(({ id }) => id);
    });
    expect(ids).toEqual([1, 2, 3]);
  });

  test('no second of a floor 8 horde, against four janitors and a full defence, takes 6 KB', () => {
    const state = lastHorde(1, 4);
    const [send, player] = [openSocket(), gatewards(state)];
    const ENVELOPE_BYTES = 11;
    let mostAliens = 0;
    expect(state.floor.gadgets.length).toBeGreaterThan(10);
    send(state);
    for (let second = 0; second < 40 && state.phase === 'playing'; second++) {
      let size = 0;
      for (let tick = 1; tick <= 60; tick++) {
        const inputs = state.crew.map((janitor) => ({
          seat: janitor.seat,
          // Escorts keep to the carrier's pace.
          input: {
            ...IDLE,
            shoot: true,
            ...((janitor.carrying || tick % 2) && player({ crew: [janitor] })),
          },
        }));
        phackMan.step(state, inputs);
        if (tick % 3 === 0) size += ENVELOPE_BYTES + send(state).size;
      }
      mostAliens = Math.max(mostAliens, state.floor.aliens.length);
      expect(size).toBeLessThan(6000);
    }
    expect(mostAliens).toBeGreaterThan(20);
  });
});

describe('inputs', () => {
  const direction = fc.constantFrom(...DIRECTIONS);
  const gadget = fc.constantFrom(...GADGET_KINDS);
  const at = fc.record({ x: fc.nat(255), y: fc.nat(255) });
  const kind = (...kinds) => fc.constantFrom(...kinds);
  const anyInput = fc.record({
    steer: fc.option(direction, { nil: undefined }),
    shoot: fc.boolean(),
    secure: fc.boolean(),
    order: fc.oneof(
      fc.constant(undefined),
      fc.record({ kind: kind('use', 'resume', 'handOver') }),
      fc.record({ kind: kind('select'), gadget }),
      fc.record({ kind: kind('repair', 'sell', 'ping'), at }),
      fc.record({ kind: kind('place'), gadget, at, facing: direction }),
    ),
  });

  function crossed(input) {
    phackManWire.writeInput(input, out.reset());
    expect(out.bytes).toHaveLength(phackManWire.inputBytes);
    return phackManWire.readInput(new ByteReader(out.bytes));
  }

  test('arrive as they were', () => {
    fc.assert(
      fc.property(anyInput, (input) => void expect(crossed(input)).toEqual(input)),
      { seed: 1 },
    );
  });

  test('any bytes are an input that the rules can take', () => {
    const states = [richFloor(1, 3), richFloor(1, 3, 2)];
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 4, maxLength: 4 }), (bytes) => {
        const input = phackManWire.readInput(new ByteReader(bytes));
        expect(crossed(input)).toEqual(input);
        for (const state of states) step(state, input);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test('a varint carries any 32-bit integer, and a small one in a byte', () => {
  fc.assert(
    fc.property(
      fc.integer(),
      (value) => new ByteReader(out.reset().varint(value).bytes).varint() === value,
    ),
    { seed: 1 },
  );
  expect([-65, -64, 63, 64].map((value) => out.reset().varint(value).bytes.length)).toEqual([
    2, 1, 1, 2,
  ]);
});
