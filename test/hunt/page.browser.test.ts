import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { lockDatabase } from '../support/faults.ts';
import { skipTo, solutionOf, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { outOfSight } from '../support/sight.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function openHunt(options) {
  const portal = await startPortal();
  const page = await openPage(portal, options);
  await page.goto('/hunt');
  await page.getByRole('button', { name: 'Play The Radley House' }).click();
  await page.waitForURL('**/hunt/runs/*');
  // Autofocus waits for a rendered frame, which can come after the load event.
  const focused = () => page.locator('#command:focus').waitFor();
  await focused();
  return {
    portal,
    page,
    path: new URL(page.url()).pathname,
    input: page.locator('#command'),
    echoes: () => page.locator('#transcript .echo').allTextContents(),
    async type(...commands) {
      await focused();
      for (const command of commands) {
        await page.keyboard.insertText(command);
        await page.keyboard.press('Enter');
      }
    },
  };
}

browserTest('the input keeps its focus and half-typed text, and has a history', async () => {
  const { portal, page, path, input, type, echoes } = await openHunt();
  await type('open mailbox', 'read note');
  await page.keyboard.type('take al');
  await page.getByRole('log').getByRole('button', { name: 'streetlamp' }).click();
  await expect.poll(echoes).toHaveLength(3);
  await page.locator('.verb', { hasText: 'Drop' }).click();
  skipTo(portal, path, 540);
  await page.locator('#clock[data-urgency=late]').waitFor();
  await page.keyboard.type('l');
  expect(await input.inputValue()).toBe('take all');

  const seen = [];
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown']) {
    await page.keyboard.press(key);
    seen.push(await input.inputValue());
  }
  expect(seen).toEqual(['examine streetlamp', 'read note', 'examine streetlamp', 'take all']);
});

browserTest('on a slow network that loses messages, commands run once each, in order', async () => {
  const { page, type, echoes } = await openHunt();
  const commands = ['open mailbox', 'take note', 'north', 'south', 'drop note', 'look'];
  let finishTyping = null;
  const typing = new Promise((resolve) => {
    finishTyping = resolve;
  });
  let sends = 0;
  await page.route('**/commands', async (route) => {
    const send = ++sends;
    await typing;
    if (send === 1) return route.abort();
    if (send !== 3) return route.continue();
    // The server acts on this one, but its answer is lost.
    const url = route.request().url().replace('arcade.test', '127.0.0.1');
    const { cookie } = await route.request().allHeaders();
    await fetch(url, {
      method: 'POST',
      headers: { cookie },
      body: new URLSearchParams(route.request().postData()),
      redirect: 'manual',
    });
    return route.abort();
  });
  await type(...commands);
  expect(await page.locator('#unsent .echo').allTextContents()).toEqual(commands);
  finishTyping();
  await expect.poll(echoes).toEqual(commands);
  expect(sends).toBe(commands.length + 2);
  await page.reload();
  expect(await echoes()).toEqual(commands);
});

browserTest('a command that could not be sent survives a reload', async () => {
  const { page, type, echoes } = await openHunt();
  await page.route('**/commands', (route) => route.abort());
  await type('open mailbox');
  await page.locator('#offline').waitFor();
  await page.reload();
  await page.unrouteAll();
  await expect.poll(echoes).toEqual(['open mailbox']);
});

browserTest('a command waits out a locked database, and the page says why', async () => {
  const { portal, page, type, echoes } = await openHunt();
  const unlock = lockDatabase(portal);
  await type('open mailbox');
  await page.locator('#offline', { hasText: 'its database is locked' }).waitFor();
  unlock();
  await expect.poll(echoes).toEqual(['open mailbox']);
  await page.locator('#offline').waitFor({ state: 'hidden' });
  expect(String(portal.takeLog())).toContain('takes no writes');
});

browserTest('a throttled command waits, says why, and then runs', async () => {
  const { portal, page, path, type, echoes } = await openHunt();
  await page.evaluate(async (address) => {
    while ((await fetch(address, { method: 'POST' })).status !== 429);
  }, `${path}/pause`);
  await type('open mailbox', 'look');
  await page.locator('#offline', { hasText: 'too many requests' }).waitFor();
  portal.clock.advance(10_000);
  await expect.poll(echoes).toEqual(['open mailbox', 'look']);
});

