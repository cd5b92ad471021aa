import { join } from 'node:path';
import closeWithGrace from 'close-with-grace';
import { renderUnicodeCompact } from 'uqr';
import { buildApp } from './app.ts';
import { systemClock } from './clock.ts';
import type { Config } from './config.ts';
import { lanOrigin } from './lan.ts';
import { ADMIN_PASSWORD_FILE } from './play/admin/door.ts';
import { StartupError } from './startup-error.ts';

const SHUTDOWN_LIMIT_MS = 4500;

/** Runs the portal until the process is told to stop. */
export async function serve(config: Config): Promise<void> {
  const app = await buildApp({ config, clock: systemClock, writeLog: console.error });
  try {
    await app.listen({ port: config.port, host: config.host });
  } catch (error) {
    await app.close();
    throw explainListenFailure(error as NodeJS.ErrnoException, config);
  }
  closeWithGrace({ delay: SHUTDOWN_LIMIT_MS, logger: app.log }, async ({ err }) => {
    if (err) app.log.fatal(err);
    await app.closeWithNotice();
  });

  const lan = lanOrigin(app.server.address());
  console.log(`Curfew Arcade is open at ${config.publicUrl ?? lan ?? app.listeningOrigin}`);
  if (lan) console.log(renderUnicodeCompact(config.publicUrl ?? lan, { border: 2 }));
  const passwordPlace = config.adminPassword
    ? 'ADMIN_PASSWORD'
    : join(config.dataDir, ADMIN_PASSWORD_FILE);
  console.log(`The admin's pages are at /admin, and their password is in ${passwordPlace}`);
}

function explainListenFailure(error: NodeJS.ErrnoException, { port, host }: Config): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new StartupError(
        `Port ${port} is busy. Stop what is using it, or set PORT to another.`,
      );
    case 'EACCES':
      return new StartupError(`This user may not open port ${port}. Set PORT to 1024 or higher.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new StartupError(`This machine has no address ${host}. Correct HOST, or unset it.`);
    default:
      return error;
  }
}
