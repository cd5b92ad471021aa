import {
  chownSync,
  existsSync,
  lstatSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  datedName,
  filesOf,
  isDamage,
  isSound,
  makeSelfContained,
  moveDatabase,
  nameBeside,
  reading,
  writeCopy,
} from '../../db/files.ts';
import { StartupError } from '../platform/refusal.ts';
import { reserveIn } from '../portal/faults/reserve.ts';
import { handOnDailySecret } from '../portal/secrets.ts';
import { contentsOf, databaseIn, FLAWS, lockFolder, lockIn } from './data-folder.ts';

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

/** A dated backup, or what an interrupted one left. */
const DATED = /^curfew-\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z\.sqlite(\.\w{8}\.partial(-journal)?)?$/;

/** `curfew backup --keep COUNT FOLDER`. Nothing is deleted until the new backup is whole. */
export function backUpAndPrune(dataDir: string, name: string, count: number): string {
  const folder = resolve(name);
  const target = datedName(folder, 'curfew');
  const report = backUp(dataDir, target);
  try {
    const expired = expiredIn(folder, basename(target), count).map((file) => join(folder, file));
    for (const file of expired) rmSync(file, { force: true });
    return [report, ...expired.map((file) => `Deleted ${file}.`)].join('\n');
  } catch (cause) {
    throw new StartupError(
      `Backed up to ${target}, but cannot delete older backups (${(cause as Error).message}). Run this as the user who owns them.`,
      { cause },
    );
  }
}

function expiredIn(folder: string, newest: string, count: number): string[] {
  // Later names are spared, or two runs at once could delete each other's backups.
  const earlier = readdirSync(folder)
    .filter((file) => DATED.test(file) && file < newest)
    .sort();
  const whole = [...earlier.filter((file) => file.endsWith('.sqlite')), newest];
  const oldestKept = whole.slice(-count)[0] ?? newest;
  return earlier.filter((file) => file < oldestKept);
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

/** `curfew restore FILE`. Returns what to tell the host. */
export function restore(dataDir: string, name: string): string {
  const backup = resolve(name);
  const live = databaseIn(dataDir);
  try {
    checkBackup(backup, live);
    const lock = lockFolder(dataDir, 'Stop it, then restore again.');
    try {
      giveToOwnerOf(dataDir, lockIn(dataDir));
      const kept = replace(dataDir, backup);
      return `Restored ${backup} to ${live}.${kept ? `\nThe database that was there is now ${kept}.` : ''}`;
    } finally {
      lock.release();
    }
  } catch (cause) {
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(
      `Cannot restore ${backup} to ${live} (${(cause as Error).message}). Run this as a user who can read the backup, and set DATA_DIR to a folder with room that they can write to.`,
      { cause },
    );
  }
}

function checkBackup(backup: string, live: string): void {
  const refuse = (flaw: string, advice = 'Name a file that curfew backup wrote.'): never => {
    throw new StartupError(`${backup} ${flaw}, so nothing was restored. ${advice}`);
  };
  const found = statSync(backup, { throwIfNoEntry: false });
  if (!found) refuse('does not exist');
  else if (!found.isFile()) refuse(found.isDirectory() ? 'is a folder' : 'is not a plain file');
  if (existsSync(live) && realpathSync(live) === realpathSync(backup)) {
    refuse('is the live database itself');
  }
  const contents = contentsOf(backup);
  if (contents === 'newer') refuse(FLAWS.newer, 'Restore it with that release.');
  else if (contents !== 'ours') refuse(FLAWS[contents]);
  if (!isSound(backup)) refuse('is damaged', 'Try an earlier backup.');
}

/** The slow work comes first, and the swap is two renames. Returns the old database's new name. */
function replace(dataDir: string, backup: string): string | undefined {
  const live = databaseIn(dataDir);
  const incoming = nameBeside(live, 'restoring');
  const kept = nameBeside(live, 'before-restore');
  try {
    reading(backup, (db) => writeCopy(db, incoming));
    giveToOwnerOf(dataDir, incoming);
    if (contentsOf(live) === 'ours' && !makeSelfContained(live)) {
      throw new StartupError(
        `Another program, such as sqlite3, has ${live} open. Close it, then restore again.`,
      );
    }
    const secretFile = contentsOf(live) === 'ours' && handOnDailySecret(dataDir, live, incoming);
    if (secretFile) giveToOwnerOf(dataDir, secretFile);
    // What was waiting for the old database names players and runs that this one may not have.
    rmSync(reserveIn(dataDir), { force: true });
    // Moved, not copied, so that even a database too damaged to read is kept.
    moveDatabase(live, kept);
    moveDatabase(incoming, live);
    return existsSync(kept) ? kept : undefined;
  } finally {
    rmSync(incoming, { force: true });
  }
}

/** A restore under sudo must not leave files that the portal's own user cannot open. */
function giveToOwnerOf(dataDir: string, file: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dataDir);
  chownSync(file, uid, gid);
}
