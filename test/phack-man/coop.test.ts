import { describe, expect, test } from 'vitest';
import { CLOSE } from '../../server/arena/protocol/messages.ts';
import { longestSilenceMs, SOLO_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { RESULTS_MS } from '../../server/games/phack-man/play/coop.ts';
import { MOST_RUNS_TO_JOIN_A_CREW } from '../../server/games/phack-man/play/coops.ts';
import { lift } from '../../server/games/phack-man/rules/systems/crucible.ts';
import { signedInAdmin } from '../support/admin.ts';
import { newCrew, runAt } from '../support/janitor.ts';
import { textOf } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';
import { eventually, openRoom, placings, tableOn } from '../support/rooms.ts';
import { startSilentProxy } from '../support/silent-proxy.ts';
import { betweenFloors } from '../support/staged-screens.ts';

const ACCOUNT = { username: 'owl', password: 'a long password' };

/** In the middle of a floor with no aliens, and with some points to keep. */
function underWay(state) {
  Object.assign(state, { phase: 'paused', countdownTicks: 0 });
  Object.assign(state.floor, { aliens: [], nodes: [] });
  state.ledgers[0].points = { industry: 500 };
}

function aboutToRunDry(state) {
  underWay(state);
  lift(state, state.crew[0]);
  state.floor.crucible.energyTicks = 20;
  state.ledgers[0].points = { industry: 500 };
}

/** A crew that is staged, connected and playing. */
async function crewAtWork(names = ['Ada', 'Ben'], stage = underWay, options = {}) {
  const crew = await newCrew(names, options);
  crew.run.stage(stage);
  const janitors = [];
  for (const run of crew.runs) janitors.push(await run.connect());
  for (const person of crew.people) await person.post(`${crew.run.path}/resume`);
  /** Lets time pass, and gives each open socket's phase. */
  const phases = async (ticks = 6) => {
    await janitors[0].play(ticks);
    for (const janitor of janitors) await janitor.sync();
    return janitors.map(({ view }) => view?.phase);
  };
  return { ...crew, janitors, phases };
}

const scores = (portal) =>
  portal.query('SELECT player, score, board FROM scores_phack_man ORDER BY player');

const unfinished = async (visitor) => {
  const { $ } = await visitor.get('/phack-man');
  return [...$('#unfinished h3')].map((title) => $(title).text());
};

describe('the party', () => {
  test.each(['/', '/phack-man'])('%s opens a party that is set for co-op', async (page) => {
    const visitor = (await startPortal()).visitor();
    const form = (await visitor.get(page)).$('form[action="/phack-man/rooms"]');
    const { $ } = await visitor.submit(form.attr('action'));
    expect([$('#mode-coop[checked]').length, $('[name=minutes]').length]).toEqual([1, 0]);
  });

  test('a crew is two to four, and a larger party is told what it can do', async () => {
    const { path, people, join } = await openRoom(['Ada'], { game: 'phack-man' });
    const refusal = async () => (await people[0].post(`${path}/start`)).$.text();
    expect(await refusal()).toContain('It takes more players');
    const friends = [];
    for (const name of ['Ben', 'Cy', 'Di', 'Ed']) friends.push(await join(name));
    expect(await refusal()).toContain('takes 4 at most');
    expect((await friends[0].get(path)).$.text()).toContain('so 1 must sit out');

    await friends[0].submit(`${path}/sit-out`);
    const { location } = await people[0].post(`${path}/start`);
    expect((await friends[3].get(`${path}/play`)).location).toBe(location);
    expect((await friends[0].get(location)).status).toBe(404);
  });

  test('the run needs no place besides its room’s', async () => {
    const { phases } = await crewAtWork(undefined, underWay, { env: { MAX_ROOMS: '1' } });
    expect(await phases()).toEqual(['playing', 'playing']);
  });

  test('the host can hold everyone, but can only put the run by', async () => {
    const { portal, path, people, run, phases, janitors } = await crewAtWork();
    await people[0].submit(`${path}/pause-all`);
    expect((await people[1].post(`${run.path}/resume`)).status).toBe(409);
    expect(await phases()).toEqual(['paused', 'paused']);

    await people[0].submit(`${path}/end-round`);
    expect(await janitors[1].closed).toBe(CLOSE.over);
    const lobby = await people[1].get(path);
    expect(tableOn(lobby)).toEqual(['Ada 55', 'Ben 55']);
    expect(lobby.$.text()).toContain('Its run is saved');
    expect(await Promise.all(people.map(unfinished))).toEqual([
      ['Co-op with Ben'],
      ['Co-op with Ada'],
    ]);
    expect(scores(portal)).toEqual([]);
  });

  test('a round with no score leaves no run, and gives no points', async () => {
    const { portal, path, people } = await newCrew();
    await people[0].submit(`${path}/end-round`);
    expect([portal.query('SELECT id FROM phack_runs'), placings(portal)]).toEqual([[], []]);
  });

  test('a party cannot heap up runs on a member without end', async () => {
    const { portal, path, people, start } = await openRoom(undefined, { game: 'phack-man' });
    for (let round = 0; round < MOST_RUNS_TO_JOIN_A_CREW; round++) {
      await start([]);
      runAt(portal, people[0], (await people[0].get(`${path}/play`)).location).stage(underWay);
      portal.query('UPDATE phack_runs SET score = 500');
      await people[0].submit(`${path}/end-round`);
    }
    const { status, $ } = await people[0].post(`${path}/start`);
    expect([status, $.text()]).toEqual([409, expect.stringContaining('Ada has too many')]);
  });

  test('the big screen shows the score and what each janitor is doing', async () => {
    const { path, people, run, phases } = await crewAtWork(['Ada', 'Ben', 'Cy'], (state) => {
      underWay(state);
      lift(state, state.crew[1]);
      state.ledgers[0].points = { industry: 500 };
    });
    await people[2].post(`${run.path}/pause`);
    await phases(60);
    expect(await textOf(people[0], `${path}/screen`, '.ship__score')).toBe('500 points');
    expect(await textOf(people[0], `${path}/screen`, '.ship__crew')).toBe(
      'Ada On the job Ben Has the Crucible Cy On a break',
    );
  });
});

describe('seats', () => {
  test('each has their own janitor and menus, and time stops only when all are away', async () => {
    const { people, run, janitors, phases } = await crewAtWork();
    expect(janitors.map(({ viewer }) => viewer)).toEqual([0, 1]);
    await people[1].post(`${run.path}/menu`);
    await people[1].post(`${run.path}/gadget`, { gadget: 'spreadMine' });
    expect(await phases()).toEqual(['playing', 'menu']);
    expect(janitors.map(({ view }) => view.activeGadget === 'spreadMine')).toEqual([false, true]);
    expect((await people[0].get(run.path)).$('#screen [data-screen]')).toHaveLength(0);

    await people[1].post(`${run.path}/pause`);
    expect(await phases()).toEqual(['playing', 'paused']);
    expect(await textOf(people[1], run.path, '#roll-call')).toBe('Ada On the job Ben You');
    await people[0].post(`${run.path}/pause`);
    const { tick } = run.stored();
    await phases(60);
    await people[0].post(`${run.path}/pause`);
    expect(run.stored()).toMatchObject({ phase: 'paused', tick });
  });

  test('someone who drops is away until they resume, in the same seat', async () => {
    const { people, run, runs, janitors, phases } = await crewAtWork();
    await janitors[1].drop();
    await eventually(() => expect(run.stored().crew[1].away).toBe(true));
    await people[1].post(`${run.path}/resume`);
    await phases();
    expect(janitors[0].view).toMatchObject({ phase: 'playing', mates: [{ away: true }] });

    janitors[1] = await runs[1].connect();
    expect([janitors[1].viewer, await phases()]).toEqual([1, ['playing', 'paused']]);
    await people[1].post(`${run.path}/resume`);
    expect(await phases()).toEqual(['playing', 'playing']);
  });

  test('a silent link makes its janitor safe within about a second', async () => {
    const { portal, people, run } = await newCrew();
    const proxy = await startSilentProxy(portal);
    const distant = proxy.visitor();
    for (const cookie of people[1].jar) distant.jar.set(...cookie);
    const ada = await run.stage(underWay).connect();
    await runAt(portal, distant, run.path).connect();
    for (const person of people) await person.post(`${run.path}/resume`);
    await ada.play(6);
    expect(ada.view.mates).toMatchObject([{ away: false }]);

    proxy.goSilent();
    await ada.play((2 * 60 * longestSilenceMs(SOLO_PATIENCE)) / 1000);
    expect(ada.view).toMatchObject({ phase: 'playing', mates: [{ away: true }] });
    expect(await textOf(people[1], run.path, '#pause-resume')).toBe('Join in');
  });

  test('a second tab takes its own seat over, and nobody else’s', async () => {
    const { runs, janitors, phases } = await crewAtWork();
    const first = janitors[1];
    janitors[1] = await runs[1].connect();
    expect(await first.closed).toBe(CLOSE.replaced);
    expect(await phases()).toEqual(['playing', 'paused']);
  });

  test('the next floor waits for everyone who is here, and tells their pages', async () => {
    const { path, people, run, runs } = await newCrew();
    run.stage(betweenFloors());
    const [ada] = [await runs[0].connect(), await runs[1].connect()];
    for (const power of ['pause-all', 'resume-all']) await people[0].submit(`${path}/${power}`);
    await ada.play(6);
    await people[1].post(`${run.path}/next-floor`);
    await ada.play(3);
    expect(ada.view).toMatchObject({ phase: 'between', events: [{ kind: 'rollCall' }] });
    expect(await textOf(people[0], run.path, '#roll-call')).toBe('Ada You Ben Ready');
    await people[0].post(`${run.path}/next-floor`);
    expect(run.stored().floor.number).toBe(2);
  });
});

describe('the stored run', () => {
  test('after a restart the party leads back to it, and each takes their seat', async () => {
    const { portal, path, people, run, runs, phases } = await crewAtWork();
    await phases(30);
    await portal.restart();
    expect((await people[1].get(`${path}/play`)).location).toBe(run.path);
    expect(await textOf(people[1], run.path, '#pause-resume')).toBe('Go on alone');
    const [ben, ada] = [await runs[1].connect(), await runs[0].connect()];
    for (const person of people) await person.post(`${run.path}/resume`);
    await ada.play(6);
    await ben.sync();
    expect([ada, ben].map(({ view }) => [view.me.seat, view.phase, view.score])).toEqual([
      [0, 'playing', 500],
      [1, 'playing', 500],
    ]);
  });

  test('its end is recorded once for each member, on co-op’s board alone', async () => {
    const { portal, path, people, run, phases } = await crewAtWork(undefined, aboutToRunDry);
    expect(await phases(30)).toEqual(['over', 'over']);
    const { $ } = await people[1].get(run.path);
    expect($('#placing').text()).toContain('on the co-op board');
    expect($('form[action="/challenges"]')).toHaveLength(0);
    await people[1].submit($('#screen form').attr('action'));
    expect((await people[1].get(`${path}/play`)).location).toBe(path);
    portal.clock.advance(RESULTS_MS);
    expect((await people[0].get(`${path}/play`)).location).toBe(path);

    await portal.restart();
    for (const person of people) await person.post(`${run.path}/give-up`);
    expect(scores(portal)).toEqual([
      { player: 'Ada', score: 500, board: 'coop' },
      { player: 'Ben', score: 500, board: 'coop' },
    ]);
    expect(placings(portal)).toEqual([1, 1]);
    for (const id of [run.id, `${run.id}:0`]) {
      expect((await people[0].post('/challenges', { game: 'phack-man', run: id })).status).toBe(
        404,
      );
    }
  });

  test('a member who never comes gets no score, achievement or share of first place', async () => {
    const { portal, people, run } = await newCrew();
    run.stage((state) => {
      aboutToRunDry(state);
      state.ledgers[0].points.boss = 2000;
      state.ledgers[0].missedBy = [1];
    });
    const ada = await run.connect();
    await people[0].post(`${run.path}/resume`);
    await ada.play(30);
    const { $ } = await people[1].get(run.path);
    expect($('#crew-score').text()).toContain('The crew scored 2,500');
    expect([$('.results__score').text(), $('#placing').length]).toEqual(['0 points', 0]);
    expect(scores(portal)).toEqual([{ player: 'Ada', score: 2500, board: 'coop' }]);
    expect(portal.query('SELECT player_id FROM achievements')).toEqual([{ player_id: 1 }]);
    expect(placings(portal)).toEqual([1, 2]);
  });

  test('a member who missed a floor is placed behind those who played them all', async () => {
    const crew = await crewAtWork(['Ada', 'Ben', 'Cy'], (state) => {
      aboutToRunDry(state);
      const [ledger] = state.ledgers;
      const missed = { ...ledger, points: { industry: 2000 }, ticks: 600, missedBy: [0] };
      state.ledgers = [missed, ledger];
    });
    const { portal, path, people, run, phases } = crew;
    await phases(30);
    portal.clock.advance(1000);
    await eventually(() => expect(placings(portal)).toEqual([3, 1, 1]));
    expect(scores(portal).map(({ score }) => score)).toEqual([500, 2500, 2500]);
    expect(await textOf(people[1], run.path, '#room-rivals')).toBe(
      '1 Ben Floor 1 · 2,500 1 Cy Floor 1 · 2,500 3 Ada Floor 1 · 500',
    );
    portal.clock.advance(RESULTS_MS);
    expect(tableOn(await people[0].get(path))).toEqual(['Ben 78', 'Cy 78', 'Ada 10']);
  });

  test('whoever gives up leaves with the score so far, and the last ends the run', async () => {
    const { portal, path, people, run, runs, janitors, phases } = await crewAtWork();
    const clicks = await Promise.all([runs[1].giveUp(), runs[1].giveUp()]);
    expect(clicks.map(({ location }) => location)).toContain(path);
    expect(await janitors[1].closed).toBe(CLOSE.over);
    expect((await phases())[0]).toBe('playing');
    expect((await people[1].get(run.path)).status).toBe(404);
    expect(scores(portal)).toEqual([{ player: 'Ben', score: 500, board: 'coop' }]);

    const { $ } = await people[0].submit(`${run.path}/pause`);
    expect($('#roll-call bdi').text()).toBe('Ada');
    expect($('[data-crew]').attr('data-crew')).toBe('["Ada",""]');

    await run.giveUp();
    portal.clock.advance(1000);
    await eventually(() => expect(placings(portal)).toEqual([1, 2]));
    expect(scores(portal)).toHaveLength(2);
  });

  test('dismissing it asks first, and takes it from nobody else', async () => {
    const { people, run, phases } = await crewAtWork();
    const asked = await people[1].post(`${run.path}/dismiss`);
    expect([asked.status, asked.$.text()]).toEqual([409, expect.stringContaining('can play on')]);
    await people[1].submit(`${run.path}/dismiss`, { confirm: 'yes' });
    expect((await phases())[0]).toBe('playing');
    expect(await Promise.all(people.map(unfinished))).toEqual([['Co-op'], []]);
  });

  test('leaving the party keeps the seat, and a kick does not', async () => {
    const { path, people, run, janitors } = await crewAtWork(['Ada', 'Ben', 'Cy']);
    await people[1].submit(`${path}/leave`);
    await people[0].submit(`${path}/kick`, { member: '3' });
    expect(await janitors[2].closed).toBe(CLOSE.over);
    await eventually(async () => expect((await people[2].get(run.path)).status).toBe(404));
    expect(await unfinished(people[1])).toEqual(['Co-op with Ada']);
  });
});

describe('players', () => {
  test('a guest who signs in keeps their seat, and the result is the account’s', async () => {
    const { portal, people, phases } = await crewAtWork(undefined, aboutToRunDry);
    const owl = portal.visitor();
    await owl.submit('/me', { name: 'Owl' });
    await owl.submit('/account', ACCOUNT);
    await people[1].submit('/sign-in', ACCOUNT);
    await phases(30);
    expect(scores(portal).map(({ player }) => player)).toEqual(['Ada', 'Owl']);
  });

  test('a guest who signs in as their own mate gives up the second seat', async () => {
    const { portal, people, janitors, phases } = await crewAtWork(undefined, aboutToRunDry);
    await people[0].submit('/account', ACCOUNT);
    await people[1].submit('/sign-in', ACCOUNT);
    expect(await janitors[1].closed).toBe(CLOSE.over);
    await phases(30);
    expect(scores(portal).map(({ player }) => player)).toEqual(['Ada']);
  });

  test('a deleted player leaves the run to the others, and it goes with the last', async () => {
    const { portal, people, run, janitors } = await crewAtWork();
    await people[0].submit('/account/delete', { confirm: 'yes' });
    expect(await janitors[0].closed).toBe(CLOSE.over);
    await janitors[1].play(6);
    expect(janitors[1].view.phase).toBe('playing');
    expect((await people[1].get(run.path)).html.match(/.*\bAda\b.*/)).toBeNull();

    await people[1].submit('/account/delete', { confirm: 'yes' });
    expect(await janitors[1].closed).toBe(CLOSE.over);
    expect(portal.query('SELECT id FROM phack_runs')).toEqual([]);
  });

  test('a banned player is put out, and the crew’s score is not on the board for them', async () => {
    const { portal, people, runs, janitors, phases } = await crewAtWork(undefined, aboutToRunDry);
    await (await signedInAdmin(portal)).post('/admin/players/2/ban');
    expect(await janitors[1].closed).toBe(CLOSE.over);
    await expect(runs[1].connect()).rejects.toThrow('refused');
    await phases(30);
    const { $ } = await people[0].get('/leaderboards/phack-man?board=coop');
    expect([...$('tbody bdi')].map((name) => $(name).text())).toEqual(['Ada']);
  });

  test('each member’s export has the run, and nothing of its secrets or their mates', async () => {
    const { people, run } = await newCrew();
    const { html } = await people[1].get('/account/export');
    expect(JSON.parse(html).phackRuns).toMatchObject([{ id: run.id, crew: 2, finished: false }]);
    expect(html).not.toMatch(new RegExp(`${run.stored().seed}|"Ada"`));
  });
});
