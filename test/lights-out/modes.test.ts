import { expect, test } from 'vitest';
import { showingOf } from '../../server/games/lights-out/play/bracket.ts';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { matchOf, results, textOf, watchMatches } from '../support/matches.ts';
import { openRoom, placings } from '../support/rooms.ts';

const FOUR = ['Ada', 'Ben', 'Cy', 'Di'];

async function replayPageOf({ portal, people }) {
  const link = portal.query('SELECT link FROM results')[0].link;
  return (await people[0].get(link)).$;
}

test('the host picks a mode by its picture, in any case, and a wrong one is named', async () => {
  const { path, people } = await openRoom();
  expect((await people[0].get(path)).$('[name=mode] + img')).toHaveLength(3);
  await people[0].submit(`${path}/settings`, { mode: ' Bookworm ' });
  const { status, $ } = await people[0].post(`${path}/settings`, { mode: 'tag' });
  expect([status, $.text()]).toEqual([422, expect.stringContaining('free-for-all, teams')]);
  expect(await textOf(people[1], path, '[data-setting=mode]')).toBe('Bookworm');
});

test.each([
  [2, 'Foxes Foxes Herons Herons'],
  [3, 'Foxes Herons Foxes Herons'],
  [4, 'Foxes Herons Herons Foxes'],
])('with partner %i the bunks read %s, and so the match is played', async (partner, teams) => {
  const lobby = await openRoom(FOUR);
  await lobby.people[0].submit(`${lobby.path}/settings`, { mode: 'teams', partner });
  expect(await textOf(lobby.people[1], lobby.path, '.bunk__team')).toBe(teams);

  const { fighters } = await matchOf(FOUR, { mode: 'teams', partner });
  expect(fighters[0].view.others.map(({ seat }) => seat)).toEqual([fighters[partner - 1].viewer]);
});

test.each([1, 2, 3])('bots make up the teams for %i', async (count) => {
  const { fighters, path, people } = await matchOf(FOUR.slice(0, count), { mode: 'teams' });
  expect(fighters[0].view.roster).toHaveLength(4);
  expect((await people[0].get(path)).$('.hud-players .bot-mark')).toHaveLength(4 - count);
});

test('a pair’s win is both of theirs: in the results, the points and the replay, but no rating', async () => {
  const state = watchMatches();
  const match = await matchOf(FOUR, { mode: 'teams', cabin: 'lookout' });
  const { portal, pass } = match;
  for (const seat of [1, 0, 2]) takeOut(state(), state().players[seat], 'knockout');
  await pass(100);

  expect(results(portal).map(({ won }) => won)).toEqual([0, 1, 0, 1]);
  expect(placings(portal)).toEqual([3, 1, 3, 1]);
  expect(portal.query('SELECT * FROM ratings')).toEqual([]);
  expect(portal.query('SELECT DISTINCT cabin, mode FROM leaderboard_lights_out')).toEqual([
    { cabin: 'lookout', mode: 'teams' },
  ]);
  expect((await replayPageOf(match))('h1').text()).toBe('The Herons win');
  await pass(30_000);
  expect((await match.people[0].get(match.path)).html).toContain('The Herons won the match.');
});

test('skipping to the scores ends for the pair with more hearts, fallen team-mate and all', async () => {
  const state = watchMatches();
  const { portal, path, people, pass } = await matchOf(['Ada'], { mode: 'teams' });
  const [ada, ...bots] = state().players;
  for (const [index, hearts] of [1, 3, 1].entries()) bots[index].hearts = hearts;
  takeOut(state(), ada, 'knockout');
  await people[0].submit(`${path}/skip`);
  await pass(100);
  expect(results(portal)).toEqual([{ name: 'Ada', won: 1 }]);
});

test('Bookworm is won on pages, which its replay’s page shows, and is not rated', async () => {
  const state = watchMatches();
  const match = await matchOf(['Ada', 'Ben'], { mode: 'bookworm' });
  state().players[0].tally.pages = 7;
  state().players[1].tally.pages = 20;
  await match.pass(100);

  expect(results(match.portal).map(({ won }) => won)).toEqual([0, 1]);
  expect(match.portal.query('SELECT * FROM ratings')).toEqual([]);
  const $ = await replayPageOf(match);
  expect([...$('#result td:first-of-type')].map((cell) => $(cell).text())).toEqual(['20', '7']);
});

test('a heat ranks team-mates apart, so that every cabin’s best goes through', () => {
  const row = (seat, placing, hits) => ({ seat, placing, hits, hearts: 1, forfeited: false });
  const rows = [row(0, 1, 2), row(2, 1, 4), row(1, 3, 5), row(3, 3, 5)];
  const ranks = (partsPairs) => rows.map((one) => showingOf(one, rows, partsPairs).rank);
  expect([ranks(true), ranks(false)]).toEqual([
    [2, 1, 3, 4],
    [1, 1, 3, 3],
  ]);
});
