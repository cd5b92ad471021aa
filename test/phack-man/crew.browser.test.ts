import { expect } from 'vitest';
import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';
import { lift } from '../../server/games/phack-man/rules/systems/crucible.ts';
import { addDrone } from '../../server/games/phack-man/rules/systems/deployment.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { newCrew } from '../support/janitor.ts';
import { inLockstep } from '../support/lockstep.ts';
import { touchScreenOf } from '../support/touch-screen.ts';
import { exploredFloor } from './island/local-run.ts';

const NAMES = ['Ada', 'Ben', '<b>Cy</b>', 'Wilhelmina Wimbush'];
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** Ada carries, with Ben and his drones at her side. Cy is down nearby, and the fourth is far off. */
function midCarry(stored) {
  const { state } = exploredFloor({ crew: NAMES.length });
  const [ada, ben, cy, far] = state.crew;
  Object.assign(ben, { x: 30, y: 32 });
  Object.assign(cy, { x: 32, y: 37, down: true });
  Object.assign(far, { x: 2, y: 56 });
  addDrone(state, ben, 'barrierDrone');
  addDrone(state, ben, 'pulseDrone');
  addDrone(state, far, 'pulseDrone');
  lift(state, ada);
  Object.assign(stored, state, { phase: 'paused' });
}

/** Ada's page, with the rest of the crew on sockets. It moves on only between looks at the page. */
async function adaAtWork(options) {
  const { portal, people, run, runs } = await newCrew(NAMES);
  run.stage(midCarry);
  const page = await openPage(portal, options);
  const game = await inLockstep(portal, page, phackManWire);
  await visitAs(page, people[0], run.path);
  await game.greeted();
  const mates = [];
  for (const other of runs.slice(1)) mates.push(await other.connect());
  for (const person of people) await person.post(`${run.path}/resume`);
  const playUntil = (look) =>
    expect.poll(
      async () => {
        await game.run(TICKS_PER_FRAME);
        await mates[0].sync();
        return look();
      },
      { interval: 100 },
    );
  const textOf = (selector) => () => page.locator(selector).innerText();
  await playUntil(() => page.locator('#screen [data-screen]').count()).toBe(0);
  return { page, mates, playUntil, textOf };
}

browserTest('a crew is drawn by name and colour, and keys hand over, ping and build', async () => {
  const { page, mates, playUntil, textOf } = await adaAtWork();
  await playUntil(textOf('.hud-advice')).toContain('hands the Crucible to Ben');
  expect(await page.locator('[data-player]:visible').allInnerTexts()).toEqual(NAMES.slice(1, 3));
  const colours = await page
    .locator('.bay-janitor svg')
    .evaluateAll((all) => all.map((svg) => getComputedStyle(svg).color));
  expect(new Set(colours).size).toBe(3);
  const drones = page.locator('.bay-drone:visible');
  expect(await drones.evaluateAll((all) => all.map(({ dataset }) => dataset.art))).toEqual([
    'barrierDrone',
    'pulseDrone',
  ]);
  expect(await page.locator('.bay-janitor[data-barrier]').innerText()).toBe('Ben');
  expect(await page.locator('.bay-edge:visible').getAttribute('data-initial')).toBe('W');
  expect(await textOf('.hud-mates [data-seat="2"]')()).toMatch(/<b>Cy<\/b>\s+Down, \d+ s/);

  await page.keyboard.press('KeyF');
  await playUntil(textOf('.hud-goal')).toBe('Escort Ben to the gate!');
  await page.keyboard.press('KeyQ');
  await playUntil(() => mates[0].view.pings).toEqual([{ id: 0, x: 32, y: 32 }]);

  await page.keyboard.press('KeyC');
  await playUntil(textOf('.hud-advice')).toContain('Time is running');
  await playUntil(() => mates[0].view.mates[0].busy).toBe(true);
  const { energySeconds } = mates[0].view.crucible;
  await playUntil(() => mates[0].view.crucible.energySeconds).toBeLessThan(energySeconds);
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  browserTest(`a crew of four fits ${width}×${height}, and thumbs hand over and ping`, async () => {
    const { page, mates, playUntil, textOf } = await adaAtWork(phone(width, height));
    await playUntil(textOf('[data-name="Secure"]')).toBe('Pass');
    const boxes = await page
      .locator(':is(.hud-plate, .hud-advice > *, .minimap, .touch__cross, .touch__cluster):visible')
      .evaluateAll((all) =>
        all.map((it) => ({ name: it.classList[0], ...it.getBoundingClientRect().toJSON() })),
      );
    const overlap = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const clashes = boxes.flatMap((box, index) =>
      boxes
        .slice(index + 1)
        .flatMap((other) => (overlap(box, other) ? [[box.name, other.name]] : [])),
    );
    expect(clashes).toEqual([]);
    expect(boxes.filter(({ right, bottom }) => right > width || bottom > height)).toEqual([]);

    await page.locator('[data-name="Secure"]').tap();
    await playUntil(() => mates[0].view.me.carrying).toBe(true);
    await page.locator('[data-name="Ping"]').tap();
    await playUntil(() => mates[0].view.pings).toHaveLength(1);
  });
}

browserTest('a thumb slides round the pad to steer, while the other shoots', async () => {
  const { page, mates, playUntil } = await adaAtWork(phone(390, 844));
  const fingers = await touchScreenOf(page);
  const ada = () => mates[0].view.mates[0];
  async function spotOn(name, dx = 0, dy = 0) {
    const { x, y, width, height } = await page.locator(`[data-name=${name}]`).boundingBox();
    return { x: x + width / 2 + dx, y: y + height / 2 + dy };
  }
  await page.locator('[data-name="Secure"]').tap();
  await playUntil(() => ada().carrying).toBe(false);

  const start = ada();
  await fingers.put('left', await spotOn('Move', 40, 0));
  await playUntil(() => ada().x).toBeGreaterThan(start.x + 1);
  await fingers.put('right', await spotOn('Shoot'));
  await playUntil(() => mates[0].view.shots.length).toBeGreaterThan(0);
  await fingers.lift('right');
  await fingers.move('left', await spotOn('Move', 0, -40));
  await playUntil(() => ada().y).toBeLessThan(start.y - 1);

  await fingers.lift('left');
  let lastY = ada().y;
  await playUntil(() => {
    const movedBy = lastY - ada().y;
    lastY = ada().y;
    return movedBy;
  }).toBe(0);
  expect(await page.locator('[data-held]').count()).toBe(0);
});
