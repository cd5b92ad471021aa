import { expect } from 'vitest';
import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';
import { phackManKeys } from '../../server/games/phack-man/rules/keys.ts';
import { UPGRADE_PRICES } from '../../server/games/phack-man/rules/tables/tuning.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { directionTo } from '../../static/phack-man/build-cursor.ts';
import { isAtCrucible } from '../../static/phack-man/hud/goal.ts';
import { browserTest, openPage } from '../support/browser.ts';
import { inLockstep } from '../support/lockstep.ts';
import { Typist } from '../support/phack-man-typist.ts';
import { startPortal } from '../support/portal.ts';
import { STYLES } from './rules/autoplayer/styles.ts';

// A floor is minutes of play, and on a busy machine takes longer than that.
const FLOOR_TIMEOUT_MS = 900_000;

/** The autoplayer loses a floor 1 now and then, and retuning changes which. So it has spare seeds. */
const SEEDS = [5, 1, 8];

/** A small defence is soon paid for. */
const STYLE = { ...STYLES.builder, defence: ['omniTurret', 'fixedTurret'], reserve: 0 };

/** Overlooking the gate keeps it gathering until it can afford an upgrade. */
const thriftily = (view) =>
  view.science < UPGRADE_PRICES.perLevel ? { ...view, gate: undefined } : view;

async function openGame() {
  const portal = await startPortal();
  const page = await openPage(portal, {
    viewport: { width: 640, height: 400 },
    reducedMotion: 'reduce',
  });
  const { keyboard } = page;
  const game = await inLockstep(portal, page, phackManWire);
  const playUntil = (look) =>
    expect.poll(() => game.run(TICKS_PER_FRAME).then(look), { interval: 20 });

  async function begin(seed) {
    await page.goto('/phack-man');
    await page.getByText('Practise with a seed').press('Enter');
    await keyboard.press('Tab');
    await keyboard.type(`${seed}\n`);
    await page.waitForURL(/runs/);
    await game.greeted();
    await playUntil(() => game.view?.phase).toBe('countdown');
  }

  return { page, game, playUntil, begin };
}

browserTest(
  'keys clear floor 1, buy an upgrade and start floor 2',
  async () => {
    const { page, game, playUntil, begin } = await openGame();
    const { keyboard } = page;
    const attribute = (selector, name) => () =>
      page.evaluate(([at, key]) => document.querySelector(at)?.getAttribute(key), [selector, name]);
    const science = async () => Number(await attribute('#science', 'data-count')());
    const screen = attribute('[data-screen]', 'data-screen');

    for (const seed of SEEDS) {
      await begin(seed);
      const typist = new Typist(keyboard, game, STYLE);
      while (!['between', 'over'].includes(game.view.phase))
        await typist.play(thriftily(game.view));
      await typist.hold([]);
      if (game.view.phase === 'between') break;
    }
    await playUntil(screen).toBe('between');
    expect(await page.getByRole('dialog').innerText()).toContain('Floor 1 cleared');

    const left = game.view.science - UPGRADE_PRICES.perLevel;
    const offer = '[data-offer]:focus-within';
    await page.locator('[data-offer$="Advance"] button:visible').first().focus();
    await playUntil(attribute(offer, 'data-level')).toBe('0');
    const upgrade = await attribute(offer, 'data-offer')();
    await playUntil(() => page.getByRole('dialog').evaluate((it) => it.getAnimations())).toEqual(
      [],
    );
    await keyboard.press('Enter');
    await playUntil(attribute(offer, 'data-level')).toBe('1');

    await page.getByRole('button', { name: 'On to floor 2' }).press('Enter');
    await playUntil(attribute('#arena', 'data-phase')).toBe('playing');
    await playUntil(screen).toBeUndefined();
    expect(await attribute('#floor', 'data-floor')()).toBe('2');
    expect(await science()).toBe(left);
    expect(game.view.upgrades).toEqual({ [upgrade]: 1 });

    const { score } = game.view;
    const typist = new Typist(keyboard, game, STYLE);
    await playUntil(() => typist.play(game.view).then(() => game.view.score)).toBeGreaterThan(
      score,
    );
  },
  FLOOR_TIMEOUT_MS,
);

browserTest('a lift that is tried before anything else says what it is waiting for', async () => {
  const { page, game, playUntil, begin } = await openGame();
  await begin(SEEDS[0]);
  await playUntil(() => game.view.phase).toBe('playing');
  const { me, crucible } = game.view;
  const back = phackManKeys.defaults[directionTo(me, crucible)][0];
  await page.keyboard.down(back);
  await playUntil(() => isAtCrucible(game.view)).toBe(true);
  await page.keyboard.up(back);
  const advice = () => page.locator('.hud-advice').innerText();
  expect(await advice()).toContain('to walk');

  await page.keyboard.press('KeyF');
  await playUntil(advice).toContain('Before you can lift the Crucible');
  expect(await page.locator('.bay-token[data-art="crucible"][data-crossed]').count()).toBe(1);
});
