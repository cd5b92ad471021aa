import { expect, test } from 'vitest';
import { ticksIn } from '../../server/arena/protocol/arena-game.ts';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { NODE_ANSWER_MS } from '../../server/arena/remote-host.ts';
import { addAlien } from '../../server/games/phack-man/rules/systems/spawning.ts';
import { DEVICES } from '../../server/games/phack-man/rules/tables/gadgets.ts';
import { manualClock } from '../support/clock.ts';
import { newCrew, newRun } from '../support/janitor.ts';
import { inProcessNodes } from '../support/nodes.ts';
import { eventually } from '../support/rooms.ts';
import { inGadgetMenu } from '../support/staged-screens.ts';

const underWay = (state) => Object.assign(state, { phase: 'paused', countdownTicks: 0 });

function oneNode() {
  const clock = manualClock();
  const nodes = inProcessNodes(clock);
  return { node: nodes.add(), options: { clock, nodes } };
}

async function playingOnNode(change = () => {}) {
  const { node, options } = oneNode();
  const { portal, visitor, run } = await newRun({}, options);
  const janitor = await run.stage((state) => change(underWay(state))).connect();
  await visitor.post(`${run.path}/resume`);
  return { node, portal, visitor, run, janitor };
}

async function crewOnNode() {
  const { node, options } = oneNode();
  const crew = await newCrew(['Ada', 'Ben'], options);
  crew.run.stage(underWay);
  const janitors = [await crew.runs[0].connect(), await crew.runs[1].connect()];
  for (const person of crew.people) await person.post(`${crew.run.path}/resume`);
  return { ...crew, node, janitors };
}

/** The answer to a request that waits for a node in vain. */
async function unanswered({ clock }, request) {
  let answer = null;
  request.then((given) => (answer = given));
  await eventually(() => {
    clock.advance(NODE_ANSWER_MS / 10);
    expect(answer).not.toBeNull();
  });
  return answer;
}

test('a restarted portal leaves a run to its node, and hears how far it has got', async () => {
  const { node, portal, visitor, run, janitor } = await playingOnNode();
  node.cutOff();
  await janitor.play(ticksIn(4));
  await portal.restart();
  const before = run.stored();
  expect((await unanswered(portal, run.giveUp())).status).toBe(503);
  expect(run.stored()).toEqual(before);

  node.rejoin();
  expect((await visitor.get(run.path)).$('#interrupted')).toHaveLength(0);
  expect(run.stored()).toMatchObject({ phase: 'paused', tick: ticksIn(4) });
});

test('a run that ends while the portal is away counts once', async () => {
  const { node, portal, janitor } = await playingOnNode((state) => {
    state.lives = 1;
    addAlien(state, 'insatiable', state.crew[0]);
  });
  node.cutOff();
  await janitor.play(120);
  expect(await janitor.closed).toBe(CLOSE.over);
  await portal.restart(() => node.rejoin());
  await portal.restart();
  expect(portal.query('SELECT game FROM results')).toEqual([{ game: 'phack-man' }]);
});

test('a run whose player leaves while its node is cut off keeps all that they played', async () => {
  const { node, portal, run, janitor } = await playingOnNode();
  node.cutOff();
  await janitor.play(ticksIn(4));
  await janitor.drop();
  portal.clock.advance(60_000);
  node.rejoin();
  await eventually(() => expect(portal.query('SELECT * FROM arena_placements')).toEqual([]));
  expect(run.stored().tick).toBeGreaterThanOrEqual(ticksIn(4));
});

test('a run whose node dies is set back by less than two seconds, and says why', async () => {
  const { node, portal, visitor, run, janitor } = await playingOnNode();
  await janitor.play(ticksIn(2.95));
  node.cutOff();
  await node.kill();
  expect(portal.takeLog()).toContain('An arena node was lost');
  const back = await run.connect();
  await back.play(3);
  expect(back.view.phase).toBe('paused');
  expect(run.stored().tick).toBeGreaterThan(ticksIn(2.95 - 2));
  expect((await visitor.get(run.path)).$('#interrupted')).toHaveLength(1);
});

test('a purchase that its node carried out unheard is not made again', async () => {
  const { node, options } = oneNode();
  const { portal, visitor, run } = await newRun({}, options);
  await run.stage(inGadgetMenu(100)).connect();
  const buy = () => visitor.post(`${run.path}/drones`, { drone: 'pulseDrone', bought: '0' });
  node.mute();
  expect((await unanswered(portal, buy())).status).toBe(503);
  expect(run.stored().industry).toBe(100);
  node.rejoin();
  expect((await buy()).status).toBe(303);
  expect(run.stored().industry).toBe(100 - DEVICES.pulseDrone.price);
});

test('a crew whose node missed the host’s pause is paused once it is reached', async () => {
  const { node, portal, path, people, janitors } = await crewOnNode();
  node.cutOff();
  await unanswered(portal, people[0].post(`${path}/pause-all`));
  node.rejoin();
  await janitors[0].play(ticksIn(1.5));
  expect(janitors[0].view.phase).toBe('paused');
});

test('a player who is deleted while their crew’s node is cut off is turned out once it is reached', async () => {
  const { node, portal, people, janitors } = await crewOnNode();
  node.cutOff();
  await people[1].submit('/account/delete', { confirm: 'yes' });
  portal.clock.advance(NODE_ANSWER_MS);
  node.rejoin();
  expect(await janitors[1].closed).toBe(CLOSE.over);
  await janitors[0].play(3);
  expect(janitors[0].view.phase).toBe('playing');
});
