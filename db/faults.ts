import { rmSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { versionOf } from './files.ts';

/** A reason for a failed write that lies outside the portal, and can pass. */
export type Fault = 'locked' | 'disk';

/** A quota or a limit on a file's size shows as IOERR, not as FULL. */
const FAULTS: Record<string, Fault> = {
  BUSY: 'locked',
  FULL: 'disk',
  IOERR: 'disk',
  READONLY: 'disk',
};

/** More than a game's result and replay take together. */
const TRIAL_BYTES = 512 * 1024;

class NoRoom extends Error {}

/** Undefined for any other error, which trying again would not mend. */
export function faultOf(error: unknown): Fault | undefined {
  if (error instanceof NoRoom) return 'disk';
  return error instanceof Database.SqliteError ? FAULTS[error.code.split('_')[1] ?? ''] : undefined;
}

export interface WriteControl {
  /** How long a write holds the thread while another program has the lock. At first, not at all. */
  waitForLock(ms: number): void;
  /** Throws a fault unless the database takes writes and has room to grow. Changes nothing. */
  probe(): void;
  /** For a write that nobody waits for: a power cut may undo it, but the thread is not held. */
  withoutSync<Value>(work: () => Value): Value;
  isInTransaction(): boolean;
}

export function writeControl(db: Database.Database): WriteControl {
  const waitForLock = (ms: number): void => void db.pragma(`busy_timeout = ${ms}`);
  waitForLock(0);
  return {
    waitForLock,
    probe() {
      requireRoom(`${db.name}.trial`);
      withoutSync(db, () => db.pragma(`user_version = ${versionOf(db)}`));
    },
    withoutSync: (work) => withoutSync(db, work),
    isInTransaction: () => db.inTransaction,
  };
}

/** Commits without waiting for the disk. The next ordinary commit takes this one there with it. */
function withoutSync<Value>(db: Database.Database, work: () => Value): Value {
  if (db.inTransaction) return work();
  db.exec('PRAGMA synchronous = NORMAL');
  try {
    return work();
  } finally {
    db.exec('PRAGMA synchronous = FULL');
  }
}

/** One page can fit in space that the log already has, and the disk's free count ignores quotas. */
function requireRoom(trialFile: string): void {
  try {
    writeFileSync(trialFile, Buffer.alloc(TRIAL_BYTES));
  } catch (cause) {
    throw new NoRoom('The data folder has no room', { cause });
  } finally {
    rmSync(trialFile, { force: true });
  }
}
