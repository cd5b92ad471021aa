import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openStorage } from '../../db/storage.ts';
import { Calendar } from '../../server/platform/calendar.ts';
import { paths } from '../../server/platform/paths.ts';
import { Achievements } from '../../server/portal/achievements/achievements.ts';
import { Ratings } from '../../server/portal/boards/ratings.ts';
import { Results } from '../../server/portal/boards/results.ts';
import { Standings } from '../../server/portal/boards/standings.ts';
import { catalogueOfListings } from './listings.ts';

/** Hands in finished games by the real results path, for tests that are not about playing them. */
export function scorekeeper({ dataDir, clock }) {
  const storage = openStorage(join(dataDir, 'curfew.sqlite'), paths.migrations);
  onTestFinished(() => storage.close());
  const catalogue = catalogueOfListings();
  const calendar = new Calendar(clock, storage.timeZones.changes());
  const standings = new Standings({ storage, clock, calendar, log: console, catalogue });
  const achievements = new Achievements({ storage, clock, catalogue });
  const results = new Results({ storage, clock, standings, achievements });

  function record(playerId, game, { key = randomUUID(), ...report }) {
    const defaults = {
      won: true,
      score: 0,
      summary: 'Won',
      entries: [],
      achievements: [],
      details: {},
    };
    results.record({ key, game, playerId, report: { ...defaults, ...report } });
  }

  return {
    storage,
    standings,
    ratings: new Ratings({ storage, clock, calendar, results, catalogue }),
    record,
    addPlayer: (name) => storage.players.add(name, clock.now()).id,
    hunt: (playerId, score, report) =>
      record(playerId, 'hunt', { score, entries: [{ board: 'normal', amount: score }], ...report }),
  };
}

/** A visitor who has become a guest of this name. */
export async function guestNamed(portal, name) {
  const visitor = portal.visitor();
  await visitor.submit('/me', { name });
  const [{ id }] = portal.query('SELECT max(id) AS id FROM players');
  return { ...visitor, id };
}

/** A leaderboard's rows as [rank, name, value]. */
export function ranking({ $ }, section = 'tbody') {
  return $(`.ranking ${section} tr`)
    .toArray()
    .map((row) => [
      Number($(row).attr('data-rank')),
      $(row).find('bdi').text(),
      $(row).find('.ranking__value').text(),
    ]);
}
