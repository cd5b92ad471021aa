import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { compileHouse, solve } from '../../../server/games/hunt/rules/index.ts';
import { accessibilityFaults, browserTest, follow, openPage } from '../../support/browser.ts';
import { startPortal } from '../../support/portal.ts';

/** A question, what the author accepts, and what the player types. */
const QUIZ = [
  ['Which river flows through Egypt?', 'Nile; River Nile', 'the nile'],
  ['What did Egyptians write on?', 'papyrus', 'Papyrus'],
  ['Who was the sun god [in myth]?', 'Ra; Rê', 'RE'],
  ['How many sides has a pyramid’s base?', '4; four', 'four'],
  ['Как называется столица?', 'Каир', 'каир'],
];

/** Between commands, to stay under the limit on requests. */
const PAUSE_MS = 200;

browserTest(
  'five questions become a link in under 20 actions, and a stranger wins there',
  async () => {
    const portal = await startPortal();
    const author = await openPage(portal, { viewport: { width: 768, height: 1024 } });
    let actions = 0;
    const click = (role, name) => {
      actions++;
      return follow(author.getByRole(role, { name, exact: true }));
    };
    const fill = (label, text) => {
      actions++;
      return author.getByLabel(label, { exact: true }).fill(text);
    };

    await author.goto('/');
    await click('link', /^Make your own/);
    await click('link', 'Quick start');
    await fill('Title', 'Class 4 in Egypt');
    await fill('What are they hunting for?', 'scarab');
    for (const [index, [question, answers]] of QUIZ.entries()) {
      await fill(`Question ${index + 1}`, question);
      await fill(`Answer ${index + 1}`, answers);
    }
    await click('radio', 'A haunted house');
    expect(await accessibilityFaults(author)).toEqual([]);
    await click('button', 'Build my hunt');
    expect(await accessibilityFaults(author)).toEqual([]);
    await click('button', 'Publish');
    const link = await author.locator('#house-link').inputValue();
    expect(actions).toBeLessThan(20);

    const [{ document }] = portal.query('SELECT document FROM hunt_drafts');
    const house = compileHouse(JSON.parse(gunzipSync(document)));
    const route = solve(house, { difficulty: 'normal', seed: 1 }).commands;
    const player = await openPage(portal, { reducedMotion: 'reduce' });
    await player.goto(link);
    await follow(player.getByRole('button', { name: /^Play/ }).first());
    const echoes = player.locator('#transcript .echo');
    const answered = [];
    for (const step of route) {
      const given = step.match(/^(?:unlock .* with |say “)([^”]*)/)?.[1].toLowerCase();
      const row = QUIZ.find(([, answers]) => answers.split(';')[0].toLowerCase() === given);
      if (row) {
        expect(await player.locator('#transcript').innerText()).toContain(row[0]);
        answered.push(row);
      }
      const command = row?.[2] ?? step;
      portal.clock.advance(PAUSE_MS);
      await player.locator('#command').fill(command);
      await player.keyboard.press('Enter');
      await expect.poll(() => echoes.last().textContent()).toBe(command);
    }
    expect(answered).toHaveLength(QUIZ.length);
    expect(await player.locator('#ending').innerText()).toMatch(/Victory.*five scarabs/s);
  },
);
