import { describe, expect, test } from 'vitest';
import { forfeit, pause } from '../../../server/games/lights-out/rules/match.ts';
import { connect, EAST, P1, P2, P3, P4, playing, SOUTH, WEST } from './support.ts';

const three = (setup = {}) => playing({ seats: [P1, P2, P3], ...setup });

describe('another player', () => {
  test('is hidden in the dark, even at arm’s length, but their hearts are not', () => {
    const view = playing().place(P1, 400, 280).place(P2, 425, 280).seenBy(P1);
    expect(view.others).toEqual([]);
    expect(view.roster).toEqual([
      { seat: P1, hearts: 3 },
      { seat: P2, hearts: 3 },
    ]);
  });

  test('shows to everyone while their light is on, and so does whoever it touches', () => {
    const match = three().place(P1, 400, 280, EAST).place(P2, 600, 280).toggleLight(P1);
    expect(match.seatsSeenBy(P3)).toEqual([P1, P2]);
    expect(match.seatsSeenBy('onlooker')).toEqual([P1, P2]);
    expect(match.toggleLight(P1).seatsSeenBy(P3)).toEqual([]);
  });

  test('is sheltered from a beam by the table', () => {
    const match = playing().place(P1, 600, 320, SOUTH).place(P2, 600, 480).toggleLight(P1);
    expect(match.seatsSeenBy(P1)).toEqual([]);
  });

  test('shows for the 100 ms of a muzzle flash', () => {
    const match = three().throw(P1);
    expect(match.seatsSeenBy(P3)).toEqual([P1, P2]);
    expect(match.ticksUntil(() => match.seatsSeenBy(P3).length === 0)).toBe(6);
    expect(match.heardBy(P3, 'flash')).toMatchObject([{ durationMs: 100, gentle: false }]);
  });

  test('cannot be studied by pausing in a flash', () => {
    const match = playing().throw(P1);
    pause(match.state, P1);
    expect(match.seatsSeenBy(P1)).toEqual([]);
  });

  test('shows for the 150 ms of their impact flash', () => {
    const match = three().hit(P1, P2);
    expect(match.ticksUntil(() => !match.seatsSeenBy(P3).includes(P2))).toBe(9);
  });
});

describe('a pillow', () => {
  test('on the floor shows within 50 px, or in a beam', () => {
    const match = playing();
    expect(match.place(P1, 351, 200, WEST).seenBy(P1).loosePillows).toEqual([]);
    expect(match.place(P1, 350, 200, WEST).seenBy(P1).loosePillows).toEqual([{ x: 300, y: 200 }]);
    expect(match.seenBy(P2).loosePillows).toEqual([]);
    expect(match.toggleLight(P1).seenBy(P2).loosePillows).toEqual([{ x: 300, y: 200 }]);
  });

  test('in flight shows to its thrower always, and to others when it is close', () => {
    const match = playing().place(P1, 100, 280).throw(P1).wait(0.5);
    const [{ x, y }] = match.seenBy(P1).flyingPillows;
    expect(match.seenBy(P2).flyingPillows).toEqual([]);
    expect(match.place(P2, x, y + 45).seenBy(P2).flyingPillows).toHaveLength(1);
  });
});

