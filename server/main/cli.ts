#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readConfig } from '../platform/config.ts';
import { paths } from '../platform/paths.ts';
import { StartupError } from '../platform/startup-error.ts';
import { isDataCommand, runDataCommand } from './data/commands.ts';
import { HELP } from './help.ts';

const FLAGS = {
  lan: { type: 'boolean' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: FLAGS, strict: false });
  const [command, ...files] = positionals;
  const [flagWithValue] = Object.entries(values)
    .filter(([, value]) => value !== true)
    .map(([flag, value]) => `--${flag}=${value}`);
  const stray =
    flagWithValue ??
    Object.keys(values).find((flag) => !Object.hasOwn(FLAGS, flag)) ??
    (isDataCommand(command) ? undefined : positionals.find((word) => word !== 'serve'));
  if (stray !== undefined) {
    throw new StartupError(`${JSON.stringify(stray)} is not known here. Try curfew --help.`);
  }
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(paths.manifest, 'utf8')).version);
  // Whatever is created from here on may hold password hashes, so it is for its owner alone.
  process.umask(0o077);
  if (isDataCommand(command)) {
    return console.log(runDataCommand(command, files, readConfig(process.env).dataDir));
  }
  // Only now, or a backup would spend half a second loading it before giving way to the matches.
  const { serve } = await import('./serve.ts');
  await serve(readConfig(values.lan ? { ...process.env, HOST: '0.0.0.0' } : process.env));
}

try {
  await main();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  // A start that failed halfway may have left timers running, and the data folder locked.
  process.exit(1);
}
