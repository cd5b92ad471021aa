import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig, readNodeConfig } from '../../server/platform/config.ts';
import { paths } from '../../server/platform/paths.ts';
import { scratchFolder, startPortal } from '../support/portal.ts';
import { follow, runCurfew } from '../support/process.ts';
import { ARENA_SECRET } from '../support/redis.ts';

const read = (file) => readFileSync(join(paths.root, file), 'utf8');

test('the image’s health check passes only while the portal is up', async () => {
  const [, ...args] = JSON.parse(read('Dockerfile').match(/^HEALTHCHECK .*\n +CMD (.*)/m)[1]);
  const curfew = runCurfew();
  const env = { PORT: new URL(await curfew.origin()).port };
  const check = () => follow(spawn(process.execPath, args, { env })).ended;
  expect(await check()).toMatchObject({ code: 0, stdout: 'ok\n' });
  curfew.child.kill('SIGKILL');
  await curfew.ended;
  expect(await check()).toMatchObject({ code: 1 });
});

test('the image’s build is given every folder that the package reads at run time', () => {
  const folders = JSON.parse(read('package.json')).files.map((path) => path.split('/')[0]);
  const given = read('.dockerignore').match(/(?<=^!).+/gm);
  expect(new Set(folders.filter((name) => !given.includes(name)))).toEqual(
    new Set(['deploy', 'dist', 'docs']),
  );
});

test('Compose passes on every setting of the portal that the image does not fix', () => {
  const settings = [];
  readConfig(new Proxy({}, { get: (_, name) => void settings.push(name) }));
  const compose = read('deploy/docker/compose.yaml') + read('deploy/docker/compose.redis.yaml');
  const fixed = read('Dockerfile').match(/^ENV .*/m)[0];
  const lost = (name) => !compose.includes(` ${name}:`) && !fixed.includes(` ${name}=`);
  expect(settings.filter(lost)).toEqual([]);
});

test('the timer’s command makes a backup, in a folder that its unit provides', async () => {
  const unit = read('deploy/systemd/curfew-backup.service');
  const args = unit.match(/^ExecStart=.* curfew (.*)/m)[1].split(' ');
  const provided = unit.match(/^StateDirectory=(.*)/m)[1].split(' ');
  expect(provided.map((name) => `/var/lib/${name}`)).toContain(args.pop());

  const { dataDir } = await startPortal();
  const folder = scratchFolder();
  const { ended } = runCurfew([...args, folder], { DATA_DIR: dataDir });
  expect(await ended).toMatchObject({ code: 0 });
  expect(readdirSync(folder)).toHaveLength(1);
});

test('a node’s unit puts it where the proxy looks for it', () => {
  const line = read('deploy/systemd/curfew-arena@.service')
    .match(/^ExecStart=\S+ (.*) \/bin\/sh .* arena'$/m)[1]
    .replaceAll('%i', '2')
    .replace(/\$\{NODES_URL}/, 'https://nodes.example');
  const env = Object.fromEntries(line.split(' ').map((pair) => pair.split('=')));
  const { url, host, port } = readNodeConfig({
    ...env,
    REDIS_URL: 'redis://127.0.0.1',
    ARENA_SECRET,
  });
  expect(read('deploy/caddy/nodes.Caddyfile').replace(/\s+/g, ' ')).toContain(
    `handle ${new URL(url).pathname}* { reverse_proxy {$NODE_2:${host}:${port}} }`,
  );
});

test('the image gives Node the flags that npm start does', () => {
  const command = JSON.parse(read('Dockerfile').match(/^ENTRYPOINT (.*)/m)[1]).join(' ');
  expect(command.replace('/app/', '')).toBe(JSON.parse(read('package.json')).scripts.start);
});

test.each(['curfew', 'curfew-arena@'])('so does the unit %s', (name) => {
  const { start } = JSON.parse(read('package.json')).scripts;
  expect(read(`deploy/systemd/${name}.service`)).toContain(
    `exec ${start.replace('dist/cli.js', '"$$$$(command -v curfew)"')}`,
  );
});
