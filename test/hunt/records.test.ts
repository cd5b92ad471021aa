import { expect, test } from 'vitest';
import { copyOf, passTime, perform, readRun } from '../../server/games/hunt/rules/index.ts';
import { beginHunt, storedRun } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { playOut } from './rules/solver.ts';
import { content, newHunt } from './rules/support.ts';

const roomOn = ($) => $('[data-room]').attr('data-room');

test('playing on a copy of a run leaves the original alone, and equals playing on its JSON', () => {
  const typed = playOut(newHunt({ seed: 3, untimed: true }), { newcomer: true }).slice(0, -1);
  let kept = newHunt({ seed: 3, untimed: true }).run;
  for (const [at, command] of typed.entries()) {
    const json = JSON.stringify(kept);
    const [copy, parsed] = [copyOf(kept), readRun(JSON.parse(json))];
    const slips = at % 3 === 0 ? ['say 000', 'drop all', 'undo'] : [];
    for (const run of [copy, parsed]) {
      for (const line of [...slips, command]) {
        passTime(content, run, 1500);
        perform(content, run, line);
      }
    }
    expect(JSON.stringify(kept)).toBe(json);
    expect(copy).toEqual(parsed);
    kept = copy;
  }
});

test('a hunt follows its row when other SQL changes or deletes it', async () => {
  const portal = await startPortal();
  const hunt = await beginHunt(portal);
  portal.query("UPDATE hunt_runs SET state = json_set(state, '$.room', 'GARDEN')");
  expect(roomOn(await hunt.type('look'))).toBe('GARDEN');
  portal.query('DELETE FROM hunt_runs');
  expect((await hunt.send('commands', { command: 'look' })).status).toBe(404);
});

test('a command that is rolled back leaves no trace, and holds back no other', async () => {
  const portal = await startPortal();
  const [unlucky, other] = [await beginHunt(portal), await beginHunt(portal)];
  portal.query(
    `CREATE TRIGGER refuse BEFORE INSERT ON hunt_replies
     WHEN NEW.run_id = '${unlucky.path.split('/').at(-1)}' BEGIN SELECT RAISE(ABORT, 'no'); END`,
  );
  const north = { command: 'north', nonce: 'once' };
  const answers = await Promise.all([unlucky, other].map(({ send }) => send('commands', north)));
  expect(answers.map(({ status }) => status)).toEqual([500, 200]);
  expect(String(portal.takeLog())).toContain('failed');
  expect(roomOn(await unlucky.page())).toBe('STREET-01');

  portal.query('DROP TRIGGER refuse');
  await unlucky.send('commands', north);
  for (const { path } of [unlucky, other]) expect(storedRun(portal, path).room).toBe('FRONT-PORCH');
});