browserTest('Tab skips old turns and closes a panel behind it, and Escape pauses', async () => {
  const { page, type, echoes } = await openHunt();
  const { keyboard } = page;
  await type('look', 'open mailbox');
  await expect.poll(echoes).toHaveLength(2);
  await page.locator('#story').press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('note');

  await page.getByRole('button', { name: 'Saves' }).press('Enter');
  await page.getByRole('link', { name: 'Leave' }).press('Tab');
  await page.locator('#saves').waitFor({ state: 'hidden' });

  await page.getByRole('button', { name: 'Saves' }).press('Enter');
  await keyboard.press('Escape');
  await page.locator('#saves').waitFor({ state: 'hidden' });
  await keyboard.press('Escape');
  await page.locator('[data-status=paused]').waitFor();
  await keyboard.press('Escape');
  await page.locator('[data-status=running]').waitFor();
});

browserTest('a refused command is handed back with the reason', async () => {
  const { page, input } = await openHunt();
  await input.fill('x'.repeat(201));
  await input.press('Enter');
  await page.getByText('at most 200 characters').waitFor();
  await expect.poll(() => input.inputValue()).toBe('x'.repeat(201));
});

browserTest('leaving pauses the run, Back resumes it, and Pause hides the story', async () => {
  const { portal, page, path, type, echoes } = await openHunt();
  await type('north');
  await expect.poll(echoes).toEqual(['north']);
  await page.goto('/hunt');
  await expect.poll(() => storedRun(portal, path).paused).toBe(true);
  await page.goBack();
  await page.locator('[data-status=running] [data-room=FRONT-PORCH]').waitFor();

  await page.getByRole('button', { name: 'Pause' }).click();
  await page.locator('#transcript').waitFor({ state: 'hidden' });
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Carry on' }).click();
  await page.locator('#transcript').waitFor();
});

browserTest('a phone shows all that play needs at once, and plays by tapping', async () => {
  const { page } = await openHunt(PHONE);
  await page.getByRole('button', { name: 'take mini Hershey' }).tap();
  await page.getByRole('button', { name: 'North', exact: true }).tap();
  await page.locator('[data-room=FRONT-PORCH]').waitFor();
  const needed = [
    '#clock',
    '#tally',
    '.reply:last-child',
    '[data-item]',
    '.chip--exit',
    '#command',
  ];
  needed.push('#picture img', '#verbs', '#mute');
  await expect.poll(() => outOfSight(page, needed)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);

  expect((await page.locator('#story').boundingBox()).height).toBeGreaterThan(
    PHONE.viewport.height / 2,
  );

  await page.getByRole('button', { name: 'Clues' }).tap();
  expect(await outOfSight(page, ['.list__clue', '#list li:last-child'])).toEqual([]);
  await page.getByRole('button', { name: 'Close' }).tap();

  await page.locator('.verb', { hasText: 'Eat' }).tap();
  await page.getByRole('button', { name: 'eat mini Hershey' }).tap();
  await page.locator('[data-item]').waitFor({ state: 'detached' });

  await page.getByRole('button', { name: 'Map', exact: true }).tap();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Go to Street' }).tap();
  await page.locator('[data-room=STREET-01]').waitFor();
  expect(await page.locator('#map').isVisible()).toBe(false);
});

browserTest('the story and the input stay above a phone’s keyboard', async () => {
  const { page } = await openHunt(PHONE);
  const aboveKeyboard = 400;
  await page.evaluate((value) => {
    Object.defineProperty(visualViewport, 'height', { value });
    visualViewport.dispatchEvent(new Event('resize'));
  }, aboveKeyboard);
  const input = await page.locator('#command').boundingBox();
  expect(input.y + input.height).toBeLessThanOrEqual(aboveKeyboard);
  expect((await page.locator('#story').boundingBox()).height).toBeGreaterThan(aboveKeyboard / 2.5);
  expect(await outOfSight(page, ['#clock', '.chip--exit', '#command'])).toEqual([]);
});

