import { expect, test } from 'vitest';
import { passTime, perform, readRun } from '../../server/games/hunt/index.ts';
import { RUNS_REMEMBERED, RunStates } from '../../server/play/hunt/run-states.ts';
import { winningCommands } from '../games/hunt/solver.ts';
import { content, newHunt } from '../games/hunt/support.ts';

const ASIDES = ['undo', 'drop all then take all', 'hint', 'take', 'serach', 'restart', 'yes'];

test('a remembered run plays as its text would, whatever was tried on it and thrown away', () => {
  const states = new RunStates();
  const host = { freshSeed: () => 2 };
  let state = states.write('a', newHunt().run);
  for (const [at, command] of [...winningCommands(1, 'normal').slice(0, 40), ...ASIDES].entries()) {
    const play = (run, text) => {
      passTime(content, run, 1500);
      perform(content, run, text, host);
      return run;
    };
    play(states.read('a', state), `${command}. ${ASIDES[at % ASIDES.length]}. yes`);
    const run = play(states.read('a', state), command);
    expect(run).toEqual(play(readRun(JSON.parse(state)), command));
    state = states.write('a', run);
  }
});

test('a write that was rolled back leaves the run as its row has it', () => {
  const states = new RunStates();
  const state = states.write('a', newHunt().run);
  const run = states.read('a', state);
  perform(content, run, 'north');
  expect(states.write('a', run)).not.toBe(state);
  expect(states.read('a', state)).toEqual(JSON.parse(state));
});

test('text is checked unless it is among the latest written', () => {
  const states = new RunStates();
  const { run } = newHunt();
  expect(() => states.read('a', states.write('a', run).replace('normal', 'dull'))).toThrow();

  const unfit = states.write('a', { ...run, seed: -1 });
  for (let other = 1; other < RUNS_REMEMBERED; other++) states.write(`${other}`, run);
  expect(states.read('a', unfit).seed).toBe(-1);
  states.write('one too many', run);
  expect(() => states.read('a', unfit)).toThrow();
});
