import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInHouses } from '../../server/games/hunt/houses/built-in.ts';
import { costumeInTurnOn, Wardrobe } from '../../server/games/hunt/play/wardrobe.ts';
import { COSTUME_IDS } from '../../server/games/hunt/rules/index.ts';
import { play } from '../../server/games/hunt/rules/solver/solver.ts';
import { backUp, restore } from '../../server/main/backups.ts';
import { databaseIn } from '../../server/main/data-folder.ts';
import { publishedHouse } from '../support/authors.ts';
import { rowsOf } from '../support/databases.ts';
import { startHunt, storedRun } from '../support/hunter.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { huntInHouse } from './rules/support.ts';

const DAY_MS = 86_400_000;
const OWL = { username: 'owl', password: 'a long password' };

/** Gives up a hunt in the Radley House with this much of the list. */
async function finishWith(portal, count, visitor) {
  const hunt = await startHunt(portal, {}, visitor);
  for (const item of storedRun(portal, hunt.path).list.slice(0, count)) {
    portal.query(
      "UPDATE hunt_runs SET state = json_set(state, ?, 'bag') WHERE id = ?",
      `$.places."${item}"`,
      hunt.path.split('/').at(-1),
    );
  }
  await hunt.type('really go home');
  return hunt;
}

async function catLover(portal) {
  const { visitor } = await finishWith(portal, 3);
  await visitor.submit('/hunt/costume', { costume: 'black-cat' });
  return visitor;
}

async function wardrobeOf(visitor, path = '/me') {
  const { $ } = await visitor.get(path);
  const hangers = $('#wardrobe li:not([data-state="locked"])').toArray();
  return hangers.map(({ attribs }) => `${attribs['data-costume']} ${attribs['data-state']}`);
}

const AS_A_CAT = ['pyjamas owned', 'black-cat worn'];

test('the first costume is shown off at the ending that earns it, and put on there', async () => {
  const portal = await startPortal();
  const { visitor, page: poorEnding } = await finishWith(portal, 2);
  expect((await poorEnding())('.new-costumes')).toHaveLength(0);
  expect(await wardrobeOf(visitor, '/hunt')).toEqual([]);

  const { path, page } = await finishWith(portal, 3, visitor);
  expect((await page())('.new-costumes h4').text()).toBe('Black cat');
  const { location } = await visitor.post('/hunt/costume', { costume: 'black-cat', back: path });
  expect(location).toBe(`${path}#costume-black-cat`);
  expect((await page())('.new-costumes button').text()).toBe('Try it in a new house');
  expect(await wardrobeOf(visitor, '/hunt')).toEqual(AS_A_CAT);
  expect(portal.query('SELECT avatar FROM players')).toEqual([
    { avatar: 'hunt/art/costumes/black-cat-face.svg' },
  ]);

  const again = await finishWith(portal, 3, visitor);
  expect((await again.page())('.new-costumes')).toHaveLength(0);
  await visitor.submit('/hunt/costume', { costume: 'pyjamas' });
  expect(await wardrobeOf(visitor)).toEqual(['pyjamas worn', 'black-cat owned']);
});

describe('the goals', () => {
  /** What the solver earns, if `meddle` changes its run at the end. */
  function earnedIn(house, setup, meddle = () => {}, houseId = house) {
    const { content } = builtInHouses().written[house];
    const hunt = huntInHouse(content, setup);
    for (const command of play(content, hunt.view)) hunt.type(command);
    meddle(hunt.run, content);
    const earned = [];
    const huntCostumes = { add: (_, costume) => earned.push(costume) };
    const wardrobe = new Wardrobe({ storage: { huntCostumes }, clock: { now: () => 0 } });
    wardrobe.reward({ playerId: 1, id: 'run', houseId, house: { content }, run: hunt.run });
    return earned;
  }
  const slowly = (run) => Object.assign(run, { listCompletedAtMs: run.allowedMs - 1 });

  test('a plain win earns only the cat', () => {
    const withoutPrizes = (run, { items }) => {
      slowly(run);
      for (const { id, points } of items.values()) if (points) run.places[id] = 'nowhere';
    };
    expect(earnedIn('radley', {}, withoutPrizes)).toEqual(['black-cat']);
  });

  test('a quick escape from the second chapter on Hard earns five', () => {
    const earned = earnedIn('chapter-2', { difficulty: 'hard' });
    expect(earned).toEqual(['black-cat', 'sheet-ghost', 'witch', 'mummy', 'robot']);
  });

  test('a hint and a catch each cost one', () => {
    const earned = earnedIn('chapter-1', { difficulty: 'hard' }, (run) => {
      run.hintsUsed = 1;
      run.living.chase.wasCaught = true;
    });
    expect(earned).toEqual(['black-cat', 'witch']);
  });

  test('a feast and a prize earn the vampire and the pirate', () => {
    const earned = earnedIn('radley', {}, (run, { items }) => {
      slowly(run);
      for (const id of run.list.slice(0, 4)) run.places[id] = 'eaten';
      run.places[[...items.values()].find(({ points }) => points).id] = 'bag';
    });
    expect(earned).toEqual(['black-cat', 'pirate', 'vampire']);
  });

  test('a player’s house earns nothing', () => {
    expect(earnedIn('radley', {}, undefined, 'BNKZTRPL')).toEqual([]);
  });
});