describe('sound', () => {
  const stepAt = (x, y) =>
    playing()
      .place(P1, 200, 280)
      .place(P2, x - 3, y)
      .tick([P2, { moveX: 1 }]);

  test('a sprint is placed, for everyone, but not named', () => {
    const match = playing()
      .place(P2, 1100, 400)
      .tick([P2, { moveY: 1, sprint: true }]);
    const ripple = {
      id: expect.any(Number),
      kind: 'sprint',
      x: 1100,
      y: match.player(P2).y,
      own: false,
    };
    expect(match.heardBy(P1, 'sprint')).toEqual([ripple]);
    expect(match.heardBy('onlooker', 'sprint')).toEqual([ripple]);
    expect(match.heardBy(P2, 'sprint')).toEqual([{ ...ripple, own: true }]);
  });

  test.each([
    [[200, 380], 0, 1],
    [[30, 280], -0.5, 1],
    [[450, 280], 0.5, 0.75],
    [[700, 280], 1, 0.5],
    [[999, 280], 1, 0.25],
  ])('a step at %j is only a pan of %d and a loudness of %d', (spot, pan, loudness) => {
    const heard = stepAt(...spot).heardBy(P1, 'step');
    expect(heard).toEqual([{ id: expect.any(Number), kind: 'step', own: false, pan, loudness }]);
  });

  test('a step does not carry past 800 px, or to onlookers', () => {
    expect(stepAt(1001, 280).heardBy(P1, 'step')).toEqual([]);
    expect(stepAt(300, 280).heardBy('onlooker', 'step')).toEqual([]);
  });

  test('a step sounds as it did from where you stood, wherever you go next', () => {
    expect(stepAt(1001, 280).place(P1, 900, 280).heardBy(P1, 'step')).toEqual([]);
    expect(stepAt(700, 280).place(P1, 900, 280).heardBy(P1, 'step')).toMatchObject([{ pan: 1 }]);
  });

  test('only you hear your flashlight click', () => {
    const match = playing().toggleLight(P1).toggleLight(P1);
    const kinds = (viewer) => match.seenBy(viewer).events.map(({ kind }) => kind);
    expect(kinds(P1).slice(-2)).toEqual(['lightOn', 'lightOff']);
    expect(kinds(P2)).toEqual(['horn']);
  });
});

describe('who is watching', () => {
  test('the knocked out see everything', () => {
    const match = three({ lives: 1 }).hit(P1, P2).wait(1);
    expect(match.seenBy(P2).seesAll).toBe(true);
    expect(match.seatsSeenBy(P2)).toEqual([P1, P3]);
    expect(match.seenBy(P2).loosePillows).toHaveLength(match.state.loosePillows.length);
  });

  test('the knocked out still get every ripple, and nobody else learns a thing from them', () => {
    const match = three({ lives: 1 }).hit(P1, P2).wait(1).toggleLight(P2);
    match.tick([P3, { moveY: 1, sprint: true }]);
    expect(match.heardBy(P2, 'sprint')).toHaveLength(1);
    expect(match.seatsSeenBy(P1)).toEqual([]);
  });

  test('someone who forfeits, or whose seat is not in the match, is an onlooker', () => {
    const match = three();
    forfeit(match.state, P2);
    expect(match.seenBy('onlooker')).toMatchObject({ me: undefined, seesAll: false, others: [] });
    expect(match.seenBy(P2)).toEqual(match.seenBy('onlooker'));
    expect(match.seenBy(P4)).toEqual(match.seenBy('onlooker'));
  });
});

describe('the bytes themselves', () => {
  function framesToP1(script) {
    const match = three().place(P1, 100, 400);
    const receive = connect(match.state, P1);
    return script.map((act) => {
      act(match);
      return receive().bytes;
    });
  }

  test('do not count what happens out of earshot', () => {
    const ownStep = (match) => match.tick([P1, { moveY: 1 }]);
    const quiet = (match) => match.wait(2);
    const busy = (match) => match.hold(P2, { moveY: 1 }, 2);
    expect(framesToP1([busy, ownStep])).toEqual(framesToP1([quiet, ownStep]));
  });

  test('do not tell whose footstep was whose', () => {
    const stepping = (near, far) => (match) =>
      match
        .place(near, 150, 400)
        .place(far, 600, 280)
        .tick([P2, { moveX: 1 }], [P3, { moveX: 1 }]);
    expect(framesToP1([stepping(P2, P3)])).toEqual(framesToP1([stepping(P3, P2)]));
  });

  test('do not tell which pillow has lain longest', () => {
    const flash = (match) => match.throw(P1);
    const reversed = (match) => flash(match).state.loosePillows.reverse();
    expect(framesToP1([reversed])).toEqual(framesToP1([flash]));
  });
});
