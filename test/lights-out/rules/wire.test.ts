import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ByteReader, ByteWriter } from '../../../server/arena/protocol/bytes.ts';
import { lightsOut } from '../../../server/games/lights-out/rules/game.ts';
import { lightsOutWire } from '../../../server/games/lights-out/rules/wire.ts';
import { PatchWriter, patchReader } from '../../../server/games/lights-out/rules/wire-patches.ts';
import { brawl, hurriedBrawl } from './brawl.ts';
import { connect, EVERYTHING, P1, P2, playing, STILL } from './support.ts';

const { inputBytes, readInput, writeInput } = lightsOutWire;
const FULL_HOUSE = { ...EVERYTHING, seed: 3 };

function sent(input) {
  const out = new ByteWriter(inputBytes);
  writeInput(input, out);
  return readInput(new ByteReader(out.bytes));
}

describe('an input', () => {
  test('is legal whatever its bytes, and survives being sent again', () => {
    const isLegal = (bytes) => {
      const input = readInput(new ByteReader(bytes));
      expect(Math.max(Math.abs(input.moveX), Math.abs(input.moveY))).toBeLessThanOrEqual(1);
      expect(input.aim).toSatisfy((aim) => aim >= 0 && aim < 2 * Math.PI);
      expect(sent(input)).toEqual(input);
    };
    const anyBytes = fc.uint8Array({ minLength: inputBytes, maxLength: inputBytes });
    fc.assert(fc.property(anyBytes, isLegal), {
      seed: 1,
      examples: [[Uint8Array.of(128, 128, 255, 255)]],
    });
  });

  test('does the same before and after the wire', () => {
    const input = { ...STILL, moveX: 0.337, moveY: -0.71, aim: -2.0001, sprint: true, throw: true };
    expect(playing().ticks(9, [P1, sent(input)]).state).toEqual(
      playing().ticks(9, [P1, input]).state,
    );
  });
});

