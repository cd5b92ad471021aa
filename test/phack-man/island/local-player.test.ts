import { expect, test } from 'vitest';
import { GADGET_KINDS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { localRun } from './local-run.ts';

test('the newest direction held wins, and the older one returns when it is let go', () => {
  const { down, up, frames, run } = localRun();
  down('right');
  frames(20);
  down('left');
  frames(10);
  expect(run.janitor.facing).toBe('left');
  up('left');
  frames(10);
  expect(run.janitor.facing).toBe('right');
});

test('a stick that leans a little to one side does not turn', () => {
  const { down, frames, run } = localRun();
  down('right', 0.95);
  down('up', 0.3);
  frames(90);
  expect(run.janitor).toMatchObject({ y: 32, facing: 'right' });
});

test('a shot is seen on the frame of the press, and as many are seen as are fired', () => {
  const player = localRun();
  player.down('shoot');
  player.frames(1);
  expect(player.view.shots).toHaveLength(1);
  player.frames(115);
  player.up('shoot');
  player.frames(60);
  expect(player.events).toEqual(Array(16).fill('shot'));
  expect(player.run.ledger.shotsFired).toBe(16);
  expect(player.view.shots).toEqual([]);
});

test('flat guns show no shot', () => {
  const { run, frames, press, events } = localRun();
  run.janitor.battery = 0;
  frames(1);
  press('shoot');
  expect(events).toEqual([]);
});

test('cycling answers on the frame of the press, and wraps both ways', () => {
  const player = localRun();
  player.down('previous');
  player.frames(1);
  expect(player.view.activeGadget).toBe('spreadMine');
  player.press('next');
  expect(player.run.janitor.activeGadget).toBe(GADGET_KINDS[0]);
  expect(player.events).toEqual(['select', 'select']);
});

test.each([
  [1, 3],
  [2, 5],
  [4, GADGET_KINDS.length],
])('on floor %i, cycling goes through %i gadgets', (floor, count) => {
  const player = localRun();
  player.run.floor.number = floor;
  const shown = GADGET_KINDS.map(() => {
    player.press('next');
    return player.view.activeGadget;
  });
  expect(new Set(shown).size).toBe(count);
});

test('a gadget that was asked for early stays in the cycle', () => {
  const player = localRun();
  player.run.order({ kind: 'select', gadget: 'laser' });
  player.frames(2);
  player.press('next');
  expect(player.view.activeGadget).toBe('spreadMine');
  player.press('previous');
  expect(player.view.activeGadget).toBe('laser');
});

test('the press that resumes time does not go on to fire', () => {
  const { press, down, frames, run, events } = localRun();
  press('use');
  down('shoot');
  frames(30);
  expect(events).toEqual(['stopTime', 'resumeTime']);
  expect(run.ledger.shotsFired).toBe(0);
  press('shoot');
  expect(run.ledger.shotsFired).toBe(1);
});

test('using a Remote Bomb that is waiting sets it off, and never stops time', () => {
  const { press, frames, run, events } = localRun();
  run.order({ kind: 'select', gadget: 'remoteBomb' });
  frames(1);
  press('use', 'use', 'shoot');
  expect(run.floor.gadgets).toHaveLength(1);
  events.length = 0;
  press('use');
  expect([run.floor.gadgets, events]).toEqual([[], []]);
});

test('he halts for a screen, and walks on if it never comes', () => {
  const { down, frames, predicted, run } = localRun();
  down('right');
  frames(23);
  expect(predicted.halt()).toBe(true);
  frames(7);
  const { x } = run.janitor;
  frames(40);
  expect(run.janitor.x).toBe(x);
  frames(30);
  expect(run.janitor.x).toBeGreaterThan(x);
});
