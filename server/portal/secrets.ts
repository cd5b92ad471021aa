import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type SecretStore, secretIn } from '../../db/portal/secrets.ts';
import { randomToken } from '../platform/random.ts';
import { StartupError } from '../platform/refusal.ts';

const OWNER_ONLY = 0o600;
const SECRET_BYTES = 32;
/** Its name in the database, and that of the file where databases up to schema 13 had it. */
const DAILY_SECRET = 'daily-secret';

/** The secret in a file of the data folder, which is generated the first time it is asked for. */
export function keptSecret(dataDir: string, fileName: string, bytes = SECRET_BYTES): string {
  const file = join(dataDir, fileName);
  try {
    if (!existsSync(file)) {
      writeFileSync(file, `${randomToken(bytes)}\n`, { mode: OWNER_ONLY, flag: 'wx' });
    }
    const secret = readFileSync(file, 'utf8').trim();
    if (!secret) throw new Error('it is empty');
    return secret;
  } catch (cause) {
    throw new StartupError(
      `Cannot use the secret in ${file} (${(cause as Error).message}). Mend the file, or delete it to get a new one.`,
      { cause },
    );
  }
}

/** The secret behind the daily challenges. A database that has none yet takes in the file's. */
export function dailySecret(secrets: SecretStore, dataDir: string): string {
  return secrets.keep(DAILY_SECRET, () =>
    existsSync(join(dataDir, DAILY_SECRET))
      ? keptSecret(dataDir, DAILY_SECRET)
      : randomToken(SECRET_BYTES),
  );
}

/**
 * Leaves the live database's daily secret in the file, if the backup that replaces it would
 * otherwise start with a new one. Returns the file, if it wrote one.
 */
export function handOnDailySecret(
  dataDir: string,
  live: string,
  backup: string,
): string | undefined {
  const file = join(dataDir, DAILY_SECRET);
  if (existsSync(file) || secretIn(backup, DAILY_SECRET)) return undefined;
  const secret = secretIn(live, DAILY_SECRET);
  if (!secret) return undefined;
  writeFileSync(file, `${secret}\n`, { mode: OWNER_ONLY, flush: true });
  return file;
}
