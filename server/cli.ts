#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readConfig } from './config.ts';
import { isDataCommand, runDataCommand } from './data/commands.ts';
import { paths } from './paths.ts';
import { serve } from './serve.ts';
import { StartupError } from './startup-error.ts';

const HELP = `Usage: curfew [serve] [--lan]
       curfew backup FILE
       curfew restore FILE

  backup     Copy the database to a new file, even while the portal runs
  restore    Replace a stopped portal's database with a backup, and keep the old one
  --lan      Listen on every interface, and print the address with a QR code
  --version  Print the version
  --help     Print this text

Settings are environment variables: PORT, HOST, DATA_DIR, PUBLIC_URL, TRUST_PROXY, RATE_LIMIT.`;

const FLAGS = {
  lan: { type: 'boolean' },
  version: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: FLAGS, strict: false });
  const [command, ...files] = positionals;
  const stray =
    Object.keys(values).find((flag) => !Object.hasOwn(FLAGS, flag)) ??
    (isDataCommand(command) ? undefined : positionals.find((word) => word !== 'serve'));
  if (stray !== undefined) {
    throw new StartupError(`${JSON.stringify(stray)} is not known here. Try curfew --help.`);
  }
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(paths.manifest, 'utf8')).version);
  if (isDataCommand(command)) {
    return console.log(runDataCommand(command, files, readConfig(process.env).dataDir));
  }
  await serve(readConfig(values.lan ? { ...process.env, HOST: '0.0.0.0' } : process.env));
}

try {
  await main();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
