import fc from 'fast-check';
import { expect, test } from 'vitest';
import { turnBetween } from '../../../server/games/kit/geometry.ts';
import { readTape, TapeWriter } from '../../../server/games/kit/tape.ts';
import { viewFor } from '../../../server/games/lights-out/rules/fog.ts';
import { forfeit, pause, resume } from '../../../server/games/lights-out/rules/match.ts';
import { Recorder } from '../../../server/games/lights-out/rules/replay/recorder.ts';
import { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';
import { brawl } from './brawl.ts';
import { storedReplay } from './stored-replay.ts';
import { Match, P1, P2 } from './support.ts';

const replayOf = (recorder) => new Replay(Buffer.concat(recorder.tape));

test('a tape gives back any whole numbers', () => {
  const track = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { maxLength: 200, size: 'max' });
  const moment = fc.tuple(track, fc.constant([7]), fc.array(fc.nat(1), { maxLength: 1 }));
  fc.assert(
    fc.property(fc.array(moment), (moments) => {
      const tape = new TapeWriter(3, 3);
      for (const tracks of moments) tape.add(tracks);
      expect(readTape(Buffer.concat(tape.chunks))).toEqual({ version: 3, moments });
    }),
    { seed: 1, numRuns: 30 },
  );
});

/** A view to the precision of a tape, without what only a live player needs. */
function asTaped({ me, loosePillows, events, ...view }) {
  const { vx, vy, slideTicks, stunTicks, pausesLeft, ...drawn } = me ?? {};
  const sorted = (items) => items.map(asText).sort();
  const news = events.map(({ id, ...event }) => event);
  return asText({ ...view, me: drawn, pillows: sorted(loosePillows), news: sorted(news) });
}

function asText(thing) {
  return JSON.stringify(thing, (key, value) => {
    if (key === 'x' || key === 'y') return Math.round(value);
    if (key === 'aim' || key === 'heading') return Math.round((value * 128) / Math.PI);
    const isRecord = value?.constructor === Object;
    return isRecord ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;
  });
}

const byKey = ([a], [b]) => a.localeCompare(b);

test.each([
  { seats: [0, 1, 2, 3], lives: 3, seed: 1 },
  { seats: [1, 3], lives: 5, seed: 2 },
  { seats: [0, 2, 3], lives: 1, seed: 3 },
])('through each player’s eyes, a replay is what they were shown: %j', (setup) => {
  const recorder = new Recorder();
  const shown = [];
  let lastEventId = 0;
  const match = new Match({ ...setup, minutes: 1, counselor: true, powerUps: true });
  brawl(match, 5000, ({ state }) => {
    if (!recorder.follow(state)) return;
    const views = setup.seats.map((seat) => viewFor(state, seat));
    const isNew = ({ id }) => id > lastEventId;
    shown.push(views.map((view) => asTaped({ ...view, events: view.events.filter(isNew) })));
    lastEventId = state.lastEventId;
  });

  const replay = replayOf(recorder);
  expect(shown.length).toBeGreaterThan(100);
  expect(replay.timesMs).toHaveLength(shown.length);
  shown.forEach((views, index) => {
    const through = (seat) => ({
      ...replay.viewAt(index, seat),
      events: replay.eventsAt(index, seat),
    });
    expect(setup.seats.map(through).map(asTaped)).toEqual(views);
  });
});

test('with the lights on, a replay shows what the dark hid', () => {
  const recorder = new Recorder();
  const { state } = brawl(new Match({ lives: 5 }), 600, (match) => recorder.follow(match.state));
  forfeit(state, P2);
  recorder.follow(state);

  const replay = replayOf(recorder);
  const playing = replay.timesMs.slice(0, -1).map((_, index) => index);
  expect(playing.every((index) => replay.viewAt(index, 'lit').others.length === 2)).toBe(true);
  expect(playing.some((index) => replay.viewAt(index, P1).others.length === 0)).toBe(true);
  const last = replay.viewAt(playing.length, 'lit');
  const { x, y, aim } = state.players[0];
  expect(last).toMatchObject({ phase: 'over', others: [{ x: Math.round(x), y: Math.round(y) }] });
  expect(turnBetween(last.others[0].aim, aim)).toBeCloseTo(0, 1);
  expect(last.loosePillows).toHaveLength(state.loosePillows.length);
});

test('a replay has 15 frames a second, and none of a pause', () => {
  const recorder = new Recorder();
  const match = new Match();
  const pass = (seconds) => {
    for (let tick = 0; tick < seconds * 60; tick++) {
      match.tick();
      recorder.follow(match.state);
    }
  };
  pass(4);
  pause(match.state, P1);
  pass(10);
  resume(match.state, P1);
  pass(1);

  const { timesMs } = replayOf(recorder);
  expect(timesMs).toHaveLength(75);
  expect(timesMs.at(-1)).toBeCloseTo(74_000 / 15);
});

test('a tape from a later release, or one cut short, is refused', () => {
  const recorder = new Recorder();
  recorder.follow(new Match().state);
  expect(() => new Replay(Buffer.concat(recorder.tape).subarray(0, -1))).toThrow(RangeError);
  expect(() => new Replay(Buffer.concat(new TapeWriter(2, 0).chunks))).toThrow('format 2');
});

test('a match stored in version 1 still opens', () => {
  const replay = storedReplay();
  const frames = replay.timesMs.map((_, index) => index);
  const views = frames.map((index) => replay.viewAt(index, P1));
  const kinds = frames.flatMap((index) => replay.eventsAt(index, 'lit')).map(({ kind }) => kind);
  const count = (wanted) => kinds.filter((kind) => kind === wanted).length;

  const wanted = ['step', 'throw', 'flash', 'hit', 'knockout', 'powerUp', 'shush', 'wallsClose'];
  expect(wanted.map(count)).toEqual([316, 37, 37, 18, 2, 1, 1, 4]);
  expect(views.some(({ powerUps }) => powerUps.length > 0)).toBe(true);
  expect(views.some(({ counselor }) => counselor?.stage === 'sweeping')).toBe(true);
  expect(views.at(-1)).toMatchObject({
    phase: 'over',
    suddenDeath: true,
    me: { x: 862, y: 229 },
    roster: [{ hearts: 1 }, { hearts: 0 }, { hearts: 0 }, { hearts: 0 }],
    surroundings: { walls: { left: 200, width: 800 }, furniture: [{ kind: 'table' }] },
  });
});
