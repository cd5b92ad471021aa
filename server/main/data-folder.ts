import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { MigrationError, migrationsIn } from '../../db/connection.ts';
import { type Contents, identify, isDamage, type Lock, tryLock } from '../../db/files.ts';
import { openStorage, type Storage } from '../../db/storage.ts';
import { paths } from '../platform/paths.ts';
import { StartupError } from '../platform/refusal.ts';

export const databaseIn = (dataDir: string): string => join(dataDir, 'curfew.sqlite');
export const lockIn = (dataDir: string): string => join(dataDir, 'curfew.lock');

export function contentsOf(file: string): Contents {
  return identify(file, migrationsIn(paths.migrations).length);
}

/** Why a file cannot be used, to follow its name. */
export const FLAWS = {
  nothing: 'is empty',
  newer: 'is from a newer release of Curfew Arcade',
  foreign: 'belongs to another program',
  'not-sqlite': 'is not an SQLite database',
} as const;

/** The folder's storage, which is this portal's alone until it is closed. */
export function openDataFolder(dataDir: string): Storage {
  let lock: Lock | undefined;
  try {
    // Before the lock, so that a refusal leaves not even the lock's file behind.
    refuseUnfit(databaseIn(dataDir));
    lock = lockFolder(dataDir, 'Stop it, or set DATA_DIR to another folder.');
    const storage = openStorage(databaseIn(dataDir), paths.migrations);
    return {
      ...storage,
      close() {
        storage.close();
        lock?.release();
      },
    };
  } catch (error) {
    lock?.release();
    throw explain(error, dataDir);
  }
}

/** Creates the folder if need be, and keeps portals and restores out of it. */
export function lockFolder(dataDir: string, adviceIfTaken: string): Lock {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  accessSync(dataDir, constants.W_OK);
  const lock = tryLock(lockIn(dataDir));
  if (lock) return lock;
  throw new StartupError(`A portal or a restore is already using ${dataDir}. ${adviceIfTaken}`);
}

function refuseUnfit(file: string): void {
  const contents = contentsOf(file);
  if (contents === 'ours' || contents === 'nothing') return;
  const advice =
    contents === 'newer'
      ? 'Run that release, or go back to a backup with curfew restore FILE.'
      : 'Set DATA_DIR to another folder, or replace the file with curfew restore FILE.';
  throw new StartupError(`${file} ${FLAWS[contents]}, and was left untouched. ${advice}`);
}

function explain(cause: unknown, dataDir: string): StartupError {
  if (cause instanceof StartupError) return cause;
  const { message } = cause as Error;
  const file = databaseIn(dataDir);
  let line = `Cannot keep data in ${dataDir} (${message}). Mend that, or set DATA_DIR to a folder that you can write to.`;
  if (cause instanceof MigrationError) {
    line = `Cannot upgrade ${file}, so it is as it was (${message}). Mend that, or run the release that you had before.`;
  } else if (isDamage(cause)) {
    line = `${file} is damaged (${message}). Go back to a backup with curfew restore FILE.`;
  }
  return new StartupError(line, { cause });
}
