import { expect, test } from 'vitest';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { resume, stopTime } from '../../../server/games/phack-man/rules/systems/phases.ts';
import { Run } from './support.ts';

const opening = (setup) => Object.assign(new Run(), { state: phackMan.start(setup, 1) });
const worldOf = ({ state: { tick, crew, floor, lives, ledgers } }) =>
  JSON.stringify({ tick, crew, floor, lives, ledgers });

test('an idle newcomer loses nothing, through a pause too', () => {
  const run = opening({ awaitsInput: true });
  const before = worldOf(run);
  stopTime(run.seconds(60).state, 'paused');
  resume(run.state);
  expect(worldOf(run.seconds(60))).toBe(before);
  expect(run.state.phase).toBe('playing');
});

test.each([{ steer: 'left' }, { shoot: true }, { secure: true }])(
  '%j starts the world, and it does not wait again',
  (input) => {
    const run = opening({ awaitsInput: true }).seconds(5).ticks(1, input);
    expect(run.ticks(9).state.tick).toBe(10);
  },
);

test('neither a key in the countdown nor a change of gadget starts it', () => {
  const run = opening({ awaitsInput: true }).seconds(1, { shoot: true }).seconds(4);
  run.order({ kind: 'select', gadget: 'omniTurret' }).seconds(1);
  expect([run.state.tick, run.janitor.activeGadget]).toEqual([0, 'omniTurret']);
});

test('a race starts when its countdown ends', () => {
  expect(opening({}).seconds(4).state.tick).toBe(60);
});
