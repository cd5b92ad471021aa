import { describe, expect, test } from 'vitest';
import { pause } from '../../../server/games/lights-out/rules/match.ts';
import { Recorder } from '../../../server/games/lights-out/rules/replay/recorder.ts';
import { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';
import { resultOf } from '../../../server/games/lights-out/rules/result.ts';
import { sweep } from '../../support/sweep.ts';
import { playOut } from './bots/support.ts';
import { P1, P2, P3, P4, playing } from './support.ts';

/** When a seat snored, in seconds from the horn. */
const snoresOf = ({ log }, who) =>
  log.filter(({ kind, seat }) => kind === 'snore' && seat === who).map(({ at }) => at / 60 - 3);
const alertnessOf = (match, seat) => match.seenBy(seat).me.alertness;

describe('a player who keeps still', () => {
  test('yawns after 6 s, and snores every 2 s from 8 s on', () => {
    const match = playing();
    const stages = [5.9, 0.1, 2, 5].map((seconds) => alertnessOf(match.wait(seconds), P1));
    expect(stages).toEqual(['awake', 'drowsy', 'snoring', 'snoring']);
    expect(snoresOf(match, P1)).toEqual([8, 10, 12]);
  });

  test('tells everyone where they are, but not who', () => {
    const match = playing().wait(4).hold(P2, { moveY: 1 }, 1).wait(3);
    const snore = { id: expect.any(Number), kind: 'snore', x: 120, y: 120 };
    expect(match.heardBy(P1, 'snore')).toEqual([{ ...snore, own: true }]);
    for (const viewer of [P2, 'onlooker']) {
      expect(match.heardBy(viewer, 'snore')).toEqual([{ ...snore, own: false }]);
      expect(match.seatsSeenBy(viewer)).toEqual([]);
    }
  });

  test('snores however they wiggle, spin or click their flashlight', () => {
    const match = playing();
    for (let turn = 0; turn < 18; turn++) {
      match.toggleLight(P1).hold(P1, { moveY: turn % 2 ? -1 : 1, aim: turn }, 0.45);
    }
    expect(snoresOf(match, P1)).toEqual([8]);
  });

  test.for([
    ['walking 100 px', (match) => match.hold(P1, { moveY: 1 }, 0.6)],
    ['throwing', (match) => match.throw(P1)],
    ['the start of sudden death', (match) => match.ringBell()],
  ])('is woken by %s', ([, rouse]) => {
    const match = rouse(playing().wait(9));
    expect(alertnessOf(match, P1)).toBe('awake');
    expect(snoresOf(match.wait(7), P1)).toEqual([8]);
  });

  test('does not nod off in a pause, or once they are out', () => {
    const match = playing({ seats: [P1, P2, P3], lives: 1 }).hit(P1, P2);
    expect(snoresOf(match.wait(12), P2)).toEqual([]);

    const paused = playing();
    pause(paused.state, P1);
    expect(alertnessOf(paused.wait(20), P1)).toBe('awake');
  });

  test('yawns and snores in the replay', () => {
    const match = playing();
    const recorder = new Recorder();
    for (let tick = 0; tick < 9 * 60; tick++) recorder.follow(match.tick().state);
    const replay = new Replay(Buffer.concat(recorder.tape));
    const frames = replay.timesMs.map((_, index) => index);
    const stages = frames.map((index) => replay.viewAt(index, 'lit').others[0].alertness);
    const events = frames.flatMap((index) => replay.eventsAt(index, P1));
    expect([...new Set(stages)]).toEqual(['awake', 'drowsy', 'snoring']);
    expect(events.filter(({ kind }) => kind === 'snore')).toMatchObject([
      { x: 120, y: 120, own: true },
      { own: false },
    ]);
  });
});

describe('below the winner', () => {
  const order = ({ result }) => result.players.map(({ seat, placing }) => [seat, placing]);
  /** Each pair is a thrower and their victim, who both then step out of the line of fire. */
  function fought(setup, ...blows) {
    const match = playing(setup);
    for (const [thrower, victim] of blows) {
      match.hit(thrower, victim).place(thrower, 60, 500).place(victim, 60, 500);
    }
    return match;
  }

  test('a hit makes up for being outlasted by one rival', () => {
    const blows = [
      [P2, P1],
      [P1, P2],
      [P1, P2],
      [P1, P3],
      [P1, P3],
    ];
    expect(order(fought({ seats: [P1, P2, P3], lives: 2 }, ...blows))).toEqual([
      [P1, 1],
      [P2, 2],
      [P3, 3],
    ]);
  });

  test('but not by two', () => {
    const knockouts = [P2, P2, P3, P3, P4, P4].map((victim) => [P1, victim]);
    const match = fought({ seats: [P1, P2, P3, P4], lives: 2 }, [P2, P1], ...knockouts);
    expect(order(match)).toEqual([
      [P1, 1],
      [P4, 2],
      [P2, 3],
      [P3, 4],
    ]);
  });

  test('no number of hits passes the winner', () => {
    const blows = [
      [P2, P3],
      [P2, P4],
      [P1, P2],
    ];
    const { result } = fought({ seats: [P1, P2, P3, P4], lives: 1 }, ...blows);
    expect(result.players.slice(0, 2)).toMatchObject([
      { seat: P1, placing: 1, hits: 1 },
      { seat: P2, placing: 2, hits: 2 },
    ]);
  });
});

test('against three middling bots, an idle player is last in at least 70% of matches', async ({
  annotate,
}) => {
  const seeds = sweep(200);
  const lasts = seeds.filter((seed) => {
    const idler = seed % 4;
    const skills = new Map(
      [P1, P2, P3, P4].map((seat) => [seat, seat === idler ? 'idle' : 'wakeful']),
    );
    return resultOf(playOut(skills, seed), idler).placing === 4;
  });
  await annotate(`${lasts.length} of ${seeds.length}`);
  expect(lasts.length / seeds.length).toBeGreaterThanOrEqual(0.7);
});
