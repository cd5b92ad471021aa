import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import which from 'which';
import { paths } from '../../server/paths.ts';
import { scratchFolder } from './portal.ts';

export const nginxPath = which.sync('nginx', {
  path: `${process.env.PATH}:/usr/sbin`,
  nothrow: true,
});

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The manual's own configuration on loopback, until the test ends. Returns its certificate. */
export function startNginx({ httpPort, httpsPort, portalOrigin }) {
  const prefix = scratchFolder();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=arcade
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', request.split(/\s+/), { cwd: prefix, stdio: 'pipe' });

  const site = readFileSync(join(paths.root, 'docs/hosting.md'), 'utf8')
    .match(/```nginx\n(.*?)```/s)[1]
    .replace('listen 80', `listen 127.0.0.1:${httpPort}`)
    .replace('listen 443', `listen 127.0.0.1:${httpsPort}`)
    .replace('http://127.0.0.1:3000', portalOrigin)
    .replaceAll('/etc/letsencrypt/live/arcade.example', prefix);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  writeFileSync(
    join(prefix, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { ${folders} ${site} }`,
  );

  const flags = ['-p', prefix, '-c', 'nginx.conf', '-e', 'error.log'];
  execFileSync(nginxPath, [...flags, '-t'], { stdio: 'pipe' });
  const nginx = spawn(nginxPath, flags, { stdio: 'ignore' });
  const ended = once(nginx, 'exit');
  onTestFinished(async () => {
    nginx.kill();
    await ended;
  });
  return readFileSync(join(prefix, 'fullchain.pem'));
}
