import { describe, expect, test } from 'vitest';
import { solutionOf, startHunt } from '../support/hunter.ts';
import { beginRun } from '../support/janitor.ts';
import { startPortal } from '../support/portal.ts';

const idOf = (path) => path.split('/').at(-1);

const GAMES = [
  {
    game: 'hunt',
    table: 'hunt_runs',
    limit: 10,
    fields: { difficulty: 'hard' },
    damage: `'{"version":1}'`,
    async start(portal, visitor, action = '/hunt/runs') {
      const { location: path } = await visitor.post(action, { difficulty: 'normal' });
      const type = (command) => visitor.post(`${path}/commands`, { command });
      return {
        path,
        play: () => type('look'),
        async earn() {
          for (const command of solutionOf(portal, path)) {
            await type(command);
            if (Number((await visitor.get(path)).$('#score').attr('data-score')) > 0) break;
          }
          await visitor.post(`${path}/pause`, { paused: true });
        },
      };
    },
  },
  {
    game: 'phack-man',
    table: 'phack_runs',
    owners: 'phack_seats',
    limit: 5,
    fields: {},
    damage: "x'00'",
    async start(portal, visitor, action) {
      const run = await beginRun(portal, visitor, {}, action);
      const play = () => run.stage((state) => Object.assign(state, { tick: 60 }));
      return {
        ...run,
        play,
        async earn() {
          play().stage(({ ledgers }) => Object.assign(ledgers[0].points, { nests: 200 }));
          await visitor.post(`${run.path}/pause`);
        },
      };
    },
  },
];

async function arcadeFor({ game, table, limit, start }) {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const begin = (action) => start(portal, visitor, action);
  return {
    portal,
    visitor,
    begin,
    kept: () =>
      portal
        .query(`SELECT id FROM ${table} WHERE NOT finished ORDER BY rowid`)
        .map(({ id }) => `/${game}/runs/${id}`),
    async playRuns(count = limit) {
      const runs = [];
      while (runs.length < count) {
        runs.push(await begin());
        await runs.at(-1).play();
      }
      return runs;
    },
    /** Presses a button as a browser without JavaScript would. */
    press({ $ }, selector) {
      const button = $(selector).first();
      const form = button.closest('form');
      const fields = form.serializeArray().map(({ name, value }) => [name, value]);
      if (button.attr('name')) fields.push([button.attr('name'), button.attr('value')]);
      return visitor.post(form.attr('action'), fields);
    },
  };
}

