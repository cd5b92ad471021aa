import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { APPLICATION_ID, reading } from '../../db/files.ts';
import { paths } from '../../server/platform/paths.ts';
import { scratchFolder } from './portal.ts';

export const rowsOf = (file, sql) => reading(file, (db) => db.prepare(sql).pluck().all());

/** Every file in a folder with a digest of its bytes, to show that nothing there changed. */
export function fingerprint(folder) {
  const digest = (name) =>
    createHash('sha1')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(readdirSync(folder).map((name) => [name, digest(name)]));
}

const madeBy = (sql) => (file) => new Database(file).exec(sql).close();

/** As a program leaves it when killed: with its last changes in the log alone. */
const abandonedBy = (sql) => (file) => {
  const db = new Database(join(scratchFolder(), 'open.sqlite')).exec(sql);
  for (const suffix of ['', '-wal']) copyFileSync(db.name + suffix, file + suffix);
  db.close();
};

const OURS = `PRAGMA application_id = ${APPLICATION_ID}`;
const WAL = 'PRAGMA journal_mode = WAL';
const RECIPES = 'CREATE TABLE recipes (name)';
const NEWER = 'PRAGMA user_version = 999';

export const writeKilledNewer = abandonedBy(`${OURS}; ${WAL}; ${NEWER}`);

/** Files that no command may use: what each is, how to write one, and the reason given. */
export const UNFIT = [
  ['another program’s database', madeBy(`${WAL}; ${RECIPES}`), 'another program'],
  ['one that a killed program left', abandonedBy(`${WAL}; ${RECIPES}`), 'another program'],
  ['a newer release’s database', madeBy(`${OURS}; ${WAL}; ${NEWER}`), 'newer release'],
  ['a text file', (file) => writeFileSync(file, 'Milk, eggs\n'), 'not an SQLite database'],
];

/** Runs the command to its end, as if the disk filled whenever a file reached 64 blocks. */
export function runOutOfRoom(args, env) {
  const command = [process.execPath, join(paths.root, 'dist/cli.js'), ...args];
  return spawnSync('/bin/sh', ['-c', 'ulimit -f 64 && exec "$@"', 'sh', ...command], {
    env: { PORT: '0', ...env },
    encoding: 'utf8',
    timeout: 60_000,
  });
}
