import { expect, test } from 'vitest';
import { streakOf } from '../../server/portal/daily/streak.ts';
import { playTo, wordsIn } from '../support/challenges.ts';
import { manualClock } from '../support/clock.ts';
import { ACCOUNT } from '../support/every-form.ts';
import { runAt } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';

const DAY_MS = 86_400_000;
const DAILY = '/phack-man/daily';

const streakAt = async (visitor, path) => wordsIn((await visitor.get(path)).$('[data-streak]'));

test.each([
  [[], 0, 0],
  [['2028-03-01'], 1, 1],
  [['2028-02-28', '2028-02-29'], 2, 2],
  [['2028-02-27', '2028-02-28'], 0, 2],
  [['2027-12-30', '2027-12-31', '2028-01-01', '2028-02-28', '2028-03-01'], 1, 3],
])('on 1 March 2028, %j is a streak of %i, and %i at best', (days, current, best) => {
  expect(streakOf(days, '2028-03-01')).toMatchObject({ current, best });
});

test('a streak shows on the ticket, the ending and the profile, until a day is missed', async () => {
  const portal = await startPortal();
  const ada = portal.visitor();
  expect(await streakAt(ada, '/')).toBe('');
  await playTo(portal, ada, DAILY, 10);
  portal.clock.advance(DAY_MS);
  expect(await streakAt(ada, '/')).toBe('Streak: 1 day. Finish today’s to keep it.');
  const { path } = await playTo(portal, ada, DAILY, 10);
  await playTo(portal, ada, DAILY, 10);
  for (const address of ['/', '/phack-man', path, '/me']) {
    expect(await streakAt(ada, address)).toBe('Streak: 2 days. Your best yet.');
  }
  portal.clock.advance(2 * DAY_MS);
  await ada.post(DAILY);
  expect(await streakAt(ada, '/me')).toBe('No streak now. Your best is 2 days.');
});

test('the front page points a returning player to a challenge that is still open', async () => {
  const portal = await startPortal();
  const ada = portal.visitor();
  const pointer = async () => (await ada.get('/')).$('a[href="#daily"]').text();
  expect(await pointer()).toBe('');
  await playTo(portal, ada, DAILY, 10);
  expect(await pointer()).toBe('Today’s challenges');
  portal.clock.advance(DAY_MS);
  expect(await pointer()).toBe('Keep your 1-day streak');
});

test('a try counts for the day on which it began, and signing in joins two streaks', async () => {
  const portal = await startPortal({ clock: manualClock('2026-10-28T23:59:00Z') });
  const [laptop, phone] = [portal.visitor(), portal.visitor()];
  const late = runAt(portal, laptop, (await laptop.post(DAILY)).location);
  await laptop.submit('/account', ACCOUNT);
  portal.clock.advance(120_000);
  await late.finish(10);
  await playTo(portal, phone, DAILY, 10);
  await phone.submit('/sign-in', ACCOUNT);
  expect(await streakAt(laptop, '/me')).toContain('Streak: 2 days.');
});
