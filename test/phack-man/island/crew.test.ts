import { expect, test } from 'vitest';
import { lift } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { hitJanitor } from '../../../server/games/phack-man/rules/systems/lives.ts';
import { goalIn } from '../../../static/phack-man/hud/goal.ts';
import { crewPromptIn } from '../../../static/phack-man/hud/prompts.ts';
import { exploredFloor, localRun } from './local-run.ts';

const NAMES = ['Ada', 'Ben'];
/** 150 ms there and back. */
const LAG = { upTicks: 5, downTicks: 4 };

/** Ada's page, with Ben some tiles to her left. */
function pair(tilesApart, lag, stage = () => {}) {
  const run = exploredFloor({ crew: 2 });
  const [ada, ben] = run.state.crew;
  Object.assign(ben, { x: ada.x - tilesApart, y: ada.y });
  stage(run.state, ada, ben);
  return Object.assign(localRun(run, lag), { ada, ben });
}

test('at 150 ms, building in mid-stride is drawn just as with no lag, and time runs on', () => {
  const [lagging, twin] = [pair(6, LAG), pair(6)];
  const route = [['right'], ['right', 'use'], ['use'], ['left'], ['use'], ['shoot'], ['left'], []];
  const phases = new Set();
  for (const keys of route) {
    for (const key of keys) for (const { down } of [lagging, twin]) down(key);
    for (let frame = 0; frame < 30; frame++) {
      for (const { frames } of [lagging, twin]) frames(1);
      const { me, phase } = twin.view;
      expect(lagging.view).toMatchObject({
        phase,
        me: { x: expect.closeTo(me.x), y: expect.closeTo(me.y) },
      });
      phases.add(phase);
    }
    for (const key of keys) for (const { up } of [lagging, twin]) up(key);
  }
  expect([...phases]).toEqual(['playing', 'building']);
  expect(lagging.run.floor.gadgets).toMatchObject([{ kind: 'fixedTurret', facing: 'left' }]);
  expect(lagging.ada.x).toBeCloseTo(lagging.view.me.x);
  expect(lagging.run.state.tick).toBe(route.length * 30);
  expect(lagging.events).not.toContain('stopTime');
});

test('her bullets fly on while she builds', () => {
  const player = pair(6);
  player.down('shoot');
  player.frames(2);
  player.up('shoot');
  player.press('use');
  const [{ x }] = player.view.shots;
  player.frames(3);
  expect(player.view.shots[0].x).toBeGreaterThan(x);
});

test('a fall closes the build cursor, and it does not open again while she is down', () => {
  const player = pair(6, LAG);
  player.press('use');
  player.frames(10);
  hitJanitor(player.run.state, player.ada);
  player.frames(10);
  player.down('use');
  player.frames(1);
  expect([player.view.phase, player.predicted.plan]).toEqual(['playing', undefined]);
  expect(goalIn(player.view, NAMES)).toBe('You are down!');
  expect(crewPromptIn(player.view, NAMES)).toEqual({ prompt: 'bleeding', subject: '10' });
});

test('Secure hands the Crucible to the mate whom the prompt names', () => {
  const player = pair(1.5, LAG, (state, ada) => lift(state, ada));
  player.frames(1);
  expect(crewPromptIn(player.view, NAMES)).toEqual({ prompt: 'handOver', subject: 'Ben' });
  player.press('secure');
  player.frames(10);
  expect([player.ada.carrying, player.ben.carrying]).toEqual([false, true]);
  expect(goalIn(player.view, NAMES)).toBe('Escort Ben to the gate!');
});

test('a fallen carrier leaves a mate to help, and the Crucible to pick up', () => {
  const player = pair(6, undefined, (state, _, ben) => lift(state, ben));
  player.frames(1);
  hitJanitor(player.run.state, player.ben);
  player.frames(2);
  expect(goalIn(player.view, NAMES)).toBe('Pick up the Crucible!');
  expect(crewPromptIn(player.view, NAMES)).toEqual({ prompt: 'revive', subject: 'Ben' });
});

test('a ping marks her own place, a tapped one, or the build cursor’s', () => {
  const player = pair(6);
  const pingAfter = (act) => {
    act();
    player.frames(30);
    return player.view.pings;
  };
  expect(pingAfter(() => player.press('ping'))).toEqual([{ id: 0, x: 32, y: 32 }]);
  expect(pingAfter(() => player.tapAt(40, 20))).toEqual([{ id: 0, x: 40, y: 20 }]);
  expect(pingAfter(() => player.press('use', 'right', 'right', 'ping'))).toEqual([
    { id: 0, ...player.predicted.plan.at },
  ]);
});

test('alone, nothing pings', () => {
  const player = localRun();
  player.press('ping');
  player.tapAt(40, 20);
  expect(player.view.pings).toEqual([]);
});
