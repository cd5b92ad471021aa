import { expect, test } from 'vitest';
import { moodOf } from '../../../static/lights-out/scene/moods.ts';
import { storedReplay } from '../rules/stored-replay.ts';
import { EAST, P1, P2, P3, playing, WEST } from '../rules/support.ts';

/** A camper's face on their own screen. */
function faceOf(match, seat) {
  const view = match.seenBy(seat);
  return moodOf(view.me, view);
}

test('a thrower strains while the pillow leaves, and then misses having one', () => {
  const match = playing().place(P1, 100, 280);
  const before = faceOf(match, P1);
  const after = [0, 0.3, 0.5].map((seconds) => faceOf(match.throw(P1).wait(seconds), P1));
  expect([before, ...after]).toEqual(['ready', 'throwing', 'throwing', 'unarmed']);
});

test('a pillow that is coming at an empty hand is not taken for a throw', () => {
  const match = playing().place(P1, 100, 280).place(P2, 300, 280, WEST);
  match.player(P2).hasPillow = false;
  match.throw(P1).wait(0.05);
  expect(match.seenBy(P2).flyingPillows).toHaveLength(1);
  expect(faceOf(match, P2)).toBe('unarmed');
});

test('a hit hurts, a knockout shows, and the winner laughs', () => {
  const match = playing({ seats: [P1, P2, P3], lives: 2 }).hit(P1, P2);
  expect(faceOf(match, P2)).toBe('hit');
  expect(faceOf(match.hit(P1, P2), P2)).toBe('out');
  expect(faceOf(match.hit(P1, P3).hit(P1, P3), P1)).toBe('winning');
});

test.for([
  ['the front', WEST, 'dazzled'],
  ['behind', EAST, 'ready'],
])('a flashlight from %s', ([, aim, face]) => {
  const match = playing().place(P1, 300, 280).place(P2, 420, 280, aim).toggleLight(P1);
  expect([faceOf(match, P1), faceOf(match, P2)]).toEqual(['ready', face]);
});

test('keeping still brings a yawn and then a snore', () => {
  const match = playing();
  expect([6, 2].map((seconds) => faceOf(match.wait(seconds), P1))).toEqual(['drowsy', 'snoring']);
});

test('a replay from before there were faces has them', () => {
  const replay = storedReplay();
  const faces = replay.timesMs.flatMap((_, index) => {
    const view = replay.viewAt(index, 'lit');
    return view.others.map((figure) => moodOf(figure, view));
  });
  expect(new Set(faces)).toEqual(
    new Set(['ready', 'unarmed', 'throwing', 'hit', 'dazzled', 'scared', 'winning']),
  );
});
