import { expect, test } from 'vitest';
import { Aim, readInput, urgencyOf } from '../../../static/lights-out/input.ts';
import { Actions } from '../../../static/portal/input/actions.ts';

/** Returns a way to hold some actions for a number of ticks, which gives the aim in degrees. */
function facingRight() {
  const actions = new Actions();
  const controls = { sample: () => actions.sample(), target: () => undefined };
  const aim = new Aim();
  const me = { x: 0, y: 0, aim: 0 };
  return (ticks, held) => {
    actions.releaseAll();
    for (const [action, tilt] of Object.entries(held)) {
      actions.hold(action, action, tilt === true ? undefined : tilt);
    }
    for (let tick = 0; tick < ticks; tick++) me.aim = readInput(controls, aim, me).aim;
    return Math.round((me.aim * 180) / Math.PI);
  };
}

test('a tap on an aim key nudges the aim, and a hold turns about in 0.4 s', () => {
  expect(facingRight()(4, { aimDown: true })).toBe(6);
  expect(Math.abs(facingRight()(24, { aimLeft: true }))).toBe(180);
  expect(facingRight()(60, { aimUp: true, aimRight: true })).toBe(-45);
});

test('a stick aims at once', () => {
  expect(facingRight()(1, { aimLeft: 0.866, aimDown: 0.5 })).toBe(150);
});

test('an aim is kept for two seconds, and then follows the walk', () => {
  const hold = facingRight();
  expect(hold(1, { down: true })).toBe(90);
  hold(1, { aimUp: 1 });
  expect([hold(120, { right: true }), hold(1, { right: true })]).toEqual([-90, 0]);
});

test('a trembling stick sends no more often than a held key', () => {
  const input = (moveX, moveY) => ({ moveX, moveY, aim: 0, throw: false, toggleLight: false });
  const me = { aim: 0, slideTicks: 3 };
  expect(urgencyOf(input(0.93, 0.02), input(0.95, -0.01), me)).toBe('steady');
  expect(urgencyOf(input(-0.9, 0), input(0.95, 0), me)).toBe('urgent');
});
