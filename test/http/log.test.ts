import { once } from 'node:events';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createLogger } from '../../server/platform/log.ts';
import { manualClock } from '../support/clock.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom, watchRoom } from '../support/rooms.ts';

function logged(act) {
  const clock = manualClock();
  const entries = [];
  act(
    createLogger(clock, (entry) => entries.push(entry)),
    clock,
  );
  return entries;
}

function thrownBy(act) {
  try {
    return act();
  } catch (error) {
    return error;
  }
}

test('a fault names its route and cause, and nothing of the request', async () => {
  const portal = await startPortal();
  const visitor = portal.visitor();
  const { location } = await visitor.post('/hunt/runs', { difficulty: 'easy', seed: '987654321' });
  portal.query('ALTER TABLE hunt_runs RENAME TO mislaid');
  const basic = btoa('admin:open sesame');
  await visitor.post(
    `${location}/commands?word=xyzzy`,
    { command: 'say plugh' },
    { authorization: `Basic ${basic}` },
  );
  // Stopping stores every hunt's clock, which needs the table back.
  portal.query('ALTER TABLE mislaid RENAME TO hunt_runs');

  const log = portal.takeLog();
  expect(log.split('\n').slice(0, 2)).toEqual([
    '2026-10-28T20:00:00Z ERROR POST /hunt/runs/:id/commands failed',
    '  SqliteError SQLITE_ERROR: no such table: hunt_runs',
  ]);
  const id = location.split('/').at(-1);
  for (const secret of [id, ...visitor.jar.values(), basic, '987654321', 'xyzzy', 'plugh']) {
    expect(log).not.toContain(secret);
  }
});

test('nothing that a stranger gets wrong is logged', async () => {
  const { portal, people, path } = await openRoom(['Ada']);
  await people[0].get('/nowhere');
  await people[0].get('/%zz');
  await people[0].post('/me', { name: 'x'.repeat(100_000) });
  const { socket } = await watchRoom(people[0], path);
  socket.send(new Uint8Array(100_000));
  await once(socket, 'close');
  expect(portal.takeLog()).toBe('');
});

test('text can neither forge a line nor command the terminal', () => {
  const name = 'Eve\n2026-10-28T20:00:00Z ERROR forged\n    at forged\r\u001b[2J\u2028\u202e';
  const [entry] = logged((log) => log.error(new Error(name), `No room for ${name}`));
  const lines = entry.split('\n');
  expect(lines[0]).toContain('ERROR No room for Eve\\n2026');
  expect(lines.slice(2).join()).not.toContain('forged');
  expect(lines.filter((line) => !line.startsWith('  '))).toHaveLength(1);
  expect(lines.join('')).toMatch(/^[ -~]+$/);
});

test.each([
  ['a request', { req: { headers: { cookie: 'SECRET' } }, err: new Error('Broken') }],
  ['a field of an error', Object.assign(new Error('Broken'), { password: 'SECRET' })],
  ['an address in a message', 'Reply was already sent in the "/replays/SECRET" (GET) route'],
  ['damaged JSON', thrownBy(() => JSON.parse('{"seed":SECRET}'))],
  ['a cause', new Error('Broken', { cause: thrownBy(() => JSON.parse('SECRET')) })],
])('%s gives no secret away', (_, subject) => {
  const [entry] = logged((log) => log.error(subject));
  expect(entry).not.toContain('SECRET');
});

test('five hundred schema problems are one short entry', () => {
  const error = thrownBy(() => z.array(z.number()).parse(Array(500).fill('x')));
  const [entry] = logged((log) => log.error(error));
  expect(entry).toContain('expected number, received string at [0] (1 of 500 problems)');
  expect(entry.length).toBeLessThan(1000);
});

test('a fault that repeats is shown once a minute, with a count', () => {
  const entries = logged((log, clock) => {
    for (let second = 0; second <= 60; second++) {
      log.warn('The disk is full');
      clock.advance(1000);
    }
  });
  expect(entries).toEqual([
    '2026-10-28T20:00:00Z WARN The disk is full',
    '2026-10-28T20:01:00Z WARN The disk is full\n  and 59 more since it was last shown',
  ]);
});
