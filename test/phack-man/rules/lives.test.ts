import { expect, test } from 'vitest';
import { hitJanitor } from '../../../server/games/phack-man/rules/systems/lives.ts';
import { addAlien } from '../../../server/games/phack-man/rules/systems/spawning.ts';
import { emptyFloor, MIDDLE } from './support.ts';

function struck(run) {
  hitJanitor(run.state, run.janitor);
  return run;
}

test('a hit costs a life, and he stays put behind a shockwave', () => {
  const run = emptyFloor();
  addAlien(run.state, 'walker', { x: 36, y: 32 });
  const far = addAlien(run.state, 'walker', { x: 37, y: 32 });
  expect(struck(run).state).toMatchObject({ crew: [MIDDLE], lives: 2 });
  expect(run.floor.aliens).toEqual([far]);
  expect([run.ledger.livesLost, run.events('struck').length]).toEqual([1, 1]);
});

test('he is then invulnerable for 2 s', () => {
  const run = struck(emptyFloor());
  expect(struck(run.ticks(119)).state.lives).toBe(2);
  expect(struck(run.ticks(1)).state.lives).toBe(1);
});

test('a barrier goes first, then the drone with a shockwave, and only then a life', () => {
  const run = emptyFloor();
  run.janitor.drones.push({ kind: 'barrierDrone', barriers: 1, readyAt: 0 });
  const after = () => {
    struck(run).seconds(2);
    return [run.janitor.drones.length, run.events('shockwave').length, run.state.lives];
  };
  expect([after(), after(), after()]).toEqual([
    [1, 0, 3],
    [0, 1, 3],
    [0, 2, 2],
  ]);
});

test('losing the last life ends the run', () => {
  const run = emptyFloor();
  for (let hit = 0; hit < 2; hit++) struck(run).seconds(2);
  expect(run.result).toBeUndefined();
  expect(struck(run).result).toMatchObject({ ending: 'killed', floor: 1, lives: 0, seconds: 4 });
  expect(struck(run.seconds(3)).state.lives).toBe(0);
  expect(run.events('defeat')).toHaveLength(1);
});
