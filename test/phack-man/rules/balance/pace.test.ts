import { beforeAll, expect, it } from 'vitest';
import { sweep } from '../../../support/sweep.ts';
import { bundled } from './bundled.ts';

const { median, paceOf } = await bundled('pace.ts');

let runs = [];

beforeAll(() => {
  // Floor 1 is quick to play, so only some of the runs go on from it.
  const longer = sweep(5, 2);
  runs = sweep(15, 5).map((seed) => paceOf(seed, longer.includes(seed) ? 5 : 1));
}, 600_000);

const onFloorOne = (figure) => median(runs.flatMap(([first]) => (first ? first[figure] : [])));

it('has the builder lift the Crucible within 90 s', () => {
  console.info(`The median first lift came at ${Math.round(onFloorOne('liftSeconds'))} s`);
  expect(onFloorOne('liftSeconds')).toBeLessThanOrEqual(90);
});

it('keeps four aliens in view for half of floor 1’s carry, and more on later floors', () => {
  const first = onFloorOne('inView');
  const later = median(runs.flatMap((floors) => floors.slice(1).map(({ inView }) => inView)));
  console.info(`In view for half of the carry: ${first} on floor 1, and ${later} on floors 2 to 5`);
  expect(first).toBeGreaterThanOrEqual(4);
  expect(later).toBeGreaterThan(first);
});
