import { expect, test } from 'vitest';
import { DECK } from '../../../server/games/hunt/cards/deck.ts';
import { cardsFoundIn } from '../../../server/games/hunt/cards/finds.ts';
import { builtInHouses } from '../../../server/games/hunt/houses/built-in.ts';
import { play } from '../../../server/games/hunt/rules/solver/solver.ts';
import { albumShownTo, cardsIn } from '../../support/collector.ts';
import { solutionOf, startHunt } from '../../support/hunter.ts';
import { startPortal } from '../../support/portal.ts';
import { sweep } from '../../support/sweep.ts';
import { playOut } from '../rules/solver.ts';
import { huntInHouse, newHunt } from '../rules/support.ts';

const { written } = builtInHouses();

/** A ranked hunt, played until its first card shows. */
async function upToFirstCard() {
  const portal = await startPortal();
  const hunt = await startHunt(portal, { difficulty: 'easy' });
  const rest = solutionOf(portal, hunt.path);
  const send = (command) => hunt.send('commands', { command });
  while (!(await send(rest.shift())).html.includes('card-find'));
  const finish = async () => {
    for (const command of rest) await send(command);
    return hunt.page();
  };
  return { ...hunt, portal, send, finish };
}

test('cards are met in the story, revealed at the ending and kept in the album', async () => {
  const { visitor, finish } = await upToFirstCard();
  expect(await albumShownTo(visitor)).toEqual({});
  const $ = await finish();
  const haul = cardsIn($, '#card-haul');
  expect(haul.length).toBeGreaterThanOrEqual(3);
  expect(cardsIn($, '#transcript').sort()).toEqual(haul.toSorted());
  expect(cardsIn($, '#card-haul [data-new]')).toEqual([...new Set(haul)]);
  const copiesOf = (card) => [card, haul.filter((id) => id === card).length];
  expect(await albumShownTo(visitor)).toEqual(Object.fromEntries(haul.map(copiesOf)));
  expect(cardsIn((await visitor.get('/me')).$, '#album')).toHaveLength(new Set(haul).size);
});

test('a hunt that is given up keeps the card that it had found', async () => {
  const { visitor, path, page } = await upToFirstCard();
  const [card] = cardsIn(await page(), '#transcript');
  await visitor.submit(`${path}/dismiss`, { confirm: 'yes' });
  expect(await albumShownTo(visitor)).toEqual({ [card]: 1 });
});

test.each([
  ['undo', ['really undo'], true],
  ['a load', ['save here', 'really load here'], true],
  ['a restart', ['restart', 'yes'], false],
])('%s gives up the cards found so far', async (_, commands, isPractice) => {
  const { visitor, send, page } = await upToFirstCard();
  for (const command of [...commands, 'go home', 'yes']) await send(command);
  const $ = await page();
  expect($('#ending')).toHaveLength(1);
  expect($('#card-haul').text()).toBe(isPractice ? 'Practice keeps no trading cards.' : '');
  expect(await albumShownTo(visitor)).toEqual({});
});

test('there are none in practice, in a test, or in a house that a player wrote', () => {
  const hunt = newHunt();
  playOut(hunt);
  const before = structuredClone(hunt.run);
  const found = (houseId, practice = false) =>
    cardsFoundIn({ id: 'run', houseId, run: { ...hunt.run, practice } });
  expect(found('radley').length).toBeGreaterThanOrEqual(3);
  expect([found('radley', true), found('draft:1'), found('BNKZTRPL')]).toEqual([[], [], []]);
  expect(hunt.run).toEqual(before);
});

test.each(Object.keys(written))('a win in %s finds three cards or more', (houseId) => {
  const { content } = written[houseId];
  const hunt = huntInHouse(content);
  for (const command of play(content, hunt.view)) hunt.type(command);
  expect(cardsFoundIn({ id: 'run', houseId, run: hunt.run }).length).toBeGreaterThanOrEqual(3);
});

test('a simulated newcomer fills half the album in about ten hunts', () => {
  const runs = sweep(100).map((seed) => {
    const hunt = newHunt({ seed });
    playOut(hunt, { newcomer: true, secondsPerCommand: 6 });
    return hunt.run;
  });
  // Playing is dear and drawing is cheap, so the players share these hunts under ids of their own.
  const huntsToHalfFill = (player) => {
    const album = new Set();
    let hunts = 0;
    for (; album.size < DECK.length / 2; hunts++) {
      const run = runs[(player + hunts) % runs.length];
      const found = cardsFoundIn({ id: `${player}-${hunts}`, houseId: 'radley', run });
      for (const card of found) album.add(card);
    }
    return hunts;
  };
  const half = Array.from({ length: 101 }, (_, player) => huntsToHalfFill(player));
  half.sort((a, b) => a - b);
  expect(half[50]).toBeGreaterThanOrEqual(8);
  expect(half[50]).toBeLessThanOrEqual(12);
  expect(half[100]).toBeLessThanOrEqual(20);
});
