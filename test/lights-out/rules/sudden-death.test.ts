import { describe, expect, test } from 'vitest';
import { forfeit, pause, resume } from '../../../server/games/lights-out/rules/match.ts';
import { EAST, gapsBetween, NORTH, P1, P2, P3, P4, playing, WEST } from './support.ts';

const tied = (setup = {}) => playing(setup).ringBell();
const placings = ({ result }) => result.players.map(({ seat, placing }) => [seat, placing]);
const spots = (things) => things.map(({ x, y }) => [x, y]);

function tradeBlows(match) {
  const litThrow = { toggleLight: true, throw: true };
  match.place(P1, 400, 280, EAST).place(P2, 600, 280, WEST).tick([P1, litThrow], [P2, litThrow]);
  const before = match.timesOf('knockout').length;
  match.ticksUntil(() => match.timesOf('knockout').length === before + 2);
  return match;
}

describe('sudden death begins', () => {
  test('when hearts are level at the bell, with 90 s on the clock', () => {
    const match = playing({ minutes: 1 });
    expect(match.ticksUntil(() => match.state.suddenDeathAt)).toBe(3600);
    expect(match.seenBy(P1)).toMatchObject({
      phase: 'playing',
      suddenDeath: true,
      secondsLeft: 90,
    });
    expect(match.heardBy('onlooker', 'suddenDeath')).toHaveLength(1);
  });

  test('when the last two fall together, and not for whoever fell before', () => {
    const match = tradeBlows(
      playing({ seats: [P1, P2, P3], lives: 1 })
        .hit(P1, P3)
        .wait(1)
        .arm(P1),
    );
    expect(match.seenBy(P1)).toMatchObject({ suddenDeath: true, seesAll: false });
    expect(match.seenBy(P1).roster.map(({ hearts }) => hearts)).toEqual([1, 1, 0]);
  });

  test('with the beds gone, and the tied round the table with one heart and one pillow', () => {
    const match = playing({ seats: [P1, P2, P3, P4] })
      .toggleLight(P1)
      .throw(P1)
      .ringBell();
    const { players, surroundings, flyingPillows } = match.state;
    expect(surroundings.furniture).toMatchObject([{ kind: 'table' }]);
    expect(spots(players)).toEqual([
      [460, 400],
      [740, 400],
      [600, 310],
      [600, 490],
    ]);
    expect(players).toMatchObject(Array(4).fill({ hearts: 1, hasPillow: true, light: 'off' }));
    expect(flyingPillows).toEqual([]);
  });

  test('with the table in the way of a throw already held down', () => {
    const seats = [P1, P2, P3, P4];
    const match = tied({ seats }).ticks(60, ...seats.map((seat) => [seat, { throw: true }]));
    expect(match.timesOf('hit')).toEqual([]);
  });

  test('without those who had fewer hearts, who watch and keep their order', () => {
    const match = playing({ seats: [P1, P2, P3, P4] });
    Object.assign(match.player(P1), { hearts: 1 });
    Object.assign(match.player(P2), { hearts: 2 });
    expect(match.ringBell().seenBy(P1).seesAll).toBe(true);
    expect(placings(match.hit(P4, P3))).toEqual([
      [P4, 1],
      [P3, 2],
      [P2, 3],
      [P1, 4],
    ]);
    expect(match.result.players.map(({ deaths }) => deaths)).toEqual([0, 1, 0, 0]);
  });

  test('with no power-up or Counselor, then or later', () => {
    const match = playing({ counselor: true, powerUps: true });
    match.ticksUntil(() => match.state.counselor);
    const view = match.give(P1, 'nightVision').give(P1, 'speedBoost').ringBell().seenBy(P1);
    expect(view).toMatchObject({
      counselor: undefined,
      me: { nightVisionTicks: 0, boostTicks: 0 },
    });
    expect(match.wait(89.9).seenBy(P1).powerUps).toEqual([]);
    expect(match.timesOf('shush')).toHaveLength(1);
  });

  test('with no pause given back', () => {
    const match = playing();
    pause(match.state, P1);
    resume(match.state, P1);
    expect(match.ringBell().seenBy(P1).me.pausesLeft).toBe(2);
  });
});

describe('the walls', () => {
  test('each move in 50 px every 5 s, until a ring of 400 by 300 remains', () => {
    const match = tied();
    const walls = Array.from({ length: 9 }, () => match.wait(5).seenBy(P1).surroundings.walls);
    expect(walls.map(({ left, top, width, height }) => [left, top, width, height])).toEqual([
      [50, 50, 1100, 700],
      [100, 100, 1000, 600],
      [150, 150, 900, 500],
      [200, 200, 800, 400],
      [250, 250, 700, 300],
      [300, 250, 600, 300],
      [350, 250, 500, 300],
      [400, 250, 400, 300],
      [400, 250, 400, 300],
    ]);
    const times = [...match.timesOf('suddenDeath'), ...match.timesOf('wallsClose')];
    expect(gapsBetween(times)).toEqual(Array(8).fill(300));
  });

  test('push players, unhurt', () => {
    const match = tied().place(P1, 20, 780).wait(5);
    expect(match.player(P1)).toMatchObject({ x: 70, y: 730, hearts: 1 });
  });

  test('push pillows, in the air too', () => {
    const match = tied()
      .wait(4.5)
      .place(P1, 20, 700, NORTH + 0.01)
      .toggleLight(P1)
      .throw(P1)
      .wait(0.5);
    expect(match.state.flyingPillows[0].x).toBeCloseTo(60, 0);
    expect(spots(match.wait(40).state.loosePillows).sort()).toEqual([
      [410, 260],
      [410, 260],
      [410, 540],
      [790, 260],
      [790, 540],
    ]);
  });

  test('push a spawn point that is waiting for its next pillow', () => {
    const match = tied().wait(22).throw(P1).place(P1, 300, 220).tick().place(P1, 600, 300).wait(5);
    expect(match.state.loosePillows.at(-1)).toEqual({ x: 300, y: 260, respawns: true });
  });
});

describe('sudden death ends', () => {
  test('when one is left', () => {
    const match = tied({ seats: [P1, P2, P3] }).hit(P3, P1);
    expect(match.result).toBeUndefined();
    expect(match.hit(P3, P2).result).toMatchObject({ winners: [P3], ending: 'suddenDeath' });
    expect(placings(match)).toEqual([
      [P3, 1],
      [P2, 2],
      [P1, 3],
    ]);
  });

  test('in a draw after 90 s', () => {
    const match = tied();
    expect(match.ticksUntil(() => match.result)).toBe(5400);
    expect(match.result).toMatchObject({ winners: [], ending: 'suddenDeath', seconds: 90 });
  });

  test('in a draw when the last two fall together, and every fall counts', () => {
    const { result } = tradeBlows(tradeBlows(playing({ lives: 1 })));
    expect(result).toMatchObject({ winners: [], ending: 'suddenDeath' });
    expect(result.players).toMatchObject(Array(2).fill({ placing: 1, knockouts: 2, deaths: 2 }));
  });

  test('when the last rival leaves', () => {
    const match = tied();
    forfeit(match.state, P1);
    expect(match.result).toMatchObject({ winners: [P2], ending: 'forfeit' });
  });
});
