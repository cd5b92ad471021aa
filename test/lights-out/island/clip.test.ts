import { expect, test } from 'vitest';
import { Clip, lastBlowIn } from '../../../static/lights-out/replay/clip.ts';
import { storedReplay } from '../rules/stored-replay.ts';

function playThrough(clip) {
  const views = [];
  for (let view = clip.advance(20); view; view = clip.advance(20)) views.push(view);
  return views;
}

test('a clip shows the last knockout, lit, within six seconds, and can be shown again', () => {
  const replay = storedReplay();
  const blow = lastBlowIn(replay);
  const knockoutsIn = (events) => events.filter(({ kind }) => kind === 'knockout');
  const last = knockoutsIn(replay.timesMs.flatMap((_, at) => replay.eventsAt(at, 'lit'))).at(-1);
  const clip = new Clip(replay, blow);
  const views = playThrough(clip);

  expect(blow.subjects[0]).toMatchObject({ x: last.x, y: last.y });
  expect(knockoutsIn(views.flatMap(({ events }) => events)).at(-1)).toEqual(last);
  expect(views.every(({ seesAll }) => seesAll)).toBe(true);
  expect(views.length * 20).toBeLessThan(6000);
  clip.rewind();
  expect(playThrough(clip)).toEqual(views);
});
