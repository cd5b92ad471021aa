import { expect } from 'vitest';
import {
  accessibilityFaults,
  browserTest,
  follow,
  openPage,
  press,
  visitAs,
} from '../support/browser.ts';
import { beginHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';

browserTest(
  'the camera leads to a postcard to caption and download, and back to the hunt',
  async () => {
    const portal = await startPortal();
    const hunt = await beginHunt(portal);
    const seconds = await hunt.seconds();
    const page = await openPage(portal);
    await visitAs(page, hunt.visitor, hunt.path);
    await press(page, 'Take a photo');
    await page.waitForURL('**/photos/*');
    await page.getByLabel('Caption').fill('Привет!');
    await press(page, 'Write it');
    await page.getByAltText('Привет!').evaluate((picture) => picture.decode());
    expect(await accessibilityFaults(page)).toEqual([]);

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download' }).click();
    expect((await download).suggestedFilename()).toBe('curfew-postcard-2026-10-28.png');

    portal.clock.advance(30_000);
    await follow(page.getByRole('link', { name: 'Back to the hunt' }));
    await page.locator('#status[data-status=running]').waitFor();
    expect(await hunt.seconds()).toBe(seconds);
  },
);
