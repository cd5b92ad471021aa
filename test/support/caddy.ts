import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import which from 'which';
import { paths } from '../../server/platform/paths.ts';
import { scratchFolder } from './portal.ts';
import { follow } from './process.ts';
import { eventually } from './rooms.ts';

export const caddyPath = which.sync('caddy', { nothrow: true });

/** A recipe from deploy/caddy until the test ends. `env` fills in its names and addresses. */
export async function startCaddy(recipe, { httpPort, httpsPort, env }) {
  const home = scratchFolder();
  // It signs its own certificates, listens only on loopback, and changes nothing outside its folder.
  const confinement = `{
    admin off
    default_bind 127.0.0.1
    http_port ${httpPort}
    https_port ${httpsPort}
    local_certs
    skip_install_trust
    ocsp_stapling off
    storage file_system ${home}
  `;
  const text = readFileSync(join(paths.root, `deploy/caddy/${recipe}.Caddyfile`), 'utf8');
  if (!text.startsWith('{\n')) throw new Error('The recipe must begin with its global options');
  writeFileSync(join(home, 'Caddyfile'), confinement + text.slice(1));

  const { child, ended } = follow(
    spawn(caddyPath, ['run'], { cwd: home, env: { HOME: home, ...env } }),
  );
  /** Resolves to all that it logged. */
  async function stop() {
    child.kill('SIGKILL');
    return (await ended).stderr;
  }
  onTestFinished(stop);
  const ca = await Promise.race([
    eventually(() => readFileSync(join(home, 'pki/authorities/local/root.crt'))),
    ended.then(({ stderr }) => Promise.reject(new Error(`Caddy did not start: ${stderr}`))),
  ]);
  return { ca, stop };
}
