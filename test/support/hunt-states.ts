import { hauntedHunt } from '../hunt/rules/haunted.ts';
import { playOut } from '../hunt/rules/solver.ts';
import { huntIn } from '../hunt/rules/standing.ts';
import { content, newHunt } from '../hunt/rules/support.ts';

const ticked = (count) => (view) => view.list.filter(({ found }) => found).length === count;

/** A hunt that the solver has played for a while, and that `then` has taken further. */
function played(goal, then = () => {}) {
  const hunt = newHunt();
  playOut(hunt, goal);
  then(hunt);
  return hunt;
}

function after(hunt, ...commands) {
  hunt.type(...commands);
  return hunt;
}

export const ROOMS = [...content.rooms.keys()].map((name) => ({
  name,
  hunt: () => after(huntIn(name), 'look'),
}));

/** Each has the hunt behind it, and any button to press first. */
export const MOMENTS = [
  { name: 'a question', hunt: () => after(newHunt(), 'take milky way') },
  { name: 'the dark', hunt: () => after(hauntedHunt({ difficulty: 'nightmare' }), 'look') },
  {
    name: 'a rat',
    hunt: () => played({ until: ({ room }) => room.visitors.some(({ kind }) => kind === 'rat') }),
  },
  { name: 'the list complete', hunt: () => played({ until: ticked(5) }) },
  ...['Pause', 'Map', 'Bonuses', 'Saves'].map((button) => ({
    name: button,
    hunt: () => played({ until: ticked(3) }),
    button,
  })),
];

export const ENDINGS = [
  { name: 'Perfect Victory', hunt: () => played({ everything: true }) },
  { name: 'Time Victory', hunt: () => played() },
  { name: 'Complete Victory', hunt: () => played({ secondsPerCommand: 7 }) },
  {
    name: 'Time Out',
    hunt: () => played({ until: ticked(3) }, (hunt) => after(hunt, 'really go home')),
  },
  { name: 'Empty Handed', hunt: () => after(newHunt(), 'really go home') },
];

/** Puts a hunt in place of a new run. The server ends it itself, so that it has a result to show. */
function store(portal, id, { run: { ended, ...run } }) {
  portal.query('UPDATE hunt_runs SET state = ? WHERE id = ?', JSON.stringify(run), id);
  portal.query('DELETE FROM hunt_replies WHERE run_id = ?', id);
  for (const reply of run.transcript) {
    portal.query(
      'INSERT INTO hunt_replies VALUES (?, ?, ?)',
      id,
      reply.number,
      JSON.stringify(reply),
    );
  }
}

/** Shows each state in turn, and yields its name while it is on the page. */
export async function* showHuntStates(portal, page, states) {
  const post = (path, fields) =>
    page.evaluate(
      async ([path, fields]) =>
        (await fetch(path, { method: 'POST', body: new URLSearchParams(fields) })).url,
      [path, fields],
    );
  await page.goto('/hunt');
  for (const { name, hunt, button } of states) {
    const staged = hunt();
    const address = await post('/hunt/runs', { difficulty: 'normal' });
    store(portal, address.split('/').at(-1), staged);
    if (staged.run.ended) await post(`${address}/commands`, { command: 'really go home' });
    await page.goto(address);
    const opener = button && page.getByRole('button', { name: button, exact: true });
    // A wide page shows the map and the bonuses without being asked.
    if (await opener?.isVisible()) await opener.click();
    if (button === 'Pause') await page.locator('[data-status=paused]').waitFor();
    if (staged.run.ended) await page.locator('#ending h2', { hasText: name }).waitFor();
    yield name;
    await post(`${address}/dismiss`, { confirm: 'yes' });
  }
}
