import { gunzipSync } from 'node:zlib';
import { builtInHouses } from '../../server/games/hunt/houses/built-in.ts';
import { hunt } from '../../server/games/hunt/index.ts';
import { compileHouse, solve } from '../../server/games/hunt/rules/index.ts';
import { storedRun } from './hunter.ts';

/** The hunt with other houses. `changes` is asked at each start, and gives them as documents. */
export function huntWith(changes) {
  return (services) => {
    const { written: documents = {}, ...rest } = changes();
    const written = { radley: builtInHouses().written.radley };
    for (const [id, document] of Object.entries(documents)) {
      written[id] = { document, content: compileHouse(document) };
    }
    return hunt(services, { ...builtInHouses(), written, ...rest });
  };
}

/** The document of the house that the run at this address is played in. */
export function storedHouse(portal, path) {
  const [{ document }] = portal.query(
    'SELECT document FROM hunt_revisions JOIN hunt_runs AS run ON revision = hunt_revisions.id WHERE run.id = ?',
    path.split('/').at(-1),
  );
  return JSON.parse(gunzipSync(document));
}

/** Wins an untimed run, or one in a house where nothing happens by the clock. Returns its last page. */
export async function win(portal, { visitor, path }) {
  const { seed, difficulty } = storedRun(portal, path);
  const { commands } = solve(compileHouse(storedHouse(portal, path)), { seed, difficulty });
  for (const command of commands) await visitor.post(`${path}/commands`, { command });
  return (await visitor.get(path)).$;
}