describe('a new hunt', () => {
  test.each([
    [{ house: 'random' }, 'black-cat', true, 'whiskers'],
    [{ house: 'easter', costume: ' Black Cat ' }, 'black-cat', true, 'whiskers'],
    [{ house: 'random', costume: 'pyjamas' }, 'pyjamas', true, 'No powers'],
    [{ house: 'radley', costume: '' }, 'black-cat', false, 'only for show'],
  ])('with %o is played as the %s', async (fields, costume, costumeActs, words) => {
    const portal = await startPortal();
    const visitor = await catLover(portal);
    const { path, page } = await startHunt(portal, fields, visitor);
    expect(storedRun(portal, path)).toMatchObject({ costume, costumeActs });
    expect((await page())('#outfit').text()).toContain(words);
    expect(await wardrobeOf(visitor)).toEqual(AS_A_CAT);
  });

  test('in a player’s house wears the costume only for show', async () => {
    const portal = await startPortal();
    const { code } = await publishedHouse(portal);
    const { path, page } = await startHunt(portal, { house: code }, await catLover(portal));
    expect(storedRun(portal, path)).toMatchObject({ costume: 'black-cat', costumeActs: false });
    expect((await page())('#transcript').text()).toContain('only for show');
  });
});

test.each(['/hunt/runs', '/hunt/costume'])('%s refuses what is not in the wardrobe', async (to) => {
  const portal = await startPortal();
  const visitor = await catLover(portal);
  const unearned = await visitor.post(to, { house: 'random', costume: 'mummy' });
  expect(unearned.status).toBe(409);
  expect(unearned.$('main').text()).toContain('Win the story’s second chapter.');
  const unknown = await visitor.post(to, { house: 'random', costume: 'dragon' });
  expect(unknown.$('main').text()).toContain('The costume must be one of: pyjamas, witch');
  expect(portal.query('SELECT id FROM hunt_runs')).toHaveLength(1);
  expect(await wardrobeOf(visitor)).toEqual(AS_A_CAT);
});

test('putting one on leads nowhere but back', async () => {
  const visitor = await catLover(await startPortal());
  const answer = await visitor.post('/hunt/costume', { costume: 'pyjamas', back: '//elsewhere' });
  expect(answer.$('main').text()).toContain('"back" must be');
  expect(await wardrobeOf(visitor)).toEqual(AS_A_CAT);
});

describe('the daily challenge', () => {
  const outfitOf = async (portal, visitor = portal.visitor()) => {
    const { location } = await visitor.submit('/hunt/daily');
    const { costume, costumeActs } = storedRun(portal, location);
    return { costume, costumeActs };
  };

  test('has every costume in turn', () => {
    const days = COSTUME_IDS.map((_, index) => `2026-11-0${index + 1}`);
    expect(days.map(costumeInTurnOn).sort()).toEqual(COSTUME_IDS.toSorted());
  });

  test('lends everyone the same one, and gives it to nobody', async () => {
    const portal = await startPortal();
    portal.clock.advance(DAY_MS);
    const visitor = await catLover(portal);
    const lent = { costume: costumeInTurnOn('2026-10-29'), costumeActs: true };
    expect([await outfitOf(portal), await outfitOf(portal, visitor)]).toEqual([lent, lent]);
    expect(await wardrobeOf(visitor)).toEqual(AS_A_CAT);
  });

  test('keeps the costume that its day began with', async () => {
    const portal = await startPortal();
    await outfitOf(portal);
    portal.query("UPDATE hunt_dailies SET costume = 'pyjamas'");
    await portal.restart();
    expect((await outfitOf(portal)).costume).toBe('pyjamas');
    expect((await portal.visitor().get('/')).$('[data-twist]').text()).toContain('your pyjamas');
  });
});

describe('costumes are kept', () => {
  test.each([
    [undefined, AS_A_CAT],
    ['pyjamas', ['pyjamas worn', 'black-cat owned']],
  ])('on signing in to an account that chose %s', async (chosen, expected) => {
    const portal = await startPortal();
    const { visitor: owl } = await startHunt(portal);
    await owl.submit('/account', OWL);
    if (chosen) await owl.submit('/hunt/costume', { costume: chosen });
    const guest = await catLover(portal);
    await guest.submit('/sign-in', OWL);
    expect(await wardrobeOf(owl)).toEqual(expected);
  });

  test('through a backup and a restore', async () => {
    const portal = await startPortal();
    await catLover(portal);
    const [backup, elsewhere] = [join(scratchFolder(), 'backup.sqlite'), scratchFolder()];
    backUp(portal.dataDir, backup);
    restore(elsewhere, backup);
    const worn = 'SELECT costume FROM hunt_costumes WHERE is_worn';
    expect(rowsOf(databaseIn(elsewhere), worn)).toEqual(['black-cat']);
  });

  test('in the export', async () => {
    const visitor = await catLover(await startPortal());
    const { huntCostumes } = JSON.parse((await visitor.get('/account/export')).html);
    expect(huntCostumes).toEqual([
      { costume: 'black-cat', earnedAt: expect.any(Number), isWorn: true },
    ]);
  });
});
