import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from './startup-error.ts';

const OWNER_ONLY = 0o600;

/** The secret in a file of the data folder, which is generated the first time it is asked for. */
export function keptSecret(dataDir: string, fileName: string, bytes = 32): string {
  const file = join(dataDir, fileName);
  try {
    if (!existsSync(file)) {
      const generated = randomBytes(bytes).toString('base64url');
      writeFileSync(file, `${generated}\n`, { mode: OWNER_ONLY, flag: 'wx' });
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
