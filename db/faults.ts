import Database from 'better-sqlite3';

/** A reason for a failed write that lies outside the portal, and can pass. */
export type Fault = 'locked' | 'disk';

/** A quota or a limit on a file's size shows as IOERR, not as FULL. */
const FAULTS: Record<string, Fault> = {
  BUSY: 'locked',
  FULL: 'disk',
  IOERR: 'disk',
  READONLY: 'disk',
};

/** Undefined for any other error, which trying again would not mend. */
export function faultOf(error: unknown): Fault | undefined {
  return error instanceof Database.SqliteError ? FAULTS[error.code.split('_')[1] ?? ''] : undefined;
}

export interface WriteControl {
  /** How long a write holds the thread while another program has the lock. At first, not at all. */
  waitForLock(ms: number): void;
  /** Writes one page and changes nothing, to see whether writing works. */
  probe(): void;
  isInTransaction(): boolean;
}

export function writeControl(db: Database.Database): WriteControl {
  const waitForLock = (ms: number): void => void db.pragma(`busy_timeout = ${ms}`);
  waitForLock(0);
  return {
    waitForLock,
    probe: () => void db.pragma(`user_version = ${db.pragma('user_version', { simple: true })}`),
    isInTransaction: () => db.inTransaction,
  };
}
