import { chownSync, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { makeSelfContained, moveDatabase, nameBeside, writeCopy } from '../../../db/copies.ts';
import { isSound, reading } from '../../../db/inspection.ts';
import { StartupError } from '../../platform/startup-error.ts';
import { reserveIn } from '../../portal/faults/reserve.ts';
import { handOnDailySecret } from '../../portal/secrets.ts';
import { contentsOf, databaseIn, FLAWS, lockFolder, lockIn } from './folder.ts';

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
