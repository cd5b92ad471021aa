import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readConfig } from '../../server/config.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { runCurfew } from '../support/process.ts';
import { createVisitor } from '../support/visitor.ts';

async function refusal(args, env) {
  const { code, stdout, stderr } = await runCurfew(args, env).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toHaveLength(1);
  return stderr;
}

test('it starts with no set-up, and stops cleanly when told to', async () => {
  const curfew = runCurfew();
  expect((await createVisitor(await curfew.origin()).get('/')).status).toBe(200);
  curfew.child.kill('SIGTERM');
  expect(await curfew.ended).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  [{ PORT: 'eighty' }, 'PORT is "eighty". Set it to a number'],
  [{ PORT: '70000' }, 'PORT is "70000"'],
  [{ HOST: 'not a host' }, 'HOST is "not a host"'],
  [{ RATE_LIMIT: 'maybe' }, 'on or off'],
  [{ PUBLIC_URL: 'arcade.example' }, 'such as https://arcade.example'],
  [{ PUBLIC_URL: 'https://arcade.example/games' }, 'no path'],
  [{ TRUST_PROXY: 'nginx' }, "the proxies' addresses"],
])('%o is refused with advice', (env, advice) => {
  expect(() => readConfig(env)).toThrow(advice);
});

test('settings forgive case, spaces and blanks', () => {
  const env = { PORT: ' 8080\r', RATE_LIMIT: 'OFF', HOST: '', TRUST_PROXY: '127.0.0.1, ::1' };
  expect(readConfig(env)).toMatchObject({
    port: 8080,
    rateLimit: false,
    replaysKept: 1000,
    host: '127.0.0.1',
    trustProxy: ['127.0.0.1', '::1'],
  });
});

test('a bad setting or flag ends in one line', async () => {
  expect(await refusal([], { PORT: 'eighty' })).toContain('Set it to a number');
  expect(await refusal(['--lna'])).toContain('curfew --help');
});

test('a busy port ends in one line', async () => {
  const { port } = await startPortal();
  expect(await refusal([], { PORT: port })).toContain(`Port ${port} is busy`);
});

test('a data folder that cannot be written ends in one line', async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  expect(await refusal([], { DATA_DIR: join(file, 'data') })).toContain('set DATA_DIR');
});

test.each([
  ['CREATE TABLE recipes (name)', 'another program'],
  ['PRAGMA application_id = 0x43524657; PRAGMA user_version = 999', 'newer release'],
])('a database made by "%s" is refused untouched', async (sql, reason) => {
  const DATA_DIR = scratchFolder();
  const file = join(DATA_DIR, 'curfew.sqlite');
  new Database(file).exec(sql).close();
  const before = readFileSync(file);
  expect(await refusal([], { DATA_DIR })).toContain(reason);
  expect(readFileSync(file).equals(before)).toBe(true);
});
