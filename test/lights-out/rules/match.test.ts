import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  forfeit,
  mayResume,
  pause,
  releasePause,
  resume,
} from '../../../server/games/lights-out/rules/match.ts';
import { sweep } from '../../support/sweep.ts';
import { anySetup, hurriedBrawl } from './brawl.ts';
import { obstructed, roomAt } from './oracle.ts';
import { EVERYTHING, Match, P1, P2, P3, P4, playing, WEST } from './support.ts';

const placings = ({ result }) => result.players.map(({ seat, placing }) => [seat, placing]);

describe('the clock', () => {
  test('beeps 3, 2, 1, then sounds the horn', () => {
    const match = new Match();
    const shown = [0, 1, 1, 1].map((seconds) => match.wait(seconds).seenBy(P1));
    expect(
      shown.map(({ phase, countdown, secondsLeft }) => [phase, countdown, secondsLeft]),
    ).toEqual([
      ['countdown', 3, 180],
      ['countdown', 2, 180],
      ['countdown', 1, 180],
      ['playing', 0, 180],
    ]);
    expect([match.timesOf('countdown'), match.timesOf('horn')]).toEqual([[0, 60, 120], [180]]);
  });

  test('lets players turn during the countdown, and nothing more', () => {
    const match = new Match().hold(P1, { moveY: 1, aim: WEST, throw: true, toggleLight: true }, 3);
    expect(match.player(P1)).toMatchObject({ y: 120, aim: WEST, hasPillow: true, light: 'off' });
  });

  test('warns with 30 s left, and stings at the end', () => {
    const match = playing({ minutes: 1 }).hit(P1, P2);
    match.ticksUntil(() => match.result);
    expect([match.timesOf('warning'), match.timesOf('sting')]).toEqual([
      [180 + 1800],
      [180 + 3600],
    ]);
  });
});

describe('the result', () => {
  test('the last one standing wins, and the rest rank by how long they lasted', () => {
    const match = playing({ seats: [P1, P3, P4], lives: 1 }).hit(P3, P1);
    expect(match.result).toBeUndefined();
    match.hit(P3, P4);
    expect(match.result).toMatchObject({ winners: [P3], ending: 'knockout' });
    expect(match.result.players).toMatchObject([
      { seat: P3, placing: 1, knockouts: 2, deaths: 0, throws: 2, hits: 2, darkHits: 2 },
      { seat: P4, placing: 2, knockouts: 0, deaths: 1, heartsLost: 1 },
      { seat: P1, placing: 3, knockouts: 0, deaths: 1, heartsLost: 1 },
    ]);
  });

  test('the most hearts wins at the timeout', () => {
    const match = playing({ seats: [P1, P2, P3], minutes: 1 })
      .hit(P2, P1)
      .place(P1, 800, 280)
      .hit(P2, P3)
      .wait(60);
    expect(match.result).toMatchObject({ winners: [P2], ending: 'timeout', seconds: 60 });
    expect(placings(match)).toEqual([
      [P2, 1],
      [P1, 2],
      [P3, 2],
    ]);
  });

  test('the knocked out, and seats with no player, can do nothing', () => {
    const match = playing({ seats: [P1, P2, P3], lives: 1 }).hit(P1, P2);
    const everything = { moveX: 1, throw: true, toggleLight: true };
    match.ticks(61, [P2, everything], [P4, everything]);
    expect(match.player(P2)).toMatchObject({ x: 480, light: 'off', hasPillow: false });
    expect([pause(match.state, P2), pause(match.state, P4)]).toEqual([false, false]);
  });

  test('forfeiting loses, and play goes on while two stand', () => {
    const match = playing({ seats: [P1, P2, P3] });
    forfeit(match.state, P1);
    expect(match.wait(1).result).toBeUndefined();
    forfeit(match.state, P3);
    expect(match.result).toMatchObject({ winners: [P2], ending: 'forfeit' });
    expect(match.result.players[2]).toMatchObject({ seat: P1, forfeited: true, deaths: 0 });
  });

  test('leaving after the end changes nothing', () => {
    const match = playing({ lives: 1 }).hit(P1, P2);
    const before = match.result;
    forfeit(match.state, P1);
    expect(match.wait(5).result).toEqual(before);
  });
});

