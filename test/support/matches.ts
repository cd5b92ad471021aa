import { onTestFinished, vi } from 'vitest';
import { lightsOut } from '../../server/games/lights-out/rules/game.ts';
import { enterArena } from './fighter.ts';
import { openRoom, watchRoom } from './rooms.ts';

/**
 * A match just past its countdown, with everyone's page and arena open. The Counselor is off, since
 * after a minute the beam would catch someone by chance.
 */
export async function matchOf(names, settings = { lives: 1, minutes: 3 }) {
  const room = await openRoom(names);
  const { path, people, portal } = room;
  await people[0].submit(`${path}/settings`, { counselor: false, ...settings });
  const pages = await Promise.all(people.map((person) => watchRoom(person, path)));
  await room.start();
  const fighters = await Promise.all(people.map((person) => enterArena(person, path)));

  async function pass(ms) {
    portal.clock.advance(ms);
    await Promise.all(fighters.map((fighter) => fighter.sync()));
  }
  await pass(3100);
  return { ...room, pages, fighters, pass };
}

export const results = (portal) =>
  portal.query(
    'SELECT name, won FROM results JOIN players ON players.id = player_id ORDER BY name',
  );

export const textOf = async (visitor, path, selector) =>
  (await visitor.get(path)).$(selector).text().replace(/\s+/g, ' ').trim();

/** Gives the newest match's state, for staging what bots would do only by chance. */
export function watchMatches() {
  const start = vi.spyOn(lightsOut, 'start');
  onTestFinished(() => start.mockRestore());
  return () => start.mock.results.at(-1).value;
}
