import { expect } from 'vitest';
import { browserTest, follow, openPage, press } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

const runsIn = (portal) =>
  portal.query(
    "SELECT house, state ->> 'difficulty' AS difficulty, state ->> 'untimed' AS untimed FROM hunt_runs ORDER BY rowid",
  );

browserTest('without JavaScript, a cover and the practice form each start a run', async () => {
  const portal = await startPortal();
  const page = await openPage(portal, { javaScriptEnabled: false });
  await page.goto('/hunt');
  await page.getByLabel('Difficulty of A new house').selectOption('Hard');
  await follow(page.locator('[data-house=random] .cover'));
  await page.waitForURL(/\/runs\//);

  await page.goto('/hunt');
  await page.getByText('Practise with no clock').click();
  await press(page, 'Start the hunt');
  await page.waitForURL(/\/runs\//);
  expect(runsIn(portal)).toEqual([
    { house: 'random', difficulty: 'hard', untimed: 0 },
    { house: 'radley', difficulty: 'normal', untimed: 1 },
  ]);
});

browserTest(
  'a double click on Play starts one run, whose first command wakes a second tab',
  async () => {
    const portal = await startPortal();
    const page = await openPage(portal);
    await page.goto('/hunt');
    await page.getByRole('button', { name: 'Play A new house' }).dblclick();
    await page.waitForURL(/\/runs\//);
    expect(runsIn(portal)).toHaveLength(1);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.locator('#clock[data-waiting]').waitFor();
    await page.locator('#command').fill('look');
    await page.locator('#command').press('Enter');
    await other.locator('#clock:not([data-waiting])').waitFor();
  },
);
