import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readState } from '../../server/games/phack-man/rules/stored.ts';
import { adminPassword, basicAuth } from '../support/admin.ts';
import { copyOf, FORMS, hiddenFieldsOf, stageForm } from '../support/every-form.ts';
import { guestNamed } from '../support/results.ts';
import { bunksOn } from '../support/rooms.ts';
import { registeredRoutes } from '../support/routes.ts';

/** They need no session, or start a game for whoever is there. */
const OPEN_TO_ALL =
  /^\/(sign-in|admin\/login|challenges\/:id|rooms(\/join)?|lights-out\/\w+|[\w-]+\/(runs|rooms|daily|houses|houses\/(new|import)))$/;
const TABLES = [
  'players',
  'hunt_runs',
  'hunt_saves',
  'hunt_swaps',
  'phack_runs',
  'challenges',
  'challenge_tries',
  'results',
  'audit_log',
];

/** How many there are of everything that a form can make. */
async function census({ portal, path, people, address }) {
  const count = (rows) => portal.query(`SELECT count(*) AS n FROM ${rows}`)[0].n;
  const [run] = portal.query('SELECT state FROM phack_runs');
  const state = run && readState(gunzipSync(run.state).toString());
  const metrics = await portal.visitor().get('/admin/metrics', basicAuth(adminPassword(portal)));
  const lobby = /(bots|chat)$/.test(address) && (await people[0].get(path));
  return {
    ...Object.fromEntries([...TABLES, 'sessions'].map((table) => [table, count(table)])),
    commands: count("hunt_replies WHERE reply ->> 'echo' NOT NULL"),
    rooms: Number(metrics.html.match(/^curfew_rooms (\d+)/m)[1]),
    drones: state?.crew[0].dronesBought ?? 0,
    levels: state?.upgrades.laserPower ?? 0,
    campers: lobby ? bunksOn(lobby).filter(Boolean).length : 0,
    chat: lobby ? lobby.html.split('Boo').length : 0,
  };
}

test('every route that takes a post has a case below', async () => {
  const posts = (await registeredRoutes()).filter(({ method }) => method === 'POST');
  expect(posts.map(({ url }) => url).sort()).toEqual(Object.keys(FORMS).sort());
});

test.each(Object.keys(FORMS))('%s, from an ended session, and twice at once', async (route) => {
  const staged = await stageForm(route);
  await expectNothingFromEndedSession(route, staged);
  await expectTwiceToActOnce(staged);
});

async function expectTwiceToActOnce(staged) {
  const { visitor, address, fields } = staged;
  const before = await census(staged);
  const answers = await Promise.all([visitor.post(address, fields), visitor.post(address, fields)]);
  const [first, second] = answers.map(({ status, location, headers, html }) => {
    return { status, location, cookie: headers['set-cookie'], html };
  });
  expect(first.status, answers[0].$('[role=alert]').text()).toBeLessThan(400);
  expect(second).toEqual(first);
  for (const [what, count] of Object.entries(await census(staged))) {
    expect(Math.abs(count - before[what]), what).toBeLessThanOrEqual(1);
  }
}

async function expectNothingFromEndedSession(route, staged) {
  const { portal, visitor, address } = staged;
  const fields = { ...hiddenFieldsOf(await visitor.get('/me'), '/me'), ...staged.fields };
  const unknown = portal.visitor();
  for (const [name, value] of visitor.jar) unknown.jar.set(name, value.replace(/^..../, 'gone'));
  const browsers = { unknown, cleared: portal.visitor(), another: await guestNamed(portal, 'Eve') };
  const stored = () => TABLES.map((table) => portal.query(`SELECT * FROM ${table}`));
  const before = [stored(), await census(staged)];

  for (const [cookie, browser] of Object.entries(browsers)) {
    const { status, location, $ } = await copyOf(portal, browser).post(address, fields);
    if (OPEN_TO_ALL.test(route)) expect(status, cookie).toBe(303);
    else if (route.startsWith('/admin')) expect(status, cookie).toBe(401);
    else if (route === '/sign-out' && cookie !== 'another') expect(location).toBe('/');
    else {
      expect($('[role=alert]').text(), cookie).toContain('You are signed out');
      expect([403, 404]).toContain(status);
    }
  }
  if (!OPEN_TO_ALL.test(route)) expect([stored(), await census(staged)]).toEqual(before);
}
