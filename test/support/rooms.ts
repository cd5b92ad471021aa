import { load } from 'cheerio';
import { vi } from 'vitest';
import { startPortal } from './portal.ts';

const PATIENCE = { timeout: 60_000, interval: 5 };

/** Waits for something that is on its way over a socket. The portal's clock does not move. */
export const eventually = (check) => vi.waitFor(check, PATIENCE);

/**
 * A portal with one room, and a visitor in it for each name. The first is the host. With
 * `game: null`, it is a games night.
 */
export async function openRoom(names = ['Ada', 'Ben'], { game = 'lights-out', ...options } = {}) {
  const portal = await startPortal(options);
  const host = portal.visitor();
  await host.post('/me', { name: names[0] });
  const { location: path } = await host.post(game ? `/${game}/rooms` : '/rooms');
  const code = path.split('/').at(-1);

  async function join(name) {
    const visitor = portal.visitor();
    await visitor.submit('/rooms/join', { code, name });
    return visitor;
  }

  const people = [host];
  for (const name of names.slice(1)) people.push(await join(name));

  return {
    portal,
    path,
    code,
    people,
    join,
    /** The given guests get ready, and the host starts. */
    async start(guests = people.slice(1)) {
      for (const guest of guests) await guest.submit(`${path}/ready`, { ready: 'true' });
      await host.submit(`${path}/start`);
    },
  };
}

/** The name on each bunk of a lobby, with null for a free one. */
export function bunksOn({ $ }) {
  return $('#room-bunks > li')
    .toArray()
    .map((bunk) => {
      if ($(bunk).attr('data-state') === 'free') return null;
      return $(bunk).find('[name=name]').val() ?? $(bunk).find('.bunk__name').text();
    });
}

/** Each row of a night's table, as a name and its points. */
export function tableOn({ $ }) {
  return $('#standings [data-member]')
    .toArray()
    .map((row) => `${$(row).find('bdi').first().text()} ${$(row).attr('data-points')}`);
}

/** Holds a room's page open: everything pushed to it, and whether it has been closed. */
export async function watchRoom(visitor, path, query = '') {
  const pushes = [];
  const socket = await visitor.socket(`${path}/live${query}`, (html) => pushes.push(html));
  await eventually(() => {
    if (pushes.length === 0) throw new Error('Nothing has been pushed');
  });
  return { socket, pushes, text: () => load(pushes.join('')).text().replace(/\s+/g, ' ') };
}

/** The stored placings of a portal's only round, in the order in which its players joined. */
export const placings = (portal) =>
  portal
    .query('SELECT scores FROM night_members ORDER BY rowid')
    .flatMap(({ scores }) => JSON.parse(scores).map(({ placing }) => placing));
