import { expect, test } from 'vitest';
import { marksOf, nextHitMs, previousHitMs } from '../../../static/lights-out/replay/controls.ts';
import { Playback } from '../../../static/lights-out/replay/playback.ts';
import { storedReplay } from '../rules/stored-replay.ts';

const replay = storedReplay();

test.each([1, 4])('at %d× each event plays once, and the end stops play', (speed) => {
  const playback = Object.assign(new Playback(replay), { speed });
  const events = [];
  playback.toggle();
  while (playback.isPlaying) events.push(...playback.advance(50).events);
  const recorded = replay.timesMs.flatMap((_, index) => replay.eventsAt(index, 'lit'));
  expect(events.map(({ id }) => id)).toEqual(recorded.map(({ id }) => id));
  // Full flashes would come too often for comfort when sped up.
  expect(events.some(({ kind, gentle }) => kind === 'flash' && !gentle)).toBe(speed === 1);

  playback.toggle();
  expect(playback).toMatchObject({ atMs: 0, isPlaying: true });
});

test('scrubbing is silent, and between frames the watched player glides', () => {
  const playback = Object.assign(new Playback(replay), { viewpoint: 0 });
  const [from, to] = [60, 61].map((index) => replay.viewAt(index, 0).me);
  playback.seek((replay.timesMs[60] + replay.timesMs[61]) / 2);
  const { me, events } = playback.advance(16);
  expect(events).toEqual([]);
  expect([from.x, from.y]).not.toEqual([to.x, to.y]);
  expect(me.x).toBeCloseTo((from.x + to.x) / 2);
  expect(me.y).toBeCloseTo((from.y + to.y) / 2);
});

test('the next and previous hits are found with time to see the throw', () => {
  const marks = marksOf(replay);
  const first = nextHitMs(marks, 0);
  expect(first).toBe(marks[0].atMs - 2000);
  expect(nextHitMs(marks, first)).toBeGreaterThan(first);
  expect(previousHitMs(marks, first + 500)).toBeUndefined();
});
