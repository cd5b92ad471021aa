import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { paths } from '../../server/platform/paths.ts';
import { startHunt } from '../support/hunter.ts';
import { scratchFolder } from '../support/portal.ts';
import { follow, runCurfew } from '../support/process.ts';
import { eventually } from '../support/rooms.ts';
import { createVisitor } from '../support/visitor.ts';

const SOURCES = 'package.json tsconfig.json esbuild.config.ts db migrations server static views';

/** A copy to build in, so that no other test's assets are touched. */
function checkout() {
  const folder = scratchFolder();
  for (const name of [...SOURCES.split(' '), 'dist']) {
    cpSync(join(paths.root, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(paths.root, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** In a process group of its own, as a terminal's foreground job is. */
function npm(cwd, ...args) {
  const child = spawn('npm', ['--script-shell=bash', '--no-update-notifier', ...args], {
    cwd,
    detached: true,
    env: { PATH: process.env.PATH, HOME: cwd, PORT: '0' },
  });
  onTestFinished(() => {
    if (child.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGKILL');
  });
  return follow(child);
}

const onUnix = test.skipIf(process.platform === 'win32');

onUnix(
  'a second build leaves a running arcade’s assets served, and out of the package',
  async () => {
    const folder = checkout();
    const visitor = createVisitor(await npm(folder, 'start').origin());
    const { $ } = await visitor.get('/');
    const sheet = $('link[rel=stylesheet]').attr('href');
    const source = sheet.replace(/^\/assets\/(.*)-\w+\.css$/, 'static/$1.css');
    appendFileSync(join(folder, source), '.added { color: red }');

    const backup = await npm(folder, 'start', '--', 'backup', 'backup.sqlite').ended;
    expect(backup.code).toBe(0);
    expect((await visitor.get(sheet)).status).toBe(200);

    const { stdout } = await npm(folder, 'pack', '--dry-run', '--json', '--ignore-scripts').ended;
    expect(stdout).toContain(sheet.replace(/-\w+\.css$/, '-'));
    expect(stdout).not.toContain(sheet);
  },
);

onUnix('Ctrl-C under npm start, which arrives twice, makes the clean stop', async () => {
  const started = npm(checkout(), 'start', '--ignore-scripts');
  const visitor = createVisitor(await started.origin());
  const { path } = await startHunt(undefined, {}, visitor);

  process.kill(-started.child.pid, 'SIGINT');
  await eventually(async () => expect((await visitor.get(path)).html).toContain('is restarting'));
  // Two signals that come close enough together are delivered as one.
  process.kill(-started.child.pid, 'SIGINT');
  expect(await started.ended).toMatchObject({ code: 0, stderr: '' });
});

onUnix.each(['SIGBUS', 'SIGILL', 'SIGFPE'])(
  'a native crash by %s ends the process',
  async (signal) => {
    const curfew = runCurfew();
    await curfew.origin();
    curfew.child.kill(signal);
    expect(await once(curfew.child, 'exit')).toEqual([null, signal]);
  },
);

onUnix('every locked package’s engines allow the oldest Node that ours do', async () => {
  const folder = scratchFolder();
  for (const name of ['package.json', 'package-lock.json']) {
    cpSync(join(paths.root, name), join(folder, name));
  }
  const unfit = ':attr(engines, [node]):not(:semver(20.20.0, :attr(engines, [node])))';
  const { stdout } = await npm(folder, 'query', '--package-lock-only', unfit).ended;
  expect(JSON.parse(stdout).map(({ name }) => name)).toEqual([]);
});
