import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import closeWithGrace from 'close-with-grace';
import type { FastifyInstance } from 'fastify';
import { renderUnicodeCompact } from 'uqr';
import { processLink, STOP_SIGNALS } from '../arena/process-link.ts';
import { LOOPBACK, lanAddresses } from '../http/shared-origin.ts';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { textDestination } from '../platform/log.ts';
import { ADMIN_PASSWORD_FILE } from '../portal/admin/auth.ts';
import { buildApp } from './app.ts';
import { explainListenFailure } from './listening.ts';

/** Beside this file, in the sources and in the build alike. */
const ARENA_ENTRY = new URL(`arena-process${extname(import.meta.url)}`, import.meta.url);

const SHUTDOWN_LIMIT_MS = 4500;
/** With a listener for one of these, the instruction that crashed would be run again for ever. */
const CRASH_SIGNALS = ['SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGILL', 'SIGSEGV', 'SIGTRAP'] as const;

/** Runs the portal until the process is told to stop. */
export async function serve(config: Config): Promise<void> {
  const arenaLog = textDestination(systemClock, console.error);
  const openLink = processLink(fileURLToPath(ARENA_ENTRY), systemClock, arenaLog);
  const { cluster } = config;
  const nodes = cluster && (await import('./cluster.ts')).reachNodes(cluster, config);
  const app = await buildApp({
    config,
    clock: systemClock,
    openLink,
    nodes,
    writeLog: console.error,
  });
  try {
    await app.listen({ port: config.port, host: config.host });
  } catch (error) {
    await app.close();
    throw explainListenFailure(error as NodeJS.ErrnoException, config);
  }
  stopWhenTold(app);
  announce(app, config);
}

function stopWhenTold(app: FastifyInstance): void {
  let isStopping = false;
  const { close } = closeWithGrace(
    { delay: SHUTDOWN_LIMIT_MS, logger: app.log, skip: [...STOP_SIGNALS, ...CRASH_SIGNALS] },
    async ({ err }) => {
      isStopping = true;
      if (err) app.log.fatal(err);
      await app.closeWithNotice();
    },
  );
  // close-with-grace would exit at a second signal, but one Ctrl-C comes from the terminal and npm.
  for (const signal of STOP_SIGNALS) process.on(signal, () => isStopping || close());
}

function announce(app: FastifyInstance, config: Config): void {
  const lan = lanAddresses(app.server.address());
  const address = config.publicUrl ?? lan[0]?.origin ?? app.listeningOrigin;
  console.log(`Curfew Arcade is open at ${address}`);
  // Output that is not a terminal's is a log, which must not let its readers in.
  const invite = process.stdout.isTTY ? address + app.passcodeQuery : address;
  if (lan.length > 0) console.log(renderUnicodeCompact(invite, { border: 2 }));
  for (const { origin, adapter } of lan) {
    if (origin !== address) console.log(`It is also at ${origin} (${adapter})`);
  }
  if (!config.publicUrl && LOOPBACK.test(new URL(address).hostname)) {
    console.log('Only this computer can reach it. To let others in, start it with --lan');
  }
  const passwordPlace = config.adminPassword
    ? 'ADMIN_PASSWORD'
    : join(config.dataDir, ADMIN_PASSWORD_FILE);
  console.log(`The admin's pages are at /admin, and their password is in ${passwordPlace}`);
}
