import { expect } from 'vitest';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { solutionOf, startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';

/** Runs in the page: each element that play can change, as a line. Those drawn in SVG say so. */
function outline() {
  const roots = '#status, .hunt__plate, .hunt__side, #dock > .chips, #slots, #sheet';
  return [...document.querySelectorAll(`:is(${roots}), :is(${roots}) *`)].map((element) => {
    const attributes = [...element.attributes]
      .filter(({ name, value }) => name !== 'class' || value)
      .map(({ name, value }) => `${name}=${value}`);
    const text = element.childElementCount === 0 ? element.textContent.trim() : '';
    return [element.constructor.name, ...attributes.sort(), text].join(' ');
  });
}

browserTest('after play, a lost answer and a second tab, the page is as a fresh one', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal, { seed: '7', untimed: 'true' });
  const page = await openPage(portal, { reducedMotion: 'reduce' });
  await visitAs(page, hunt.visitor, hunt.path);
  const fresh = await openPage(portal, { javaScriptEnabled: false });

  async function expectFreshAfter(...commands) {
    const echoes = page.locator('#transcript .echo');
    const before = await echoes.count();
    for (const command of commands) {
      await page.fill('#command', command);
      await page.press('#command', 'Enter');
    }
    await expect.poll(() => echoes.count()).toBeGreaterThanOrEqual(before + commands.length);
    await page.locator('#unsent:empty').waitFor({ state: 'attached' });
    await visitAs(fresh, hunt.visitor, hunt.path);
    expect(await page.evaluate(outline)).toEqual(await fresh.evaluate(outline));
  }

  const route = solutionOf(portal, hunt.path);
  await expectFreshAfter(...route.slice(0, 8), 'save early');
  for (const command of route.slice(8, 16)) await expectFreshAfter(command);
  await expectFreshAfter('drop all');
  await expectFreshAfter('undo');

  const loseAnswer = async (request) => {
    await hunt.send('commands', new URLSearchParams(request.request().postData()));
    await request.abort();
  };
  await page.route('**/commands', loseAnswer, { times: 1 });
  await expectFreshAfter(...route.slice(16, 24));

  await hunt.type('load early');
  await page.locator('#transcript .echo', { hasText: 'load early' }).waitFor();
  await expectFreshAfter();
});
