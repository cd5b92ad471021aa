import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { connect } from '../../db/connection.ts';
import { inProcessLink } from '../../server/arena/in-process-link.ts';
import { buildApp } from '../../server/main/app.ts';
import { readConfig } from '../../server/platform/config.ts';
import { createLogger } from '../../server/platform/log.ts';
import { paths } from '../../server/platform/paths.ts';
import { manualClock } from './clock.ts';
import { capturedLog } from './log.ts';
import { strictModel } from './strict-models.ts';
import { createVisitor } from './visitor.ts';

/** Loaded ahead, so that an arena opens without any of a test's time passing. */
export const arenaModules = new Map();
for (const game of readdirSync(paths.games)) {
  const file = join(paths.games, game, 'arena.ts');
  if (existsSync(file)) arenaModules.set(game, await import(file));
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'curfew-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Migrating costs far more than copying, so it is done once. */
const emptyDatabase = connect(':memory:', paths.migrations).serialize();
// These bytes of the header say write-ahead log, which a database in memory cannot have.
emptyDatabase.fill(2, 18, 20);

function migratedFolder() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'curfew.sqlite'), emptyDatabase, { mode: 0o600 });
  return folder;
}

/** The whole portal on a real port and a real database file, until the test ends. */
export async function startPortal({
  clock = manualClock(),
  env = {},
  games = undefined,
  nodes = undefined,
} = {}) {
  const settings = { DATA_DIR: migratedFolder(), ...env };
  let config = readConfig(settings);
  const log = capturedLog();
  const openLink = inProcessLink({
    modules: arenaModules,
    clock,
    log: createLogger(clock, log.write),
  });
  let app = null;
  /** Kept while the server runs, since reading the schema costs more than most queries. */
  let adminsDb = null;

  function disconnect() {
    adminsDb?.close();
    adminsDb = null;
  }

  async function close() {
    await app.close();
    disconnect();
  }

  async function listen(port) {
    app = await buildApp({
      config,
      clock,
      writeLog: log.write,
      openLink,
      nodes,
      guardModel: strictModel,
      games,
    });
    await app.listen({ port, host: '127.0.0.1' });
    return app.server.address().port;
  }

  const port = await listen(0);
  const origin = `http://127.0.0.1:${port}`;
  onTestFinished(close);

  return {
    clock,
    port,
    origin,
    dataDir: config.dataDir,
    visitor: () => createVisitor(origin),
    /** What has been logged since the last call. A test that provokes a fault must read it. */
    takeLog: log.take,
    /** Stops the server and starts a new one on the same port and data. */
    async restart(whileStopped = () => {}) {
      await close();
      await whileStopped();
      await listen(port);
    },
    /** Restarts with these settings changed. */
    async reconfigure(changes) {
      await close();
      config = readConfig(Object.assign(settings, changes));
      await listen(port);
    },
    /** Runs SQL as an admin with sqlite3 would, on a connection of its own. */
    query(sql, ...parameters) {
      adminsDb ??= new Database(join(config.dataDir, 'curfew.sqlite'));
      try {
        const statement = adminsDb.prepare(sql);
        return statement.reader ? statement.all(...parameters) : statement.run(...parameters);
      } finally {
        if (!app.server.listening) disconnect();
      }
    },
  };
}
