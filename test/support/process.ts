import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { paths } from '../../server/platform/paths.ts';
import { scratchFolder } from './portal.ts';

/** The checkout's build, unless an installed copy is being tried. */
const COMMAND = process.env.CURFEW_COMMAND ?? join(paths.root, 'dist/cli.js');

/** The built command as a process of its own, run from an empty folder. */
export function runCurfew(args = [], env = {}, { detached = false } = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], {
    cwd: scratchFolder(),
    env: { PORT: '0', ...env },
    detached,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return follow(child);
}

/** Gathers what a process that runs the command prints. */
export function follow(child) {
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return {
    child,
    ended,
    /** The address that it prints once it is listening. */
    async origin() {
      while (!/http\S+\n/.test(output.stdout)) {
        const { stderr } = await Promise.race([once(child.stdout, 'data'), ended]);
        if (stderr !== undefined) throw new Error(`It ended without listening: ${stderr}`);
      }
      return output.stdout.match(/http\S+/)[0];
    },
  };
}

/** The one line with which the command refuses to go on. */
export async function refusal(args, env) {
  const { code, stdout, stderr } = await runCurfew(args, env).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toHaveLength(1);
  return stderr;
}
