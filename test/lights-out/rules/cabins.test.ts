import { describe, expect, test } from 'vitest';
import { CABIN_IDS, CABINS } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { pause } from '../../../server/games/lights-out/rules/match.ts';
import { Recorder } from '../../../server/games/lights-out/rules/replay/recorder.ts';
import { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';
import { apart, edgesOf, obstructed, PINECONE_ROOM, roomAt } from './oracle.ts';
import { EAST, gapsBetween, P1, P2, P3, P4, playing, WEST } from './support.ts';

test('Pinecone has the design’s beds and table', () => {
  expect(roomAt(playing().state)).toEqual(PINECONE_ROOM);
});

describe.for(CABIN_IDS)('%s', (id) => {
  const cabin = CABINS[id];
  const solids = [cabin.centrepiece, ...cabin.furniture].map(edgesOf);
  const room = { insetX: 0, insetY: 0, furniture: solids };

  test('everything appears where a player can stand', () => {
    const places = [...cabin.spawns, ...cabin.pillowSpawns, ...cabin.powerUpSpawns];
    expect(cabin.spawns).toHaveLength(4);
    expect(places.filter(({ x, y }) => obstructed(x, y, 20, room))).toEqual([]);
  });

  test('all of the floor can be reached', () => {
    const unreached = new Set();
    for (let x = 20; x < 1200; x += 10) {
      for (let y = 20; y < 800; y += 10) {
        if (!obstructed(x, y, 20, room)) unreached.add(`${x} ${y}`);
      }
    }
    const frontier = [cabin.spawns[0]];
    for (const { x, y } of frontier) {
      if (!unreached.delete(`${x} ${y}`)) continue;
      for (const step of [-10, 10]) frontier.push({ x: x + step, y }, { x, y: y + step });
    }
    expect([...unreached]).toEqual([]);
  });

  test('no gap is so tight that a player would snag in it', () => {
    const walls = [
      [0, 0, 1200, 0],
      [0, 800, 1200, 800],
      [0, 0, 0, 800],
      [1200, 0, 1200, 800],
    ];
    const gaps = solids.flatMap((a) =>
      [...solids, ...walls].map((b) =>
        Math.max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]),
      ),
    );
    expect(gaps.filter((px) => px > 0 && px < 60)).toEqual([]);
  });

  test('every spawn is as near to a pillow, a power-up and the Counselor as any other', () => {
    for (const places of [cabin.pillowSpawns, cabin.powerUpSpawns, cabin.counselorPosts]) {
      const walks = cabin.spawns.map((spawn) => places.map((place) => apart(spawn, place)).sort());
      expect(walks).toEqual(Array(4).fill(walks[0]));
    }
  });

  test('sudden death leaves the centrepiece, with room to walk round it in the last ring', () => {
    const match = playing({ cabin: id, seats: [P1, P2, P3, P4] }).ringBell();
    const { surroundings } = match.wait(45).seenBy(P1);
    expect(surroundings.furniture).toEqual([cabin.centrepiece]);
    expect(surroundings.walls.width - cabin.centrepiece.width).toBeGreaterThanOrEqual(120);
    expect(surroundings.walls.height - cabin.centrepiece.height).toBeGreaterThanOrEqual(120);
  });

  test('a socket and a replay both say which cabin it is, and what stands in it', () => {
    const match = playing({ cabin: id });
    const expected = { cabin: id, surroundings: match.state.surroundings };
    expect(match.seenBy('onlooker')).toMatchObject(expected);
    expect(replayed(match)).toMatchObject(expected);
  });
});

/** The present moment, through P2's eyes, after a trip to tape and back. */
function replayed({ state }) {
  const recorder = new Recorder();
  recorder.follow(state);
  const replay = new Replay(Buffer.concat(recorder.tape));
  return { ...replay.viewAt(0, P2), events: replay.eventsAt(0, P2) };
}

describe('the Boathouse’s boards', () => {
  const at = (x, y) => playing({ cabin: 'boathouse' }).place(P1, x, y);

  test('place a walker for everyone, without saying who it is', () => {
    const match = at(300, 400).tick([P1, { moveX: 1 }]);
    const creak = { kind: 'creak', x: 303, y: 400, own: false, id: expect.any(Number) };
    expect(match.heardBy(P2, 'creak')).toEqual([creak]);
    expect(match.heardBy('onlooker', 'creak')).toEqual([creak]);
    expect(replayed(match).events).toContainEqual(creak);
    expect(match.seatsSeenBy(P2)).toEqual([]);
  });

  test('are silent under someone who stands still, and so is the rest of the floor', () => {
    expect(at(300, 400).wait(2).timesOf('creak')).toEqual([]);
    expect(at(300, 100).hold(P1, { moveX: 1 }, 3).timesOf('creak')).toEqual([]);
  });

  test('cannot be walked over between two footsteps, even with a speed boost', () => {
    for (let y = 230; y < 340; y += 10) {
      const match = at(300, y).give(P1, 'speedBoost').hold(P1, { moveY: 1 }, 1);
      expect(match.timesOf('creak'), `from ${y}`).not.toEqual([]);
    }
  });
});

