import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../server/platform/config.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { refusal, runCurfew } from '../support/process.ts';
import { createVisitor } from '../support/visitor.ts';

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
  [{ DATA_DIR: '~/arcade' }, 'only a shell expands ~'],
  [{ RATE_LIMIT: 'maybe' }, 'on or off'],
  [{ PUBLIC_URL: 'arcade.example' }, 'such as https://arcade.example'],
  [{ PUBLIC_URL: 'https://arcade.example/games' }, 'no path'],
  [{ TRUST_PROXY: '0.0.0.0/0' }, 'Set it to true'],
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

test.each(['admin-password', 'daily-secret'])('an empty %s ends in one line', async (secret) => {
  const DATA_DIR = scratchFolder();
  writeFileSync(join(DATA_DIR, secret), '');
  expect(await refusal([], { DATA_DIR })).toContain(`${secret} (it is empty)`);
});

test('nobody but the owner can read a file in the data folder', async () => {
  const DATA_DIR = scratchFolder();
  await runCurfew([], { DATA_DIR }).origin();
  const files = readdirSync(DATA_DIR);
  expect(files).toContain('curfew.sqlite');
  expect(files.filter((file) => statSync(join(DATA_DIR, file)).mode & 0o077)).toEqual([]);
});
