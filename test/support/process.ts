import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { paths } from '../../server/paths.ts';
import { scratchFolder } from './portal.ts';

/** The built command as a process of its own, run from an empty folder. */
export function runCurfew(args = [], env = {}) {
  const child = spawn(process.execPath, [join(paths.root, 'dist/cli.js'), ...args], {
    cwd: scratchFolder(),
    env: { PORT: '0', ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  return {
    child,
    ended: once(child, 'close').then(([code]) => ({ code, ...output })),
    /** The address that it prints once it is listening. */
    async origin() {
      while (!/http\S+\n/.test(output.stdout)) await once(child.stdout, 'data');
      return output.stdout.match(/http\S+/)[0];
    },
  };
}