describe('the Lookout’s lightning', () => {
  /** P1 stands in a shaft, P3 beside it, and thunder has just rolled. */
  function thundering() {
    const match = playing({ cabin: 'lookout', seats: [P1, P2, P3] });
    match.ticksUntil(() => match.timesOf('thunder').length > 0);
    return match.place(P1, 320, 100).place(P3, 225, 100);
  }

  test('comes after thunder, and shows everyone what is under the windows and no more', () => {
    const match = thundering().wait(1.15);
    expect(match.seenBy(P2)).toMatchObject({ lightning: 'gathering', others: [] });

    match.wait(0.05);
    for (const view of [match.seenBy(P2), match.seenBy('onlooker'), replayed(match)]) {
      expect(view).toMatchObject({ lightning: 'striking', others: [{ seat: P1 }] });
      expect(view.loosePillows).toHaveLength(4);
    }
    expect(match.wait(0.8).seenBy(P2)).toMatchObject({ lightning: 'calm', others: [] });
  });

  test('leaves time to walk out of the middle of a shaft, after half a second’s thought', () => {
    const match = thundering().wait(0.5).hold(P1, { moveX: -1 }, 0.7);
    expect(match.seenBy(P2)).toMatchObject({ lightning: 'striking', others: [] });
  });

  test('strikes every 6 to 10 seconds, and in no other cabin', () => {
    const gaps = gapsBetween(playing({ cabin: 'lookout' }).wait(90).timesOf('lightning'));
    expect(gaps.length).toBeGreaterThan(7);
    expect(gaps.filter((ticks) => ticks < 5.8 * 60 || ticks > 10 * 60)).toEqual([]);
    expect(playing().wait(20).timesOf('lightning')).toEqual([]);
  });

  test('shows nobody in a pause', () => {
    const match = thundering().wait(1.3);
    pause(match.state, P2);
    expect(match.seatsSeenBy(P2)).toEqual([]);
  });

  test('waits for a throw’s flash, and softens the next, so that the room never strobes', () => {
    const match = thundering().wait(1.1).throw(P2).wait(0.4).throw(P3);
    expect(match.timesOf('lightning')[0] - match.timesOf('flash')[0]).toBe(21);
    expect(match.timesOf('thunder')).toHaveLength(1);
    expect(match.heardBy(P2, 'flash').at(-1).gentle).toBe(true);
  });
});

describe('the Mess Hall’s doors', () => {
  /** P1 and P2 face each other through a shut door. */
  const facing = () =>
    playing({ cabin: 'mess-hall' }).place(P1, 230, 160, EAST).place(P2, 380, 160, WEST);
  const shutIn = (view) => view.surroundings.furniture.filter(({ kind }) => kind === 'door').length;

  test('stop light and pillows while they are shut', () => {
    const match = facing().toggleLight(P1);
    expect(match.seatsSeenBy(P1)).toEqual([]);
    match.throw(P1).wait(1);
    expect([match.player(P2).hearts, shutIn(match.seenBy(P1))]).toEqual([3, 4]);
  });

  test('bang open for a walker without slowing them, and tell everyone which door', () => {
    const match = facing().hold(P1, { moveX: 1 }, 0.5);
    expect(match.player(P1).x).toBe(320);
    expect(match.heardBy('onlooker', 'door')).toMatchObject([{ x: 300, y: 160, own: false }]);
    expect([match.seenBy(P2), replayed(match)].map(shutIn)).toEqual([3, 3]);
  });

  test('let a throw follow whoever went through, and then swing shut', () => {
    const match = facing().place(P1, 300, 160).tick().place(P1, 230, 160).wait(0.5);
    expect(match.toggleLight(P2).throw(P2).wait(0.5).player(P1).hearts).toBe(2);
    match.state.loosePillows = [];
    expect(shutIn(match.wait(1.3).seenBy(P1))).toBe(4);
  });

  test('stay open, after one bang, for someone who stands in the doorway', () => {
    const match = facing().place(P1, 300, 160).wait(4);
    expect([shutIn(match.seenBy(P2)), match.timesOf('door').length]).toEqual([3, 1]);
  });

  test('are propped open by a pillow, until it is taken', () => {
    const match = facing().place(P1, 300, 160).tick().place(P1, 230, 160);
    match.state.loosePillows = [{ x: 300, y: 160, respawns: false }];
    expect(shutIn(match.wait(4).seenBy(P1))).toBe(3);
    match.state.loosePillows = [];
    expect(shutIn(match.wait(1.2).seenBy(P1))).toBe(4);
  });

  test('do not come back in sudden death', () => {
    const match = facing().place(P1, 300, 160).tick().ringBell().wait(2);
    expect(shutIn(match.seenBy(P1))).toBe(0);
  });
});
