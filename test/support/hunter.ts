import { winningCommands } from '../hunt/rules/solver.ts';
import { HTMX } from './visitor.ts';

/** The run as stored, secrets and all. */
export function storedRun(portal, path) {
  const [row] = portal.query('SELECT state FROM hunt_runs WHERE id = ?', path.split('/').at(-1));
  return JSON.parse(row.state);
}

/** Commands that win the run at this address from its start. */
export function solutionOf(portal, path) {
  const { seed, difficulty } = storedRun(portal, path);
  return winningCommands(seed, difficulty);
}

/** Winds a run on to just short of this many seconds, and lets the rest go by. */
export function skipTo(portal, path, seconds) {
  portal.query(
    "UPDATE hunt_runs SET state = json_set(state, '$.elapsedMs', ?) WHERE id = ?",
    BigInt((seconds - 1) * 1000),
    path.split('/').at(-1),
  );
  portal.clock.advance(1000);
}

/** A visitor whose first command has set their hunt's clock going. */
export async function beginHunt(portal, fields, visitor) {
  const hunt = await startHunt(portal, fields, visitor);
  await hunt.type('time');
  return hunt;
}

/** A visitor who has just started a hunt. */
export async function startHunt(portal, fields = {}, visitor = portal.visitor()) {
  const { location: path } = await visitor.submit('/hunt/runs', {
    difficulty: 'normal',
    ...fields,
  });
  const page = async () => (await visitor.get(path)).$;
  return {
    visitor,
    path,
    page,
    /** Posts a plain form, and returns the page that it leads to. */
    type: async (command, more) =>
      (await visitor.submit(`${path}/commands`, { command, ...more })).$,
    /** Posts as the page's script does. */
    send: (resource, body) => visitor.post(`${path}/${resource}`, body, HTMX),
    seconds: async () => Number((await page())('#clock').attr('data-seconds')),
    status: async () => (await page())('#status').attr('data-status'),
  };
}
