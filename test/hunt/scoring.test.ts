import { expect, test } from 'vitest';
import { solutionOf, startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { playOut } from './rules/solver.ts';
import { newHunt } from './rules/support.ts';

const texts = ($, selector) =>
  $(selector)
    .map((_, node) => $(node).text().replace(/\s+/g, ' ').trim())
    .get();

/** Sends each command as the page's script does, and returns the toasts that came with each. */
async function toastsFrom(hunt, commands) {
  const toasts = [];
  for (const command of commands) {
    const { $ } = await hunt.send('commands', { command });
    toasts.push(texts($, '[hx-target="#toasts"] .toast strong'));
  }
  return toasts;
}

test('a toast comes with the command that earns it, and only in the first such run', async () => {
  const portal = await startPortal();
  const first = await startHunt(portal, { difficulty: 'easy' });
  const toasts = await toastsFrom(first, solutionOf(portal, first.path).slice(0, -1));
  expect(toasts.pop()).toContain('Speed Runner');
  expect(toasts.flat()).not.toContain('Speed Runner');
  expect(await first.status()).toBe('running');

  const second = await startHunt(portal, { difficulty: 'easy' }, first.visitor);
  const again = await toastsFrom(second, solutionOf(portal, second.path));
  expect(again.flat()).not.toContain('Speed Runner');
});

test('practice earns Hoarder and, through a plain form, Sugar Rush, but nothing for winning', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal, { difficulty: 'easy', seed: '1' });
  const rehearsal = newHunt({ difficulty: 'easy', seed: 1 });
  const isLaden = ({ list, inventory }) =>
    list.every(({ found }) => found) && inventory.length > 16;
  const commands = playOut(rehearsal, { everything: true, until: isLaden });
  expect((await toastsFrom(hunt, commands)).flat()).toEqual(['Hoarder']);

  const toasts = [];
  for (const { name, size } of rehearsal.view().list) {
    await hunt.type(`eat ${size} ${name}`);
    toasts.push(texts(await hunt.type('yes'), '#toasts strong'));
  }
  expect(toasts).toEqual([[], [], [], [], ['Sugar Rush']]);
  expect(await toastsFrom(hunt, ['go home'])).toEqual([[]]);
  expect(portal.query('SELECT won, ranked FROM results')).toEqual([{ won: 1, ranked: 0 }]);
});

test('the last screen accounts for list candy that was eaten', async () => {
  const hunt = await startHunt(await startPortal(), { difficulty: 'easy', seed: '1' });
  const rehearsal = newHunt({ difficulty: 'easy', seed: 1 });
  const until = ({ list }) => list.some(({ found }) => found);
  await toastsFrom(hunt, playOut(rehearsal, { until }));
  const { name, size } = rehearsal.view().list.find(({ found }) => found);
  await toastsFrom(hunt, [`eat ${size} ${name}`, 'yes', 'go home']);
  const $ = await hunt.type('yes');
  expect(texts($, 'h3:contains("Found and eaten") + ul li')).toEqual([`${size} ${name}`]);
  expect(texts($, 'h3:contains("Missed") + ul li')).toHaveLength(4);
});

test('the last screen itemises the score, and the player’s best is kept', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal, { difficulty: 'hard' });
  expect((await hunt.type('take all'))('#score').attr('data-score')).toBe('45');
  await hunt.type('go home');
  const $ = await hunt.type('yes');
  expect(texts($, '#ending h2')).toEqual(['Empty Handed']);
  expect(texts($, '#ending table :is(th, td)').join('|')).toBe(
    'Candy|45|Hard|× 1.5|Final score|68',
  );

  const worse = await startHunt(portal, { difficulty: 'hard' }, hunt.visitor);
  await worse.type('take hersheys then go home');
  expect(texts(await worse.type('yes'), '#ending tfoot td')).toEqual(['15']);
  await portal.restart();
  expect(texts((await hunt.visitor.get('/me')).$, '.bests li').join()).toMatch(/Hard ?68/);
});
