import { load } from 'cheerio';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MatchSession } from '../../server/games/lights-out/play/session.ts';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { enterArena } from '../support/fighter.ts';
import { matchOf, watchMatches } from '../support/matches.ts';
import { eventually } from '../support/rooms.ts';

test('a big screen learns nothing of a hidden player until the match is over', async () => {
  const placeOf = vi.spyOn(MatchSession.prototype, 'placeOf');
  onTestFinished(() => placeOf.mockRestore());
  const state = watchMatches();
  const { portal, path, people, fighters, pass } = await matchOf(['Ada', 'Ben', 'Cy']);
  const panel = () => placeOf.mock.contexts.at(-1).bigScreen().render();
  // The screen is the host's own browser, whose player is out and so sees everything.
  takeOut(state(), state().players[0], 'knockout');
  await pass(1000);
  const screen = await enterArena(people[0], `${path}/screen`);
  async function look() {
    await pass(200);
    await screen.sync();
    const { secondsLeft: _, ...view } = screen.view;
    return { view, html: panel() };
  }

  const before = await look();
  expect(fighters[0].view.others).toHaveLength(2);
  expect(before.view).toMatchObject({ me: undefined, seesAll: false, others: [] });
  expect(load(before.html)('lights-out-arena').attr('data-socket')).toBe(`${path}/screen/socket`);
  Object.assign(state().players[1], { x: 600, y: 100 });
  await fighters[2].hold({ moveX: 1 }, 10);
  expect(await look()).toEqual(before);

  await fighters[1].hold({ toggleLight: true }, 1);
  expect((await look()).view.others.map(({ seat }) => seat)).toEqual([1]);

  takeOut(state(), state().players[2], 'knockout');
  await pass(200);
  await eventually(() => expect(panel()).toContain('Ben wins. Here is the replay'));
  expect(panel()).not.toContain('last one standing');
  const tapePath = load(panel())('[data-highlights]').attr('data-highlights');
  expect((await portal.visitor().get(tapePath)).status).toBe(200);
});
