import { expect, test } from 'vitest';
import { lift } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { addAlien } from '../../../server/games/phack-man/rules/systems/spawning.ts';
import { exploredFloor, localRun } from './local-run.ts';

/** Time stopped between two crossroads, with walls above and below. */
function building(stage = () => {}) {
  const run = exploredFloor().place(35, 32, 'left');
  stage(run);
  const player = localRun(run);
  player.press('use');
  return player;
}

test('a directional gadget asks its direction, suggests his own, and can be taken back', () => {
  const { press, predicted, run } = building();
  press('use');
  expect(predicted.plan).toMatchObject({ step: 'aim', facing: 'left', price: 10, allowed: true });
  press('shoot');
  expect(predicted.plan.step).toBe('place');
  press('use', 'right', 'use');
  expect(run.floor.gadgets).toMatchObject([{ kind: 'fixedTurret', x: 35, y: 32, facing: 'right' }]);
  expect(predicted.plan).toMatchObject({ step: 'inspect', allowed: true, refund: 5 });
});

test.each(['spreadBomb', 'spreadMine', 'electricField', 'remoteBomb', 'movableTurret'])(
  'placing a %s is not answered with a refusal',
  (gadget) => {
    const { press, predicted, run } = building(({ state }) =>
      Object.assign(state.crew[0], { activeGadget: gadget }),
    );
    press('use');
    expect(run.floor.gadgets).toMatchObject([{ kind: gadget }]);
    expect(predicted.plan).toMatchObject({ step: 'inspect', gadget, allowed: true });
  },
);

test('during the carry, changing gadget passes over the buildings', () => {
  const { press, run } = building(({ state }) => {
    state.floor.number = 4;
    lift(state, state.crew[0]);
  });
  const chosen = ['next', 'previous', 'next'].map((button) => {
    press(button);
    return run.janitor.activeGadget;
  });
  expect(chosen).toEqual(['spreadBomb', 'remoteBomb', 'spreadBomb']);
});

test('the suggested direction is at an alien in line', () => {
  const { predicted } = building(({ state }) => addAlien(state, 'walker', { x: 41, y: 32 }));
  expect(predicted.plan.facing).toBe('right');
  expect(predicted.plan.reach).toContainEqual({ x: 44, y: 32 });
});

test('a held arrow repeats as far as the range, and the cursor goes round a corner', () => {
  const { down, up, frames, press, predicted } = building();
  down('right');
  frames(10);
  expect(predicted.plan.at).toEqual({ x: 36, y: 32 });
  frames(60);
  expect(predicted.plan.at).toEqual({ x: 41, y: 32 });
  up('right');
  press('left', 'left', 'up');
  expect(predicted.plan.at).toEqual({ x: 38, y: 31 });
});

test('the key that he was walking by does not carry off the cursor', () => {
  const { down, frames, press, predicted } = localRun();
  down('right');
  frames(20);
  press('use');
  const { at } = predicted.plan;
  frames(60);
  expect(predicted.plan.at).toEqual(at);
});

test('on a crossroads, a wall gadget starts on the nearest spot with a wall', () => {
  const { press, predicted } = localRun();
  press('use');
  expect(predicted.plan.allowed).toBe(true);
  expect(predicted.plan.at).not.toEqual({ x: 32, y: 32 });
});

test('a refusal has its reason and its sound, and costs nothing', () => {
  const { press, predicted, run, events } = building(({ floor }) => {
    floor.number = 2;
  });
  press('next', 'next', 'use');
  expect(predicted.plan).toMatchObject({ gadget: 'laser', allowed: false });
  expect(predicted.plan.refusal).toBe('That costs 25 industry, and you have 20.');
  expect([events.at(-1), run.state.industry]).toEqual(['refused', 20]);
});

test('one tap chooses a spot or a direction, and a second confirms it', () => {
  const { tapAt, predicted, run } = building();
  tapAt(41.2, 33.4);
  expect(predicted.plan).toMatchObject({ step: 'place', at: { x: 41, y: 32 } });
  tapAt(41.2, 32.4);
  tapAt(45, 31);
  expect(predicted.plan).toMatchObject({ step: 'aim', facing: 'right' });
  tapAt(45, 31);
  expect(run.floor.gadgets).toMatchObject([{ x: 41, y: 32, facing: 'right' }]);
});

test('confirm repairs a damaged building; the menu button sells it, and elsewhere is the menu', () => {
  const player = building();
  const { press, run } = player;
  press('use', 'use');
  run.floor.gadgets[0].health = 20;
  player.frames(1);
  press('use');
  expect([run.floor.gadgets[0].health, run.state.industry]).toEqual([60, 8]);
  press('gadgets');
  expect([run.floor.gadgets, run.state.industry, player.menuToggles]).toEqual([[], 13, 0]);
  press('gadgets');
  expect(player.menuToggles).toBe(1);
});
