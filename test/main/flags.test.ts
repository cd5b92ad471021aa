import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RADLEY_FOLDER } from '../../server/games/hunt/houses/folder.ts';
import { readConfig, readNodeConfig } from '../../server/platform/config.ts';
import { paths } from '../../server/platform/paths.ts';
import { refusal, runCurfew } from '../support/process.ts';
import { ARENA_SECRET } from '../support/redis.ts';

function namesOfSettings() {
  const names = new Set();
  const needed = { PORT: '0', REDIS_URL: 'redis://127.0.0.1', ARENA_SECRET };
  const env = new Proxy(needed, { get: (_, name) => names.add(name) && needed[name] });
  readConfig(env);
  readNodeConfig(env);
  return [...names].sort();
}

test('the help and the manual list every setting, even when one is wrong', async () => {
  const { code, stdout } = await runCurfew(['-h'], { PORT: 'eighty' }).ended;
  expect(code).toBe(0);
  expect(stdout.match(/(?<=^ {2})[A-Z_]+(?= )/gm).sort()).toEqual(namesOfSettings());
  const manual = readFileSync(join(paths.root, 'docs/hosting.md'), 'utf8');
  expect(manual.match(/(?<=^\| `)[A-Z_]+(?=`)/gm).sort()).toEqual(namesOfSettings());
});

test('the help and the manual state the real defaults', async () => {
  const { stdout: help } = await runCurfew(['--help']).ended;
  const { port, host, maxRooms, replaysKept } = readConfig({});
  const defaults = { PORT: port, HOST: host, MAX_ROOMS: maxRooms, REPLAYS_KEPT: replaysKept };
  const manual = readFileSync(join(paths.root, 'docs/hosting.md'), 'utf8');
  for (const [name, value] of Object.entries(defaults)) {
    expect(help).toMatch(new RegExp(`^ +${name} .*\\(default ${value}\\)$`, 'm'));
    expect(manual).toMatch(new RegExp(`^\\| \`${name}\` +\\| \`${value}\``, 'm'));
  }
});

test('--lan=false is refused, and not taken for --lan', async () => {
  expect(await refusal(['--lan=false', '--help'])).toContain('"--lan=false" is not known here');
});

test('check-house prints a winning route, or says what it could not read', async () => {
  const { code, stdout } = await runCurfew(['check-house', RADLEY_FOLDER]).ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/^The Radley House can be won.*go home\n$/s);
  expect(await refusal(['check-house', paths.views])).toContain('house.json');
});

test('--version prints the package’s version alone', async () => {
  const { version } = JSON.parse(readFileSync(paths.manifest, 'utf8'));
  expect(await runCurfew(['--version']).ended).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test('without --lan, the start says how to let others in', async () => {
  const curfew = runCurfew();
  await curfew.origin();
  curfew.child.kill('SIGTERM');
  expect((await curfew.ended).stdout).toContain('start it with --lan');
});

test('--lan prints the address to share with a QR code', async () => {
  const curfew = runCurfew(['--lan'], { PUBLIC_URL: 'http://arcade.test' });
  expect(await curfew.origin()).toBe('http://arcade.test');
  curfew.child.kill('SIGTERM');
  const { stdout, stderr } = await curfew.ended;
  expect(stderr).toBe('');
  expect(stdout).toMatch(/^[█▀▄ ]{25,}$/m);
});
