import { execFileSync } from 'node:child_process';

export function setup({ config }) {
  execFileSync(process.execPath, ['--import', 'tsx', 'esbuild.config.ts'], { cwd: config.root });
}
