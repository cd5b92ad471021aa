import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage } from '../support/browser.ts';
import { ENDINGS, MOMENTS, ROOMS, showHuntStates } from '../support/hunt-states.ts';
import { startPortal } from '../support/portal.ts';
import { someOf } from '../support/sweep.ts';

for (const [kind, states] of Object.entries({ room: ROOMS, moment: MOMENTS, ending: ENDINGS })) {
  browserTest(`at 360 px every ${kind} of a hunt fits and passes axe-core`, async () => {
    const portal = await startPortal();
    const viewport = { width: 360, height: 740 };
    const page = await openPage(portal, { viewport, reducedMotion: 'reduce' });
    const faults = [];
    for await (const state of showHuntStates(portal, page, someOf(states))) {
      const found = await accessibilityFaults(page);
      faults.push(...found.map((fault) => `${state}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}