describe('a frame', () => {
  test('decodes to the view that was written', () => {
    const match = playing(FULL_HOUSE);
    match.give(P1, 'speedBoost').give(P1, 'nightVision').give(P2, 'bouncingPillow');
    const receivers = [P1, P2, 'onlooker'].map((viewer) => [viewer, connect(match.state, viewer)]);
    const carried = new Set();
    const compare = (viewer, receive) => {
      const view = lightsOut.viewFor(match.state, viewer);
      for (const [field, value] of Object.entries({ ...view, ...view.me }))
        if (value) carried.add(field);
      carried.add(view.counselor?.stage);
      const flyingPillows = view.flyingPillows.map((pillow) => ({
        ...pillow,
        x: expect.closeTo(pillow.x, 1),
        y: expect.closeTo(pillow.y, 1),
      }));
      expect(receive().view).toEqual({ ...view, flyingPillows, events: expect.any(Array) });
    };
    hurriedBrawl(match, 1400, (_, tick) => {
      if (tick % 15 === 0) for (const receiver of receivers) compare(...receiver);
    });
    const rare = [
      'suddenDeath',
      'warning',
      'sweeping',
      'nightVisionTicks',
      'boostTicks',
      'bouncingPillow',
    ];
    expect([...carried]).toEqual(expect.arrayContaining(rare));
  });

  test('carries each event once, even when it is late', () => {
    const match = playing().wait(1);
    const receive = connect(match.state, P2);
    const kinds = () => receive().view.events.map(({ kind }) => kind);
    match.place(P1, 100, 280).throw(P1).wait(0.45);
    expect([kinds(), kinds()]).toEqual([['throw', 'flash'], []]);
  });

  test('is the same bytes again while nothing changes', () => {
    const match = playing().wait(1.1);
    const receive = connect(match.state, P1);
    receive();
    const before = receive().bytes;
    match.wait(0.5);
    expect(receive().bytes).toEqual(before);
  });

  test('differs from the last when the same sound comes twice', () => {
    const match = playing().wait(1).place(P1, 400, 280).place(P2, 400, 500);
    const receive = connect(match.state, P1);
    const [first, second] = [1, 2].map(() => {
      match.hold(P2, { moveY: 0.1 }, 0.4);
      return receive();
    });
    expect(second.view.events).toMatchObject([{ ...first.view.events[0], id: 2 }]);
    expect(second.bytes).not.toEqual(first.bytes);
  });

  test('carries the walls when they move, and the reader remembers them', () => {
    const { state } = playing();
    const receive = connect(state, P1);
    const furniture = state.surroundings.furniture.slice(-1);
    state.surroundings = { walls: { left: 50, top: 50, width: 1100, height: 700 }, furniture };
    const [first, second] = [receive(), receive()];
    expect(second.view.surroundings).toEqual(state.surroundings);
    expect(second.bytes.length).toBeLessThan(first.bytes.length);
  });

  test('carries power-ups only when they change, and the reader remembers them', () => {
    const { state } = playing().wait(1);
    const receive = connect(state, P1);
    receive();
    const bare = receive().bytes;
    state.powerUps = [{ kind: 'nightVision', x: 600, y: 200 }];
    const [first, second] = [receive(), receive()];
    expect([first.view.powerUps, second.view.powerUps]).toEqual([state.powerUps, state.powerUps]);
    expect(second.bytes).toEqual(bare);
    state.powerUps = [{ kind: 'extraHeart', x: 600, y: 200 }];
    expect(receive().view.powerUps).toEqual(state.powerUps);
  });

  test('carries the clock and the hearts only when they change, and the reader remembers them', () => {
    const match = playing().wait(1.1);
    const receive = connect(match.state, P1);
    const [first, second] = [receive(), receive()];
    expect(second.bytes.length).toBeLessThan(first.bytes.length);
    expect(second.view).toMatchObject({
      roster: first.view.roster,
      secondsLeft: first.view.secondsLeft,
    });
    match.state.players[1].hearts = 1;
    expect(receive().view.roster[1].hearts).toBe(1);
    match.wait(1);
    expect(receive().view.secondsLeft).toBe(first.view.secondsLeft - 1);
  });

  test('is one byte when nothing has changed, and carries only the bytes of a figure that did', () => {
    const match = playing().wait(1.1).place(P1, 400, 280, 0);
    const receive = connect(match.state, P1);
    receive();
    expect(receive().bytes).toHaveLength(1);
    match.player(P1).aim = Math.PI;
    const { bytes, view } = receive();
    expect([bytes.length, view.me.aim]).toEqual([5, Math.PI]);
  });

  test('averages under 32 bytes in a four-player brawl', () => {
    const sizes = [];
    const match = playing(FULL_HOUSE);
    const receive = connect(match.state, P1);
    brawl(match, 1800, (_, tick) => {
      if (tick % 3 === 0) sizes.push(receive().bytes.length);
    });
    expect(sizes.reduce((sum, size) => sum + size) / sizes.length).toBeLessThan(32);
  });
});

test('patches carry any bytes after any others, and say nothing of a repeat', () => {
  const carries = (values) => {
    const writer = new PatchWriter((bytes, out) => bytes.map((byte) => out.u8(byte)));
    const read = patchReader();
    let before = [];
    for (const value of values) {
      const out = new ByteWriter(512);
      const isNews = String(value) !== String(before);
      expect([writer.write(value, out), out.length > 0]).toEqual([isNews, isNews]);
      before = value;
      if (!isNews) continue;
      const whole = read(new ByteReader(out.bytes));
      expect(Array.from({ length: whole.remaining }, () => whole.u8())).toEqual(value);
    }
  };
  const bytes = fc.array(fc.constantFrom(0, 1, 255), { maxLength: 20, size: 'max' });
  fc.assert(fc.property(fc.array(bytes), carries), {
    seed: 1,
    examples: [[[[1, 2], [1, 2], [1], [1, 2], [], Array(255).fill(7)]]],
  });
});
