import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { SCENES } from './rules/scenes.ts';

const CASES_A_TEST = 40;

const table = readFileSync(new URL('./rules/intents.tsv', import.meta.url), 'utf8');
const batches = table
  .split(/^@ /m)
  .slice(1)
  .flatMap((section) => {
    const [scene, ...cases] = section.split('\n').filter((line) => /^[^#]/.test(line));
    return Array.from({ length: Math.ceil(cases.length / CASES_A_TEST) }, (_, at) => [
      scene,
      at + 1,
      cases.slice(at * CASES_A_TEST, (at + 1) * CASES_A_TEST),
    ]);
  });

function holds(check, { before, room, bag, reply }) {
  const [kind, value] = check.split('=');
  const checks = {
    room: () => room === value,
    has: () => bag.includes(value),
    lacks: () => !bag.includes(value),
    says: () => reply.text().includes(value),
    outcome: () => value.split('|').includes(reply.attr('data-outcome')),
    same: () =>
      room === before.room.id && bag.join() === before.inventory.map(({ id }) => id).join(),
  };
  return checks[kind]();
}

test.each(batches)('players are understood in the scene “%s”, part %i', async (scene, _, cases) => {
  const portal = await startPortal({ env: { RATE_LIMIT: 'off' } });
  const staged = SCENES[scene]();
  const before = staged.view();
  const failures = [];
  for (const line of cases) {
    const [commands, expected] = line.split('\t');
    const hunt = await startHunt(portal);
    const id = hunt.path.split('/').at(-1);
    portal.query('UPDATE hunt_runs SET state = ? WHERE id = ?', JSON.stringify(staged.run), id);
    for (const command of commands.split(' >> ')) await hunt.send('commands', { command });

    const $ = await hunt.page();
    const seen = {
      before,
      room: $('[data-room]').attr('data-room'),
      bag: $('#inventory [data-item]')
        .toArray()
        .map((item) => $(item).attr('data-item')),
      reply: $('#transcript [data-outcome]:not([data-outcome=event])').last(),
    };
    const checks = expected.split(' ');
    const states = {
      over: $('#ending').length > 0,
      practice: storedRun(portal, hunt.path).practice,
    };
    const wrong = [
      ...checks.filter((check) => !(check in states) && !holds(check, seen)),
      ...Object.keys(states).filter((state) => states[state] !== checks.includes(state)),
    ];
    if (wrong.length > 0) failures.push(`${commands}: ${wrong.join(' ')}`);
  }
  expect(failures).toEqual([]);
});
