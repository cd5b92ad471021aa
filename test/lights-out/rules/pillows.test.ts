import { describe, expect, test } from 'vitest';
import { turnBetween } from '../../../server/games/kit/geometry.ts';
import { EAST, gapsBetween, NORTH, P1, P2, playing, SOUTH, WEST } from './support.ts';

const strays = (match) => match.state.loosePillows.filter(({ respawns }) => !respawns);
const litAt = (x, y, aim) => playing().place(P1, x, y, aim).toggleLight(P1);

describe('throwing', () => {
  test('a player starts with one pillow', () => {
    const match = litAt(100, 280, EAST).hold(P1, { throw: true }, 2);
    expect(match.timesOf('throw')).toHaveLength(1);
  });

  test('a lit throw flies true, at 500 px a second', () => {
    const [pillow] = litAt(100, 280, EAST).throw(P1).ticks(59).state.flyingPillows;
    expect(pillow.x).toBeCloseTo(600);
    expect(pillow.y).toBe(280);
  });

  test('a throw in the dark strays up to 15° either way', () => {
    const degrees = Array.from({ length: 200 }, (_, seed) => {
      const [pillow] = playing({ seed }).place(P1, 100, 280).throw(P1).state.flyingPillows;
      return (turnBetween(EAST, pillow.heading) * 180) / Math.PI;
    });
    expect(Math.min(...degrees)).toBeCloseTo(-15, 0);
    expect(Math.max(...degrees)).toBeCloseTo(15, 0);
  });

  test('throws are 500 ms apart, however many inputs arrive', () => {
    const match = litAt(100, 280, EAST);
    for (let tick = 0; tick < 70; tick++) {
      match.arm(P1);
      match.tick([P1, { throw: true }], [P1, { throw: true }]);
    }
    expect(gapsBetween(match.timesOf('throw'))).toEqual([30, 30]);
  });

  test.each([
    ['after 2 s in the air', [100, 280, EAST], { x: 1100, y: 280 }],
    ['against a wall', [400, 280, NORTH], { x: 400, y: 10 }],
    ['against the table', [600, 200, SOUTH], { x: 600, y: 340 }],
    ['against a bed', [400, 100, WEST], { x: 250, y: 100 }],
  ])('a pillow lands with a thud %s', (_, from, spot) => {
    const match = litAt(...from)
      .throw(P1)
      .wait(2);
    expect(strays(match)).toMatchObject([spot]);
    expect(match.timesOf('thud')).toHaveLength(1);
  });

  test('the room flashes in full at most three times a second', () => {
    const match = playing().place(P1, 100, 280).place(P2, 100, 520);
    match.throw(P1).ticks(19).throw(P2).ticks(9);
    match.arm(P1);
    const flashes = match.throw(P1).log.filter(({ kind }) => kind === 'flash');
    expect(flashes.map(({ gentle }) => gentle)).toEqual([false, true, false]);
  });
});

describe('being hit', () => {
  function justHit() {
    const match = litAt(400, 280, EAST).place(P2, 600, 280).throw(P1);
    match.ticksUntil(() => match.timesOf('hit').length > 0);
    return match;
  }

  test('costs a heart, knocks you back 30 px, and leaves your pillow where you stood', () => {
    const match = justHit().wait(1);
    expect(match.player(P2)).toMatchObject({ hearts: 2, x: 630, y: 280, hasPillow: false });
    expect(strays(match)).toMatchObject([{ x: 575 }, { x: 600 }]);
  });

  test('stuns for 300 ms', () => {
    const match = justHit().hold(P2, { moveX: 1 }, 0.3);
    expect(match.player(P2).x).toBe(630);
    expect(match.tick([P2, { moveX: 1 }]).player(P2).x).toBe(633);
  });

  test('makes you invincible for 1.5 s', () => {
    const match = justHit();
    expect(match.ticksUntil(() => !match.seenBy(P2).me.invincible)).toBe(90);
  });

  test('pillows pass through the invincible', () => {
    const match = justHit().wait(0.2);
    match.arm(P1);
    match.throw(P1).wait(1);
    expect(match.player(P2).hearts).toBe(2);
    expect(match.state.flyingPillows[0].x).toBeGreaterThan(800);
  });

  test('never knocks you into furniture', () => {
    const match = litAt(350, 400, EAST).place(P2, 470, 400).throw(P1).wait(1);
    expect(match.player(P2)).toMatchObject({ hearts: 2, x: 480 });
  });

  test.each([
    [29, 2],
    [30, 3],
  ])('a pillow passing %i px from your centre leaves you %i hearts', (offset, hearts) => {
    const match = litAt(400, 280, EAST)
      .place(P2, 600, 280 + offset)
      .throw(P1)
      .wait(1);
    expect(match.player(P2).hearts).toBe(hearts);
  });

  test('your own throw cannot hit you', () => {
    expect(litAt(20, 280, WEST).throw(P1).wait(1).player(P1).hearts).toBe(3);
  });
});

describe('pillows on the floor', () => {
  test('four lie ready at the start', () => {
    const spots = playing().state.loosePillows.map(({ x, y }) => [x, y]);
    expect(spots).toEqual([
      [300, 200],
      [900, 200],
      [300, 600],
      [900, 600],
    ]);
  });

  test('a player carries only one', () => {
    expect(playing().place(P1, 300, 200).wait(1).state.loosePillows).toHaveLength(4);
  });

  test('walking over one picks it up, and its spawn point has another 5 s later', () => {
    const match = litAt(400, 200, NORTH).throw(P1);
    match.ticksUntil(() => match.player(P1).hasPillow, [P1, { moveX: -1 }]);
    expect(match.player(P1).x).toBe(328);
    expect(
      match.ticksUntil(() => match.state.loosePillows.some(({ x, y }) => x === 300 && y === 200)),
    ).toBe(300);
  });

  test('anyone can pick up a thrown one', () => {
    const match = litAt(400, 280, NORTH).throw(P1).place(P2, 100, 520).throw(P2).wait(2);
    expect(match.place(P2, 400, 30).tick().player(P2).hasPillow).toBe(true);
  });

  test('at most 12 lie loose, and the oldest stray goes first', () => {
    const match = playing();
    for (let x = 400; x < 500; x += 10) {
      match.arm(P1);
      match.place(P1, x, 280, NORTH).tick([P1, { toggleLight: true, throw: true }]);
      match.wait(0.7).toggleLight(P1);
    }
    expect(match.state.loosePillows).toHaveLength(12);
    expect(strays(match).map(({ x }) => x)).toEqual([420, 430, 440, 450, 460, 470, 480, 490]);
  });
});