describe('pausing', () => {
  function pausedByP2() {
    const match = playing({ seats: [P1, P2, P3] })
      .place(P1, 100, 280)
      .throw(P1);
    pause(match.state, P2);
    return match;
  }

  test('stops the clock, the players and the pillows, and says who did it', () => {
    const match = pausedByP2();
    const before = match.seenBy(P1);
    expect(before).toMatchObject({ phase: 'paused', pause: { by: P2, anyoneMayResume: false } });
    expect(match.hold(P1, { moveX: 1 }, 5).seenBy(P1)).toEqual(before);
  });

  test('only whoever paused may resume', () => {
    const { state } = pausedByP2();
    expect([resume(state, P1), resume(state, P2), state.phase]).toEqual([false, true, 'playing']);
  });

  test('after 60 s any player may', () => {
    const match = pausedByP2();
    expect(match.ticksUntil(() => mayResume(match.state, P1))).toBe(3600);
    expect(match.seenBy(P1).pause).toEqual({ by: P2, anyoneMayResume: true });
    expect([resume(match.state, P4), resume(match.state, P1)]).toEqual([false, true]);
  });

  test.each([
    ['drops', releasePause],
    ['forfeits', forfeit],
  ])('anyone may once the pauser %s', (_, leave) => {
    const { state } = pausedByP2();
    leave(state, P2);
    expect(resume(state, P1)).toBe(true);
  });

  test('someone who has quit may not', () => {
    const { state } = pausedByP2();
    forfeit(state, P2);
    expect(resume(state, P2)).toBe(false);
  });

  test('stops a power-up wearing off, and the Counselor coming', () => {
    const match = playing({ counselor: true }).give(P1, 'speedBoost');
    pause(match.state, P2);
    expect(match.wait(100).seenBy(P1).me.boostTicks).toBe(480);
    expect(match.timesOf('shush')).toEqual([]);
  });

  test('each player has three pauses', () => {
    const { state } = playing();
    const granted = [P1, P1, P1, P1, P2].map((seat) => pause(state, seat) && resume(state, seat));
    expect(granted).toEqual([true, true, true, false, true]);
  });

  test('a pause in the countdown gives way to the countdown', () => {
    const { state } = new Match();
    expect([pause(state, P1), resume(state, P1), state.phase]).toEqual([true, true, 'countdown']);
  });
});

describe('in any match', () => {
  test('no player or pillow is ever inside furniture or outside the walls', () => {
    let narrowestPx = Infinity;
    const staysClear = (setup) => {
      const stuck = [];
      hurriedBrawl(new Match(setup), 4200, ({ state }) => {
        const blocked =
          (half) =>
          ({ x, y }) =>
            obstructed(x, y, half, roomAt(state));
        const pillows = [...state.loosePillows, ...state.flyingPillows];
        stuck.push(...state.players.filter(blocked(20)), ...pillows.filter(blocked(10 - 1e-9)));
        narrowestPx = Math.min(narrowestPx, state.surroundings.walls.width);
        // Nobody may fall in sudden death, or the walls would seldom finish closing.
        if (state.suddenDeathAt) for (const player of state.players) player.hearts &&= 5;
      });
      expect(stuck).toEqual([]);
    };
    fc.assert(fc.property(anySetup, staysClear), { seed: 1, numRuns: sweep(80).length });
    expect(narrowestPx).toBe(400);
  });

  test('the same seed and inputs give the same state, and it survives JSON', () => {
    const play = () => hurriedBrawl(new Match({ ...EVERYTHING, seed: 7 }), 1500, () => {}).state;
    expect(JSON.parse(JSON.stringify(play()))).toEqual(play());
  });
});
