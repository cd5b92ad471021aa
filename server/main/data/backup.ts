import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { filesOf, writeCopy } from '../../../db/copies.ts';
import { isDamage, reading } from '../../../db/inspection.ts';
import { StartupError } from '../../platform/startup-error.ts';
import { contentsOf, databaseIn, FLAWS } from './folder.ts';

/** `curfew backup FILE`. Returns what to tell the host. */
export function backUp(dataDir: string, name: string): string {
  const live = databaseIn(dataDir);
  const target = resolve(name);
  try {
    checkSource(live);
    if (name.endsWith('/')) throw notAFile(target);
    checkTarget(target, live);
    reading(live, (db) => writeCopy(db, target));
  } catch (cause) {
    if (cause instanceof StartupError) throw cause;
    const advice = isDamage(cause)
      ? 'The database is damaged: go back to an earlier backup with curfew restore FILE.'
      : 'Run this as a user who can read DATA_DIR, and name a place with room that they can write to.';
    throw new StartupError(
      `Cannot back up ${live} to ${target} (${(cause as Error).message}). ${advice}`,
      { cause },
    );
  }
  return `Backed up ${live} to ${target} (${sizeOf(target)}).
It does not hold the admin's password. To keep a generated one, copy admin-password from ${dataDir}.`;
}

function checkSource(live: string): void {
  // Unlike existsSync, this tells a folder that may not be read from one with no database.
  const contents = statSync(live, { throwIfNoEntry: false }) ? contentsOf(live) : 'nothing';
  if (contents === 'ours') return;
  if (contents === 'nothing') {
    throw new StartupError(
      `There is no database in ${dirname(live)} yet. Set DATA_DIR to the folder that the portal uses, or start the portal first.`,
    );
  }
  const advice =
    contents === 'newer'
      ? 'Back it up with that release.'
      : 'Set DATA_DIR to the folder that the portal uses.';
  throw new StartupError(`${live} ${FLAWS[contents]}. ${advice}`);
}

function checkTarget(target: string, live: string): void {
  const folder = dirname(target);
  if (!existsSync(folder)) {
    throw new StartupError(`There is no folder ${folder}. Create it, or name another place.`);
  }
  if (filesOf(realpathSync(live)).includes(join(realpathSync(folder), basename(target)))) {
    throw new StartupError(`${target} is the live database's own file. Name a new one.`);
  }
  if (statSync(target, { throwIfNoEntry: false })?.isDirectory()) throw notAFile(target);
  if (lstatSync(target, { throwIfNoEntry: false })) {
    throw new StartupError(`${target} already exists. Name a new file, or delete that one first.`);
  }
}

function notAFile(folder: string): StartupError {
  return new StartupError(
    `${folder} is a folder. Name a file in it, such as ${join(folder, 'curfew-backup.sqlite')}.`,
  );
}

function sizeOf(file: string): string {
  return `${(statSync(file).size / 1e6).toFixed(1)} MB`;
}