describe.each(GAMES)('unfinished runs of $game', (terms) => {
  const { game, table, limit, fields, damage } = terms;
  const startPath = `/${game}/runs`;

  test('at the limit the player chooses a run to dismiss, and gets what they asked for', async () => {
    const { portal, visitor, playRuns, kept, press } = await arcadeFor(terms);
    const runs = await playRuns();
    await runs[2].earn();
    const before = kept();

    const asked = await visitor.post(startPath, { ...fields, seed: '77' });
    expect(asked.status).toBe(409);
    expect(asked.$('[role=alert]').text()).toContain(`You have ${limit} unfinished runs`);
    expect(asked.$(`main a[href^="${startPath}/"]`)).toHaveLength(limit);
    expect(kept()).toEqual(before);

    const { location } = await press(asked, `button[value="${idOf(runs[2].path)}"]`);
    expect(kept()).toEqual([...before.toSpliced(2, 1), location]);
    const [{ score, link }] = portal.query('SELECT score, link FROM results WHERE ranked');
    expect(link).toBe(runs[2].path);
    expect(asked.$(`li:has(a[href="${link}"])`).text()).toContain(`records its ${score} points`);
    const offer = (await visitor.get('/')).$(`#unfinished li:has(a[href="${location}"])`);
    expect(offer.text()).toMatch(/practice on Hard|Practice run/);
  });

  test('only a run that was never played makes way unasked, however new it is', async () => {
    const { visitor, begin, playRuns, kept } = await arcadeFor(terms);
    const played = await playRuns(limit - 1);
    await visitor.post(`${(await begin()).path}/pause`, { paused: true });
    const { path } = await begin();
    expect(kept()).toEqual([...played.map((run) => run.path), path]);
  });

  test('the day’s try never makes way unasked, even before its first move', async () => {
    const { visitor, begin, playRuns, kept } = await arcadeFor(terms);
    const daily = await begin(`/${game}/daily`);
    await playRuns(limit - 1);
    const { status, $ } = await visitor.post(startPath, fields);
    expect(status).toBe(409);
    expect($(`li:has(a[href="${daily.path}"])`).text()).toContain('your one try');
    expect($(`li:has(a[href="${daily.path}"]) h2`).text()).toBe('Daily challenge, 28 Oct');
    expect((await visitor.post(`${daily.path}/dismiss`)).status).toBe(409);
    expect((await visitor.post(`/${game}/daily`)).location).toBe(daily.path);
    expect(kept()).toHaveLength(limit);
  });

  test('being asked does not spend the day’s try', async () => {
    const { portal, visitor, playRuns, press } = await arcadeFor(terms);
    await playRuns();
    const asked = await visitor.post(`/${game}/daily`);
    expect(asked.status).toBe(409);
    expect(portal.query('SELECT * FROM daily_attempts')).toEqual([]);
    const { location } = await press(asked, 'button[name=dismiss]');
    expect(portal.query('SELECT run_id FROM daily_attempts')).toEqual([{ run_id: idOf(location) }]);
  });

  test('naming somebody else’s run makes no room, and does it no harm', async () => {
    const { portal, visitor, playRuns, kept } = await arcadeFor(terms);
    const theirs = await terms.start(portal, portal.visitor());
    await playRuns();
    const { status } = await visitor.post(startPath, { ...fields, dismiss: idOf(theirs.path) });
    expect([status, kept().length]).toEqual([409, limit + 1]);
  });

  test('signing in past the limit loses no run, and a new one then costs only one', async () => {
    const { portal, visitor, playRuns, kept, press } = await arcadeFor(terms);
    const account = { username: 'owl', password: 'a long enough password' };
    await playRuns();
    await visitor.submit('/account', account);
    await visitor.post('/sign-out');
    await playRuns(2);
    await visitor.submit('/sign-in', account);
    await press(await visitor.post(startPath, fields), 'button[name=dismiss]');
    expect(kept()).toHaveLength(limit + 2);
    expect(portal.query(`SELECT DISTINCT player_id FROM ${terms.owners ?? table}`)).toHaveLength(1);
  });

  test('the poster offers to continue the latest run, or to start another', async () => {
    const { visitor, playRuns, press, kept } = await arcadeFor(terms);
    const [, latest] = await playRuns(2);
    const home = await visitor.get('/');
    const poster = `.poster[data-game="${game}"]`;
    expect(home.$(`${poster} a:contains(Continue)`).attr('href')).toBe(latest.path);
    expect(home.$('.poster a:contains(Continue)')).toHaveLength(1);
    await press(home, `${poster} button:contains(New game)`);
    expect(kept()).toHaveLength(3);
  });

  test('an unplayed run is dismissed at once, and leaves no trace', async () => {
    const { portal, visitor, begin, press, kept } = await arcadeFor(terms);
    await begin();
    const { location } = await press(await visitor.get('/me'), '#unfinished button');
    expect(location).toBe('/me#unfinished');
    expect([kept(), portal.query('SELECT * FROM results')]).toEqual([[], []]);
  });

  test('a played run is dismissed after asking, and keeps its score', async () => {
    const { portal, visitor, begin, press, kept } = await arcadeFor(terms);
    const run = await begin();
    await run.earn();
    const asked = await press(await visitor.get('/'), '#unfinished button');
    expect([asked.status, kept()]).toEqual([409, [run.path]]);
    for (const _click of [1, 2]) {
      expect((await press(asked, 'button[name=confirm]')).location).toBe('/#unfinished');
    }
    const results = portal.query('SELECT score FROM results WHERE ranked');
    expect([kept(), results.length]).toEqual([[], 1]);
    expect(asked.$('[role=alert]').text()).toContain(`records its ${results[0].score} points`);
    expect((await visitor.get(run.path)).$('[data-ending]')).toHaveLength(1);
  });

  test('a damaged run is listed, never goes unasked, and can be dismissed', async () => {
    const { portal, visitor, begin, press, kept } = await arcadeFor(terms);
    await begin();
    portal.query(`UPDATE ${table} SET state = ${damage}`);
    const asked = await press(await visitor.get(`/${game}`), '#unfinished button');
    expect(asked.$('h1').text()).toBe('This run cannot be opened');
    await press(asked, 'button[name=confirm]');
    expect(kept()).toEqual([]);
    expect(portal.takeLog()).toContain('cannot be read');
  });
});

test('loading a save asks at the limit, and until then its hunt stays ranked', async () => {
  const { portal, visitor, playRuns, press, kept } = await arcadeFor(GAMES[0]);
  const source = await startHunt(portal, {}, visitor);
  for (const command of ['north', 'save porch']) await source.type(command);
  const [spare] = await playRuns(9);
  const asked = await press(await visitor.get('/hunt'), '#saves button');
  expect(asked.status).toBe(409);
  expect(asked.$(`li:has(a[href="${source.path}"]) h2`).text()).toBe('The Radley House on Normal');

  const { location } = await press(asked, `button[value="${idOf(spare.path)}"]`);
  expect((await visitor.get(location)).$('#transcript').text()).toContain('Loaded “porch”');
  // It holds the save's progress, though no command has been typed into it.
  expect((await visitor.post('/hunt/runs', { difficulty: 'easy' })).status).toBe(409);
  expect(kept()).toContain(location);
});

test('a damaged run of Phack Man offers its own end, and giving up keeps its score', async () => {
  const { portal, visitor, begin, kept } = await arcadeFor(GAMES[1]);
  const run = await begin();
  await run.earn();
  portal.query("UPDATE phack_runs SET state = x'00'");
  const { $ } = await visitor.get(run.path);
  expect($('main form').attr('action')).toBe(`${run.path}/dismiss`);
  expect((await run.giveUp()).location).toBe('/phack-man');
  expect([kept(), portal.query('SELECT score FROM results')]).toEqual([[], [{ score: 200 }]]);
  expect(portal.takeLog()).toContain('cannot be read');
});

test('a run of Phack Man that is being played has not gone unplayed for being unstored', async () => {
  const { visitor, begin, playRuns } = await arcadeFor(GAMES[1]);
  await playRuns(4);
  const run = await begin();
  await (await run.connect()).play(210, { shoot: true });
  expect(run.stored().tick).toBe(0);
  expect((await visitor.post('/phack-man/runs')).status).toBe(409);
});
