import { expect, test } from 'vitest';
import { addDays, Calendar } from '../../server/platform/calendar.ts';
import { readConfig } from '../../server/platform/config.ts';
import { playsPerDay } from '../../server/portal/admin/charts.ts';
import { playTo, wordsIn } from '../support/challenges.ts';
import { manualClock } from '../support/clock.ts';
import { startPortal } from '../support/portal.ts';
import { ranking, scorekeeper } from '../support/results.ts';

const HOUR_MS = 3_600_000;
const DAILY = '/phack-man/daily';

const arcadeIn = (TIME_ZONE, time) => startPortal({ env: { TIME_ZONE }, clock: manualClock(time) });
const boardOf = async (portal, query) =>
  ranking(await portal.visitor().get(`/leaderboards/${query}`)).map(([, , value]) => value);
const streakOf = async (visitor) => wordsIn((await visitor.get('/me')).$('[data-streak]'));
const daysTried = (portal) =>
  portal.query('SELECT day FROM daily_attempts ORDER BY day').map(({ day }) => day);

async function changeZone(portal, TIME_ZONE) {
  portal.clock.advance(1000);
  await portal.reconfigure({ TIME_ZONE });
}

test('TIME_ZONE is an IANA name, however it is typed', () => {
  const zoneOf = (TIME_ZONE) => readConfig({ TIME_ZONE }).timeZone;
  const typed = ['', 'utc', ' europe/LONDON ', 'America/New York'];
  expect(typed.map(zoneOf)).toEqual(['UTC', 'UTC', 'Europe/London', 'America/New_York']);
  for (const name of ['London', 'BST', 'pst', '+01:00', 'UTC+1']) {
    expect(() => zoneOf(name)).toThrow(`TIME_ZONE is "${name}". Set it to an IANA name`);
  }
});

test.each([
  ['Europe/London', '2026-03-29', '2026-03-29T00:00Z', 23],
  ['Europe/London', '2026-10-25', '2026-10-24T23:00Z', 25],
  // One skips its midnight, and the other has two.
  ['America/Santiago', '2026-09-06', '2026-09-06T04:00Z', 23],
  ['America/Havana', '2026-11-01', '2026-11-01T04:00Z', 25],
  ['Asia/Kathmandu', '2026-10-28', '2026-10-27T18:15Z', 24],
  ['Australia/Lord_Howe', '2026-10-04', '2026-10-03T13:30Z', 23.5],
  ['Pacific/Kiritimati', '2027-01-01', '2026-12-31T10:00Z', 24],
])('in %s, %s begins at %s and lasts %d hours', (zone, date, start, hours) => {
  const calendar = new Calendar(manualClock(), [{ since: 0, zone }]);
  expect(calendar.startOf(date)).toBe(Date.parse(start));
  expect(calendar.startOf(addDays(date, 1))).toBe(Date.parse(start) + hours * HOUR_MS);
});

test('boards, dailies and charts turn over at the zone’s midnight, and views stay in UTC', async () => {
  // 23:30 on a Sunday of 25 hours.
  const portal = await arcadeIn('America/Los_Angeles', '2026-11-02T07:30:00Z');
  const { storage, addPlayer, hunt } = scorekeeper(portal);
  const [owl, ada] = [addPlayer('Owl'), portal.visitor()];
  hunt(owl, 900);
  await playTo(portal, ada, DAILY, 10);
  expect((await ada.get('/')).html).toContain('arrives at midnight Pacific Time.');
  portal.clock.advance(HOUR_MS);
  hunt(owl, 500);
  await playTo(portal, ada, DAILY, 10);

  expect(daysTried(portal)).toEqual(['2026-11-01', '2026-11-02']);
  expect(await boardOf(portal, 'hunt?period=week')).toEqual(['500']);
  expect(await boardOf(portal, 'hunt?day=2026-11-01')).toEqual(['900']);
  const calendar = new Calendar(portal.clock, storage.timeZones.changes());
  const { days } = await playsPerDay(storage.totals, ['hunt'], calendar);
  expect(days.slice(-2)).toMatchObject([
    { date: '2026-11-01', total: 1 },
    { date: '2026-11-02', total: 1 },
  ]);
  expect(calendar.timeOf(Date.parse('2026-11-02T08:05Z'))).toBe('2026-11-02 00:05 GMT-8');
  expect(portal.query('SELECT min(finished_utc) AS first FROM leaderboard_hunt')).toEqual([
    { first: '2026-11-02 07:30:00' },
  ]);
});

test('moving west reopens no day, and a rebuild moves no score', async () => {
  const portal = await arcadeIn('UTC', '2026-11-02T01:00:00Z');
  const ada = portal.visitor();
  await playTo(portal, ada, DAILY, 10);
  const before = portal.query('SELECT * FROM standings');
  await changeZone(portal, 'America/Los_Angeles');
  await playTo(portal, ada, DAILY, 20);
  scorekeeper(portal).standings.rebuild(before[0].player_id);

  expect(daysTried(portal)).toEqual(['2026-11-02']);
  expect(portal.query('SELECT * FROM standings')).toEqual(before);
  expect(await boardOf(portal, 'phack-man?board=daily&period=today')).toHaveLength(1);
  portal.clock.stepWallClock(31 * HOUR_MS);
  await playTo(portal, ada, DAILY, 10);
  expect(await streakOf(ada)).toContain('Streak: 2 days.');
});

test('moving east breaks no streak, even if it skips a date', async () => {
  const portal = await arcadeIn('Pacific/Pago_Pago', '2026-10-28T10:30:00Z');
  const ada = portal.visitor();
  await playTo(portal, ada, DAILY, 10);
  portal.clock.stepWallClock(24 * HOUR_MS);
  await changeZone(portal, 'Pacific/Kiritimati');
  await playTo(portal, ada, DAILY, 10);

  expect(daysTried(portal)).toEqual(['2026-10-27', '2026-10-30']);
  expect(await streakOf(ada)).toContain('Streak: 2 days.');
  expect(await boardOf(portal, 'phack-man?board=daily&day=2026-10-27')).toHaveLength(1);
  portal.clock.stepWallClock(48 * HOUR_MS);
  expect(await streakOf(ada)).toContain('No streak now.');
});
