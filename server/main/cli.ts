#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { parseArgs } from 'node:util';
import { readConfig, readNodeConfig } from '../platform/config.ts';
import { paths } from '../platform/paths.ts';
import { StartupError } from '../platform/refusal.ts';
import { backUp, backUpAndPrune, restore } from './backups.ts';

const HELP = `Usage: curfew [serve] [--lan]
       curfew arena
       curfew backup FILE
       curfew backup --keep COUNT FOLDER
       curfew restore FILE
       curfew check-house FOLDER

  serve           Run the portal. This is the default
  arena           Run a node, which plays a portal's real-time games on another machine
  backup          Copy the database to a new file, even while the portal runs
  restore         Replace a stopped portal's database with a backup, and keep the old one
  check-house     List what is wrong with a hunt's house, or show how it can be won

  --lan           Listen on every interface, and print the address with a QR code
  --keep COUNT    Make a dated backup in the folder, and delete all but the newest COUNT
  -v, --version   Print the version
  -h, --help      Print this text

Settings are environment variables:

  PORT            The port, or 0 for any free one (default 3000)
  HOST            The address to listen on (default 127.0.0.1)
  DATA_DIR        The folder for the database and secrets (default ./data)
  ADMIN_PASSWORD  The password for /admin (default: generated, in DATA_DIR/admin-password)
  PASSCODE        Words that a visitor gives once, before anything else (default: none)
  PUBLIC_URL      Behind a proxy, the address that players use: https://arcade.example
  TRUST_PROXY     Whose X-Forwarded-* headers to believe: addresses, or true for anyone's
  TIME_ZONE       Where days and weeks turn over, such as Europe/London (default UTC)
  RATE_LIMIT      on, or off for load tests (default on)
  MAX_ROOMS       How many rooms and live Phack Man runs at once (default 200)
  ARENA_PROCESSES How many processes run the real-time games (default 1)
  REPLAYS_KEPT    How many Lights Out replays to keep (default 1000)
  REDIS_URL       The Redis or Valkey that joins the portal to its nodes: redis://10.0.0.5
  ARENA_SECRET    32 or more random characters, the same on the portal and its nodes
  ARENA_URL       On a node, the address at which browsers reach it`;

const FLAGS = {
  lan: { type: 'boolean' },
  keep: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const;

const DATA_COMMANDS = { backup: backUp, restore };

type DataCommand = keyof typeof DATA_COMMANDS;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: FLAGS, strict: false });
  const [command, ...files] = positionals;
  const [misusedFlag] = Object.entries(values)
    .filter(([flag, value]) => (flag === 'keep' ? command !== 'backup' : value !== true))
    .map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}=${value}`));
  const stray =
    misusedFlag ??
    Object.keys(values).find((flag) => !Object.hasOwn(FLAGS, flag)) ??
    (isDataCommand(command) || command === 'check-house'
      ? undefined
      : positionals.find((word) => word !== (command === 'arena' ? 'arena' : 'serve')));
  if (stray !== undefined) {
    throw new StartupError(`${JSON.stringify(stray)} is not known here. Try curfew --help.`);
  }
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(paths.manifest, 'utf8')).version);
  if (command === 'check-house') {
    if (files.length !== 1) throw new StartupError('Name one folder, in quotes if it has spaces.');
    const { checkHouse } = await import('../games/hunt/houses/folder.ts');
    return console.log(checkHouse(files[0] ?? ''));
  }
  // Whatever is created from here on may hold password hashes, so it is for its owner alone.
  process.umask(0o077);
  if (values.keep !== undefined) {
    return console.log(runDatedBackup(String(values.keep), files, readConfig(process.env).dataDir));
  }
  if (isDataCommand(command)) {
    return console.log(runDataCommand(command, files, readConfig(process.env).dataDir));
  }
  const env = values.lan ? { ...process.env, HOST: '0.0.0.0' } : process.env;
  if (command === 'arena') {
    const config = readNodeConfig(env);
    return (await import('./cluster.ts')).serveArenas(config);
  }
  // Only now, or a backup would spend half a second loading it before giving way to the matches.
  const { serve } = await import('./serve.ts');
  await serve(readConfig(env));
}

function isDataCommand(word: string | undefined): word is DataCommand {
  return word !== undefined && Object.hasOwn(DATA_COMMANDS, word);
}

/** Returns what to tell the host. */
function runDataCommand(command: DataCommand, files: string[], dataDir: string): string {
  const [file] = files;
  if (!file?.trim() || files.length > 1) {
    throw new StartupError(
      `Name one file, in quotes if it has spaces, as in: curfew ${command} arcade-backup.sqlite`,
    );
  }
  // Matches in play get the processor first.
  setPriority(constants.priority.PRIORITY_LOW);
  return DATA_COMMANDS[command](dataDir, file);
}

function runDatedBackup(count: string, folders: string[], dataDir: string): string {
  const [folder] = folders;
  if (!/^0*[1-9]\d*$/.test(count.trim()) || !folder?.trim() || folders.length > 1) {
    throw new StartupError(
      'Say how many to keep, 1 or more, and name one folder, as in: curfew backup --keep 14 backups',
    );
  }
  setPriority(constants.priority.PRIORITY_LOW);
  return backUpAndPrune(dataDir, folder, Number(count));
}

try {
  await main();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  // A start that failed halfway may have left timers running, and the data folder locked.
  process.exit(1);
}
