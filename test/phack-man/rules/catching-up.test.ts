import { expect, test } from 'vitest';
import { InputQueue } from '../../../server/arena/input-queue.ts';
import { MAX_CREDIT_TICKS } from '../../../server/arena/protocol/send-policy.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { IDLE } from '../../../server/games/phack-man/rules/model/input.ts';
import { emptyFloor, MIDDLE } from './support.ts';

const WALK = { ...IDLE, steer: 'right' };
const STOP = { ...IDLE, order: { kind: 'use' } };
const RESUME = { ...IDLE, order: { kind: 'resume' } };
const TILES_PER_STEP = 0.1;
const walking = (steps) => Array(steps).fill(WALK);

/** Each burst arrives at once, and is followed by the given number of ticks. */
function deliver(...bursts) {
  const { state } = emptyFloor();
  const queue = new InputQueue();
  for (const [inputs, ticks] of bursts) {
    queue.add({ first: 1, inputs });
    for (let tick = 0; tick < ticks; tick++) {
      const taken = [];
      queue.take((input) => taken.push({ seat: 0, input }));
      phackMan.step(state, taken);
    }
  }
  return { steps: Math.round((state.crew[0].x - MIDDLE.x) / TILES_PER_STEP), ticks: state.tick };
}

test('he makes good a hold-up in play, without the world hurrying', () => {
  expect(deliver([[], MAX_CREDIT_TICKS], [walking(20), 5])).toEqual({
    steps: 10,
    ticks: MAX_CREDIT_TICKS + 5,
  });
});

test('waiting in stopped time buys no step that the world does not get, and loses none', () => {
  const dash = [[RESUME, ...walking(19), STOP], 60];
  expect(deliver([[STOP], 60], dash, dash, dash)).toEqual({ steps: 57, ticks: 57 + 4 });
});
