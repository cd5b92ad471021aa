import { describe, expect, test } from 'vitest';
import { builtInHouses } from '../../server/games/hunt/houses/built-in.ts';
import { MAX_UNFINISHED_RUNS } from '../../server/games/hunt/play/player-runs.ts';
import { easterSundayOf, seasonOn } from '../../server/games/hunt/play/seasons.ts';
import { signedInAdmin } from '../support/admin.ts';
import { manualClock } from '../support/clock.ts';
import { furnishedPortal } from '../support/furnished.ts';
import { huntWith, storedHouse, win } from '../support/houses.ts';
import { startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { ranking } from '../support/results.ts';
import { TWO_ROOMS } from '../support/two-rooms.ts';

const OWL = { username: 'owl', password: 'a long password' };
const NUMBERS = [1, 2, 3, 4, 5];
const titled = (title, more) => ({ ...TWO_ROOMS, title, ...more });
const CHASE = { character: { name: 'coach', description: 'Cross.' } };

const SMALL = {
  written: {
    christmas: titled('Tinsel Hall', { features: { chase: CHASE } }),
    easter: titled('The Burrow'),
    ...Object.fromEntries(NUMBERS.map((n) => [`chapter-${n}`, titled(`Part ${n}`)])),
  },
  scenes: [...NUMBERS, 6].map((n) => ({ title: `Scene ${n}`, picture: 'attic', text: 'A.\nB.' })),
};

const smallPortal = (options, more = () => ({})) =>
  startPortal({ ...options, games: [huntWith(() => ({ ...SMALL, ...more() }))] });
const fieldsOf = (form) =>
  Object.fromEntries(
    form.serializeArray().flatMap(({ name, value }) => (name === 'stamp' ? [] : [[name, value]])),
  );
const achievementsIn = (portal) =>
  portal
    .query('SELECT DISTINCT achievement AS id FROM achievements ORDER BY id')
    .map(({ id }) => id);
const winIn = async (portal, fields, visitor) =>
  win(portal, await startHunt(portal, fields, visitor));

/** A portal whose host can rename every room in the library and restart. */
async function libraryPortal() {
  let { library } = builtInHouses();
  const portal = await smallPortal({}, () => ({ library }));
  async function changeLibrary() {
    const renamed = ([id, room]) => [id, { ...room, name: `Old ${room.name}` }];
    library = { ...library, rooms: Object.fromEntries(Object.entries(library.rooms).map(renamed)) };
    await portal.restart();
  }
  return { portal, changeLibrary };
}

describe('choosing a house', () => {
  test.each([
    ['', 'The Radley House'],
    [' CHRISTMAS\r\n', 'Tinsel Hall'],
    ['“Chapter １”', 'Part 1'],
  ])('%j is %s', async (house, title) => {
    const portal = await smallPortal();
    const { path, visitor } = await startHunt(portal, { house });
    expect(storedHouse(portal, path).title).toBe(title);
    expect((await visitor.get('/')).$('#unfinished h3').text()).toBe(`${title} on Normal`);
  });

  test.each(['igloo', 'constructor', 'chapter-6', '?'])('%j is refused', async (house) => {
    const portal = await smallPortal();
    const { status, $ } = await portal.visitor().post('/hunt/runs', { house });
    expect([status, $('[role=alert]').text()]).toEqual([422, expect.stringContaining('radley, ')]);
    expect(portal.query('SELECT id FROM hunt_runs')).toEqual([]);
  });

  test('every house on the shelf starts from its own form, and Easter starts on Easy', async () => {
    const portal = await smallPortal();
    const visitor = portal.visitor();
    const { $ } = await visitor.get('/hunt');
    for (const form of $('#shelf form')) await visitor.submit('/hunt/runs', fieldsOf($(form)));
    await visitor.submit('/hunt/runs', { house: 'easter' });
    const started = "SELECT house || ' ' || (state ->> 'difficulty') AS run FROM hunt_runs";
    expect(portal.query(`${started} ORDER BY rowid`).map(({ run }) => run)).toEqual([
      'radley normal',
      'random normal',
      'christmas normal',
      'easter easy',
      'easter easy',
    ]);
  });

  test.each(Object.keys(builtInHouses().written))('%s has a cover, and opens', async (house) => {
    const portal = await startPortal();
    const { visitor } = await startHunt(portal);
    portal.query(
      "INSERT INTO hunt_progress SELECT 1, 'chapter-' || value, 0 FROM json_each('[1,2,3,4]')",
    );
    const { title, blurb, rooms, startRoom } = builtInHouses().written[house].content.house;
    const page = house.startsWith('chapter') ? `/hunt/story?scene=${house.at(-1)}` : '/hunt';
    const { $ } = await visitor.get(page);
    expect($(`[data-house=${house}] img`).attr('src')).toContain(rooms[startRoom].picture);
    expect([$('main').text().includes(title), blurb !== '']).toEqual([true, true]);
    const hunt = await startHunt(portal, { house }, visitor);
    expect((await hunt.type('help'))('[data-room]').attr('data-room')).toBe(startRoom);
  });

  test('a double click makes one generated house', async () => {
    const portal = await smallPortal();
    const visitor = portal.visitor();
    const stamp = (await visitor.get('/hunt')).$('[data-house=random] [name=stamp]').val();
    const click = () => visitor.post('/hunt/runs', { house: 'random', stamp });
    const [first, second] = await Promise.all([click(), click()]);
    expect(second.location).toBe(first.location);
    expect(portal.query('SELECT id FROM hunt_revisions')).toHaveLength(1);
  });

  test('a player with no room for another run keeps their choice of house', async () => {
    const portal = await smallPortal();
    const visitor = portal.visitor();
    for (let run = 0; run < MAX_UNFINISHED_RUNS; run++) {
      await (await startHunt(portal, { house: 'easter' }, visitor)).type('look');
    }
    const { status, $ } = await visitor.post('/hunt/runs', { house: 'christmas' });
    expect(status).toBe(409);
    const form = $('main form[action="/hunt/runs"]').first();
    const dismiss = form.find('[name=dismiss]').attr('value');
    const { location } = await visitor.submit('/hunt/runs', { ...fieldsOf(form), dismiss });
    expect(storedHouse(portal, location).title).toBe('Tinsel Hall');
  });

  test('a generated run and its save are unaffected by a change to the library', async () => {
    const { portal, changeLibrary } = await libraryPortal();
    const hunt = await startHunt(portal, { house: 'random', seed: '3', untimed: 'true' });
    const street = (await hunt.type('save gate'))('[data-room]').text();
    await changeLibrary();
    const later = await startHunt(portal, { house: 'random', seed: '3' });
    expect((await later.page())('[data-room]').text()).toBe(`Old ${street}`);

    const $ = await win(portal, hunt);
    expect($('#ending').attr('data-ending')).toMatch(/complete|perfect/);
    expect(fieldsOf($('form[action="/hunt/runs"]')).house).toBe('random');
    const shelf = (await hunt.visitor.get('/hunt')).$;
    expect(shelf('[data-save]').text()).toContain(storedHouse(portal, hunt.path).title);
    const loaded = await hunt.visitor.submit(shelf('[data-save] form').attr('action'));
    expect(loaded.$('[data-room]').text()).toBe(street);
    expect(portal.query('SELECT DISTINCT house FROM hunt_runs')).toEqual([{ house: 'random' }]);
  });

  test('only the first run played in a house that never changes counts', async () => {
    const easter = titled('The Burrow', { isFixed: true });
    const portal = await smallPortal({}, () => ({ written: { easter } }));
    const unplayed = await startHunt(portal, { house: 'easter' });
    const played = await startHunt(portal, { house: 'easter' }, unplayed.visitor);
    for (const hunt of [played, unplayed]) await hunt.type('look');
    const isPractice = ({ path }) => storedRun(portal, path).practice;
    expect([played, unplayed].map(isPractice)).toEqual([false, true]);
  });
});

describe('a win in another house', () => {
  test('is on that house’s board alone, and the views, CSV and score sheet say which', async () => {
    const portal = await smallPortal();
    const hunt = await startHunt(portal, { house: 'easter' });
    const $ = await win(portal, hunt);
    expect($('#placing').text()).toContain('Rank 1 on Easter, Normal');
    const board = (id) => hunt.visitor.get(`/leaderboards/hunt?board=${id}`);
    const easter = await board('easter-normal');
    expect([ranking(easter).length, ranking(await board('normal')).length]).toEqual([1, 0]);
    expect(easter.$('.tabs [aria-current]').text()).toBe('EasterNormalAll time');
    expect(portal.query('SELECT summary, board, house FROM leaderboard_hunt')).toEqual([
      { summary: 'The Burrow: Perfect Victory on Normal', board: 'easter-normal', house: 'easter' },
    ]);

    const admin = await signedInAdmin(portal);
    const { html: csv } = await admin.get('/admin/leaderboards/hunt.csv');
    expect(csv).toMatch(/,board,house\r\n.*,easter-normal,easter\r\n$/);
    expect((await admin.get('/admin/scores/1')).$('main').text()).toMatch(/Burrow\s*Medals\s*2/);
  });

  test('earns that house’s achievements, and none of the Radley House’s', async () => {
    const portal = await smallPortal();
    await winIn(portal, { house: 'easter' });
    expect(achievementsIn(portal)).toEqual(['good-egg']);
    await winIn(portal, { house: 'christmas', untimed: 'true' });
    expect(achievementsIn(portal)).toEqual(['good-egg', 'home-for-christmas']);
    await winIn(portal, { house: 'christmas' });
    expect(achievementsIn(portal)).toEqual(['clean-getaway', 'good-egg', 'home-for-christmas']);
  });
});

describe('the front page', () => {
  const playOn = async (visitor) =>
    fieldsOf((await visitor.get('/')).$('.poster[data-game=hunt] form').first());

  test('offers a new house after a first win in the Radley House', async () => {
    const portal = await smallPortal({}, () => ({ written: { radley: TWO_ROOMS } }));
    const visitor = portal.visitor();
    expect(await playOn(visitor)).toEqual({ house: 'radley', difficulty: 'normal' });
    await winIn(portal, {}, visitor);
    expect(await playOn(visitor)).toEqual({ house: 'random', difficulty: 'normal' });
    expect((await visitor.get('/hunt')).$('[data-house]').attr('data-house')).toBe('random');
  });

  test('remembers a win from before there were other houses', async () => {
    const { portal, owl } = await furnishedPortal('schema-13.sqlite');
    expect((await playOn(owl)).house).toBe('random');
    expect(portal.query('SELECT DISTINCT house FROM scores_hunt')).toEqual([{ house: 'radley' }]);
    const tried = portal.query("SELECT DISTINCT day FROM daily_attempts WHERE game = 'hunt'");
    expect(portal.query('SELECT day FROM hunt_dailies WHERE document IS NULL')).toEqual(tried);
  });

  test.each([
    ['2026-12-31T23:59:59Z', 'christmas'],
    ['2027-03-28T12:00:00Z', 'easter'],
    ['2026-10-28T12:00:00Z', undefined],
  ])('on %s features %s, beside a way to Easy', async (now, season) => {
    const { $ } = await (await smallPortal({ clock: manualClock(now) })).visitor().get('/');
    expect(fieldsOf($('.poster__featured')).house).toBe(season);
    expect(fieldsOf($('.poster__other')).difficulty).toBe('easy');
  });

  test('knows Easter Sunday, and the weeks round it', () => {
    const sundays = ['1954-04-18', '1981-04-19', '2008-03-23', '2026-04-05', '2038-04-25'];
    for (const day of sundays)
      expect(easterSundayOf(Number(day.slice(0, 4)))).toBe(Date.parse(day));
    const days = ['03-21', '03-22', '04-12', '04-13', '11-30', '12-01', '01-01'];
    const seasons = days.map((day) => seasonOn(`2026-${day}`) ?? '-');
    expect(seasons.join(' ')).toBe('- easter easter - - christmas -');
  });
});

describe('the daily challenge', () => {
  async function enter(portal, visitor = portal.visitor()) {
    const { location: path } = await visitor.submit('/hunt/daily');
    return { visitor, path, house: storedHouse(portal, path), run: storedRun(portal, path) };
  }

  test('is one generated house all day, whatever becomes of the library or the first try', async () => {
    const { portal, changeLibrary } = await libraryPortal();
    const first = await enter(portal);
    await first.visitor.submit('/account/delete', { confirm: 'yes' });
    await changeLibrary();
    const second = await enter(portal);
    expect([second.house, second.run]).toEqual([first.house, first.run]);
    portal.clock.advance(86_400_000);
    expect(Object.values((await enter(portal)).house.rooms)[0].name).toMatch(/^Old /);
  });

  test('is generated again if its stored house is damaged', async () => {
    const portal = await smallPortal();
    const { house } = await enter(portal);
    portal.query("UPDATE hunt_dailies SET document = x'00'");
    await portal.restart();
    expect((await enter(portal)).house).toEqual(house);
    expect(portal.takeLog()).toContain('generated again');
  });

  test('has a card that names the twist and not the house, and stores nothing', async () => {
    const portal = await smallPortal();
    const { $, html } = await portal.visitor().get('/');
    expect(portal.query('SELECT day FROM hunt_dailies')).toEqual([]);
    const { house } = await enter(portal);
    const twists = builtInHouses().library.twists.map(({ title, text }) => `${title}: ${text}`);
    const [twist] = $('[data-twist]').text().split(' You go ');
    expect(twists).toContain(twist);
    expect(house.opening).toContain(twist);
    expect(html).not.toContain(house.title);
  });

  test.each(['really restart', 'easy. yes', 'really easy'])('is used up by “%s”', async (text) => {
    const portal = await smallPortal();
    const { visitor, path } = await enter(portal);
    for (const command of text.split('. ')) await visitor.submit(`${path}/commands`, { command });
    expect(storedRun(portal, path).practice).toBe(true);
    expect((await enter(portal, visitor)).run.practice).toBe(true);
  });
});

describe('the story', () => {
  const statesOn = ($) => [...$('.chapters li')].map((item) => $(item).attr('data-state')).join();
  const sceneFor = async (visitor) => (await visitor.get('/hunt/story')).$('h1').text();

  test('keeps later chapters and scenes shut', async () => {
    const portal = await smallPortal();
    const lost = await startHunt(portal, { house: 'chapter-1' });
    await lost.type('really go home');
    const { $, html } = await lost.visitor.get('/hunt/story');
    expect(statesOn($)).toBe('open,locked,locked,locked,locked');
    expect(html).not.toMatch(/Scene 2|Part 2/);
    const refused = await lost.visitor.post('/hunt/runs', { house: 'chapter-2' });
    expect([refused.status, refused.html.includes('won chapter 1')]).toEqual([409, true]);
    const statusOf = async (scene) => (await lost.visitor.get(`/hunt/story?scene=${scene}`)).status;
    expect(await Promise.all([1, 2, 6, 7].map(statusOf))).toEqual([200, 409, 409, 422]);
  });

  test('leads from each win, practice or not, to the next scene, and can be replayed', async () => {
    const portal = await smallPortal();
    const visitor = portal.visitor();
    let { $ } = await visitor.get('/hunt/story');
    for (const number of NUMBERS) {
      expect($('h1').text()).toBe(`Scene ${number}`);
      const fields = { ...fieldsOf($('#scene form')), untimed: String(number % 2 === 0) };
      const ending = await winIn(portal, fields, visitor);
      ({ $ } = await visitor.get(ending('a[href^="/hunt/story"]').attr('href')));
    }
    expect([$('h1').text(), statesOn($)]).toEqual(['Scene 6', 'won,won,won,won,won']);
    expect(achievementsIn(portal)).toEqual(['the-whole-story']);
    expect((await visitor.post('/hunt/runs', { house: 'chapter-2' })).status).toBe(303);
  });

  test('a page whose session has ended cannot open a chapter for a new guest', async () => {
    const portal = await smallPortal();
    const visitor = portal.visitor();
    await winIn(portal, { house: 'chapter-1' }, visitor);
    const form = (await visitor.get('/hunt/story')).$('#scene form');
    await visitor.submit('/account', OWL);
    await visitor.submit('/sign-out');
    const stamp = form.find('[name=stamp]').val();
    const { status, $ } = await visitor.post('/hunt/runs', { ...fieldsOf(form), stamp });
    expect([status, $('[role=alert]').text()]).toEqual([409, expect.stringContaining('sign in')]);
  });

  test('progress survives signing in, is exported, and goes with its player', async () => {
    const portal = await smallPortal();
    const [account, guest] = [portal.visitor(), portal.visitor()];
    await winIn(portal, { house: 'chapter-1' }, account);
    await (await startHunt(portal, { house: 'chapter-2' }, account)).type('look');
    await account.submit('/account', OWL);
    for (const house of ['chapter-1', 'chapter-2']) await winIn(portal, { house }, guest);
    await guest.submit('/sign-in', OWL);
    expect(await sceneFor(account)).toBe('Scene 3');
    const { huntProgress } = JSON.parse((await account.get('/account/export')).html);
    expect(huntProgress.map(({ house }) => house)).toEqual(['chapter-1', 'chapter-2']);
    await account.submit('/account/delete', { confirm: 'yes', current: OWL.password });
    expect(portal.query('SELECT * FROM hunt_progress')).toEqual([]);
    expect(await sceneFor(guest)).toBe('Scene 1');
  });
});

describe('“easy”', () => {
  test.each(['radley', 'random', 'easter'])('is offered by help in %s', async (house) => {
    const hunt = await startHunt(await smallPortal(), { house });
    expect((await hunt.type('help'))('#transcript [name=command][value=easy]')).toHaveLength(1);
  });

  test('starts a fresh hunt again at once, which counts', async () => {
    const portal = await smallPortal();
    const hunt = await startHunt(portal);
    await hunt.type('Easy!');
    expect(storedRun(portal, hunt.path)).toMatchObject({ difficulty: 'easy', practice: false });
    expect(await hunt.seconds()).toBe(900);
    expect((await hunt.type('help'))('#transcript [value=easy]')).toHaveLength(0);
  });

  test('asks first once there is something to lose', async () => {
    const portal = await smallPortal();
    const hunt = await startHunt(portal);
    await hunt.type('north. easy');
    expect(storedRun(portal, hunt.path).difficulty).toBe('normal');
    await hunt.type('yes');
    expect(storedRun(portal, hunt.path)).toMatchObject({ difficulty: 'easy', room: 'STREET-01' });
  });
});