browserTest('what happens is heard until muted, and muting is remembered', async () => {
  const { portal, page, path, type } = await openHunt();
  const notesPlayed = () => page.evaluate(() => window.notes);
  const countNotes = () =>
    page.evaluate(() => {
      window.notes = 0;
      const { start } = AudioScheduledSourceNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
  await countNotes();
  await page.keyboard.press('Shift');
  await type('look');
  await page.locator('#transcript .echo').waitFor();
  expect(await notesPlayed()).toBe(0);
  await type('take all');
  await expect.poll(notesPlayed).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Mute' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Mute', pressed: true }).waitFor();
  await countNotes();
  await type('north');
  await page.locator('[data-room=FRONT-PORCH]').waitFor();
  expect(await notesPlayed()).toBe(0);

  await page.getByRole('button', { name: 'Mute' }).click();
  skipTo(portal, path, 540);
  await page.getByRole('log').locator('[data-sound=warning]').waitFor();
  await expect.poll(notesPlayed).toBeGreaterThan(0);
  const liveRegion = ':is([aria-live], [role=log], [role=status], [role=alert])';
  expect(await page.locator(`${liveRegion} #clock`).count()).toBe(0);
});

browserTest('the ghost walks into the story and the picture with nothing typed', async () => {
  const { portal, page, path, input, type } = await openHunt();
  await type('look');
  await page.locator('#clock:not([data-waiting])').waitFor();
  await page.keyboard.type('ope');
  skipTo(portal, path, 300);
  await page.getByRole('log').locator('[data-sound=ghost]').waitFor();
  await page.locator('#picture [data-layer="overlays/ghost"]').waitFor();
  await page.locator('#finds [data-kind=ghost]').click();
  await page.keyboard.type('n');
  expect(await input.inputValue()).toBe('open');
  expect(await accessibilityFaults(page)).toEqual([]);
});

browserTest('a hunt is typed to its last screen, and played again', async () => {
  const { portal, page, path, type } = await openHunt();
  expect(await accessibilityFaults(page)).toEqual([]);
  await type(...solutionOf(portal, path));
  await page.locator('#ending h2:focus').waitFor();
  expect(await page.locator('#ending h2').textContent()).toMatch(/Victory/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.locator('[data-status=running] [data-room=STREET-01]').waitFor();
  await page.goto('/hunt');
  expect(await accessibilityFaults(page)).toEqual([]);
});

browserTest('without JavaScript, a phone opens the story at its first line', async () => {
  const viewport = { width: 390, height: 700 };
  const { page } = await openHunt({ viewport, javaScriptEnabled: false });
  await expect.poll(() => outOfSight(page, ['.reply:first-child p'])).toEqual([]);
});

browserTest(
  'without JavaScript, typing and buttons work and the newest text is in view',
  async () => {
    const { page, input, echoes } = await openHunt({ javaScriptEnabled: false });
    for (const [index, command] of ['open mailbox', 'read note', 'look', 'look'].entries()) {
      await input.fill(command);
      await input.press('Enter');
      await page.locator('#transcript .echo').nth(index).waitFor();
    }
    await page.getByRole('button', { name: 'North', exact: true }).click();
    await page.waitForSelector('[data-room=FRONT-PORCH]');
    await page.getByRole('button', { name: 'Go to Street' }).click();
    await page.waitForSelector('[data-room=STREET-01]');
    await page.locator('.verb', { hasText: 'Examine' }).click();
    await page.getByRole('button', { name: 'examine gate' }).click();
    await page.locator('#transcript .echo').nth(6).waitFor();
    await page.waitForLoadState();
    expect((await echoes()).slice(4)).toEqual(['go north', 'go to Street', 'examine gate']);
    await expect.poll(() => outOfSight(page, ['.reply:last-child', '#command'])).toEqual([]);
    await page.getByRole('button', { name: 'Pause' }).click();
    await page.getByRole('button', { name: 'Carry on' }).click();
    await page.locator('[data-status=running]').waitFor();
  },
);
