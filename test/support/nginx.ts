import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import which from 'which';
import { paths } from '../../server/platform/paths.ts';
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

/** What Debian's nginx.conf says outside its `http` block, until the manual changes it. */
const DEBIAN_DEFAULTS = 'events { worker_connections 768; }';

/** The manual's own configuration on loopback, until the test ends. One worker must hold it all. */
export function startNginx({ httpPort, httpsPort, portalOrigin }) {
  const prefix = scratchFolder();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=arcade
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', request.split(/\s+/), { cwd: prefix, stdio: 'pipe' });

  const manual = readFileSync(join(paths.root, 'docs/proxies.md'), 'utf8');
  const [siteBlock, main = DEBIAN_DEFAULTS] = manual.match(/(?<=```nginx\n).*?(?=```)/gs);
  const site = siteBlock
    .replace('listen 80', `listen 127.0.0.1:${httpPort}`)
    .replace('listen 443', `listen 127.0.0.1:${httpsPort}`)
    .replace('http://127.0.0.1:3000', portalOrigin)
    .replaceAll('/etc/letsencrypt/live/arcade.example', prefix);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  // Under root, the worker would otherwise be a user who cannot read the scratch folder.
  const user = process.getuid() === 0 ? 'user root;' : '';
  writeFileSync(
    join(prefix, 'nginx.conf'),
    `daemon off; ${user} pid nginx.pid; error_log error.log; ${main} http { ${folders} ${site} }`,
  );

  const flags = ['-p', prefix, '-c', 'nginx.conf', '-e', 'error.log'];
  execFileSync(nginxPath, [...flags, '-t'], { stdio: 'pipe' });
  const nginx = spawn(nginxPath, flags, { stdio: 'ignore' });
  const ended = once(nginx, 'exit');
  onTestFinished(async () => {
    nginx.kill();
    await ended;
  });
  return {
    ca: readFileSync(join(prefix, 'fullchain.pem')),
    errorLog: () => readFileSync(join(prefix, 'error.log'), 'utf8'),
  };
}
