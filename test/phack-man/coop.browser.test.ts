import { expect } from 'vitest';
import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';
import { phackMan } from '../../server/games/phack-man/rules/game.ts';
import { phackManKeys } from '../../server/games/phack-man/rules/keys.ts';
import { searchFrom } from '../../server/games/phack-man/rules/maze/distances.ts';
import { nearestSpot } from '../../server/games/phack-man/rules/maze/grid.ts';
import { IDLE } from '../../server/games/phack-man/rules/model/input.ts';
import { move } from '../../server/games/phack-man/rules/systems/janitor-movement.ts';
import { planOf } from '../../server/games/phack-man/rules/tables/floors.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { newCrew } from '../support/janitor.ts';
import { inLockstep, runTogether } from '../support/lockstep.ts';
import { startSilentProxy } from '../support/silent-proxy.ts';

const ROUND_TRIP_MS = 150;
/** How far a frame is behind its page: the round trip, and a wait for the next frame each way. */
const FRAMES_BEHIND = 4;
/** It is seconds of play, which a busy machine slows down but cannot change. */
const TIMEOUT_MS = 600_000;

/** The gathering is done. The horde is real, but this is no test of the balance. */
function readyToLift(state) {
  Object.assign(state, phackMan.start({ crew: 2, awaitsInput: true }, 5));
  state.cells = planOf(1).cellsNeeded;
  state.floor.gate.found = true;
  for (const janitor of state.crew) janitor.invulnerableUntil = 1e6;
  Object.assign(state.crew[0], nearestSpot(state.floor.crucible));
}

/** Someone at a keyboard, who knows the way to the gate. */
async function playerAt(portal, visitor, { terrain, gate }, address) {
  const page = await openPage(portal, {
    viewport: { width: 640, height: 400 },
    reducedMotion: 'reduce',
  });
  const game = await inLockstep(portal, page, phackManWire, ROUND_TRIP_MS);
  await visitAs(page, visitor, address);
  const toGate = searchFrom(terrain, gate);
  const keyFor = (action) => phackManKeys.defaults[action][0];
  let held = [];
  let unseenSteps = [];

  async function hold(...actions) {
    for (const one of held) if (!actions.includes(one)) await page.keyboard.up(keyFor(one));
    for (const one of actions) if (!held.includes(one)) await page.keyboard.down(keyFor(one));
    held = actions;
  }

  /** For one frame, steering from where the steps still on their way will have led. */
  function headForGate(...actions) {
    const body = unseenSteps.reduce((from, step) => move(from, step, terrain, []), game.view.me);
    const steer = toGate.wayFrom(nearestSpot(body));
    const steps = Array(TICKS_PER_FRAME).fill({ ...IDLE, steer });
    unseenSteps = [...unseenSteps, ...steps].slice(-FRAMES_BEHIND * TICKS_PER_FRAME);
    return hold(...(steer ? [steer] : []), ...actions);
  }

  const textOf = (selector) =>
    page.evaluate(
      (at) => document.querySelector(at)?.textContent.replace(/\s+/g, ' ').trim(),
      selector,
    );
  const link = () => page.locator('phack-man-arena').getAttribute('data-link');
  return { page, game, hold, headForGate, textOf, link };
}

browserTest(
  'two clear floor 1 at 150 ms, through a lost link, and play on after a restart',
  async () => {
    const { portal, path, people, run } = await newCrew();
    const { floor } = run.stage(readyToLift).stored();
    const bensNetwork = await startSilentProxy(portal);
    const ada = await playerAt(portal, people[0], floor, `${path}/play`);
    const ben = await playerAt(bensNetwork, people[1], floor, `${path}/play`);
    const both = [ada, ben];
    const frame = (ticks = TICKS_PER_FRAME) => runTogether([ada.game, ben.game], ticks);
    const playUntil = (look, ticks) =>
      expect.poll(() => frame(ticks).then(look), { interval: 5, timeout: TIMEOUT_MS / 4 });
    const phases = () => both.map(({ game }) => game.view?.phase);
    async function press({ page, textOf, link }, form, label) {
      await playUntil(() => textOf(`${form} button`)).toBe(label);
      await playUntil(link).toBe('live');
      await page.locator(`${form} button`).click();
    }

    await playUntil(() => ada.textOf('#roll-call')).toBe('Ada You Ben On a break');
    await press(ada, '#pause-resume', 'Start');
    await press(ben, '#pause-resume', 'Join in');
    await playUntil(phases).toEqual(['playing', 'playing']);
    for (const { textOf } of both)
      await playUntil(() => textOf('#screen > .screen')).toBeUndefined();

    await ada.hold('secure');
    await playUntil(() => ben.game.view.mates[0].carrying).toBe(true);
    for (let frames = 0; frames < 60; frames++) {
      await Promise.all([ada.headForGate(), ben.headForGate('shoot')]);
      await frame();
    }

    // Ada carries on while Ben's network is lost, and his page finds its own way back.
    await ben.hold();
    bensNetwork.goSilent();
    await ben.game.forgetSocket();
    await playUntil(async () => {
      await ada.headForGate();
      return ada.game.view.mates[0].away;
    }).toBe(true);
    expect(ada.game.view.phase).toBe('playing');
    await ada.hold();
    await ada.page.keyboard.press('Escape');
    await playUntil(ben.link, 5 * TICKS_PER_FRAME).toBe('reconnecting');
    bensNetwork.deliverHeld();
    await playUntil(() => ada.textOf('#roll-call')).toBe('Ada You Ben On a break');
    await press(ben, '#pause-resume', 'Resume');
    await press(ada, '#pause-resume', 'Join in');
    for (const { textOf } of both)
      await playUntil(() => textOf('#screen > .screen')).toBeUndefined();
    await playUntil(phases).toEqual(['playing', 'playing']);
    expect([ben.game.view.me.seat, ada.game.view.mates[0].away]).toEqual([1, false]);

    while (ada.game.view.phase === 'playing') {
      await Promise.all([ada.headForGate(), ben.headForGate('shoot')]);
      await frame();
    }
    await Promise.all(both.map(({ hold }) => hold()));
    await playUntil(phases).toEqual(['between', 'between']);
    const { score } = ada.game.view;

    await portal.restart();
    for (const { game } of both) game.view = undefined;
    await playUntil(phases).toEqual(['between', 'between']);
    await press(ada, '#next-floor', 'Ready for floor 2');
    await playUntil(() => ben.textOf('#roll-call')).toBe('Ada Ready Ben You');
    await press(ben, '#next-floor', 'On to floor 2');
    await playUntil(phases).toEqual(['playing', 'playing']);
    for (const { page, game } of both) {
      expect(await page.locator('#floor').getAttribute('data-floor')).toBe('2');
      expect(game.view).toMatchObject({ score, mates: [{ away: false }] });
    }
  },
  TIMEOUT_MS,
);
