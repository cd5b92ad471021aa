import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { request } from 'undici';
import { expect } from 'vitest';
import { databaseIn } from '../../server/main/data-folder.ts';
import { scratchFolder } from '../support/portal.ts';
import { runCurfew } from '../support/process.ts';
import { startRedis } from '../support/redis.ts';

export const NODES = [0, 1];

const ADMIN_PASSWORD = 'only for these tests';
/** Only something that will never happen takes this long. */
const STUCK_MS = 120_000;
const LOG_ENTRY = /^(?=\d{4}-\d\d-\d\dT)/m;
const EXPECTED_IN_LOG = /Redis can(not)? be used|An arena (node|process) was lost|No portal is/;

/** A built portal, two built nodes and a Redis. Every process is killed when the test ends. */
export class Arcade {
  /** `open` when a portal listens, and `ending` when a player sees a match's last frame. */
  events = new EventEmitter().setMaxListeners(0);
  /** Missing while no portal is listening. */
  origin = undefined;
  portal = undefined;
  nodes = [];
  redis = undefined;
  #dataDir = scratchFolder();
  #processes = [];

  /** Once `signal` aborts, every wait throws and nothing more is started. */
  constructor(signal) {
    this.signal = signal;
  }

  async open() {
    this.redis = await startRedis();
    await this.mend();
  }

  /** Starts whichever of the portal and the nodes are not running. */
  mend() {
    return Promise.all([this.startPortal(), ...NODES.map((index) => this.#startNode(index))]);
  }

  async startPortal() {
    if (this.portal) return;
    this.portal = this.#run([], { DATA_DIR: this.#dataDir, RATE_LIMIT: 'off', ADMIN_PASSWORD });
    this.origin = await this.portal.origin();
    this.events.emit('open');
  }

  endPortal(signal) {
    const { portal } = this;
    this.portal = this.origin = undefined;
    return end(portal, signal);
  }

  endNode(index, signal) {
    const node = this.nodes[index];
    this.nodes[index] = undefined;
    return end(node, signal);
  }

  /** Needs Linux. */
  killArenaProcess() {
    const { pid } = this.portal.child;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g);
    expect(children).toHaveLength(1);
    process.kill(Number(children[0]), 'SIGKILL');
  }

  async metrics() {
    const headers = { authorization: `Basic ${btoa(`admin:${ADMIN_PASSWORD}`)}` };
    const { signal } = this;
    const { body } = await request(`${this.origin}/admin/metrics`, { headers, signal });
    return body.text();
  }

  /** Resolves when the portal has read what was already waiting for it. */
  async catchUp() {
    const { body } = await request(`${this.origin}/healthz`, { signal: this.signal });
    await body.dump();
  }

  /** It never blocks, because a frozen portal may hold a lock that only this process can free. */
  query(sql, ...parameters) {
    return this.until('the database', () => {
      const db = new Database(databaseIn(this.#dataDir), { readonly: true, timeout: 0 });
      try {
        return db.prepare(sql).all(...parameters);
      } catch (error) {
        if (!error.code?.startsWith('SQLITE_BUSY')) throw error;
      } finally {
        db.close();
      }
    });
  }

  sleep(ms) {
    return sleep(ms, undefined, { signal: this.signal });
  }

  /** Gives the first truthy answer. */
  async until(what, ask, everyMs = 50) {
    const limitMs = performance.now() + STUCK_MS;
    while (performance.now() < limitMs) {
      const answer = await ask();
      if (answer) return answer;
      await this.sleep(everyMs);
    }
    throw new Error(`Waited in vain for ${what}`);
  }

  /** Ends every process, and gives whatever any of them logged that a fault does not explain. */
  async close() {
    for (const { child } of this.#processes) child.kill('SIGKILL');
    const endings = await Promise.all(this.#processes.map(({ ended }) => ended));
    await this.redis?.kill();
    return endings
      .flatMap(({ stderr }) => stderr.split(LOG_ENTRY))
      .filter((entry) => entry && !EXPECTED_IN_LOG.test(entry));
  }

  async #startNode(index) {
    this.nodes[index] ??= this.#run(['arena']);
    await this.nodes[index].origin();
  }

  #run(args, env = {}) {
    this.signal.throwIfAborted();
    this.#processes.push(runCurfew(args, { ...this.redis.env, ...env }));
    return this.#processes.at(-1);
  }
}

/** A process that had already ended by itself fails this too. */
async function end({ child, ended }, signal) {
  child.kill(signal);
  expect((await ended).code, 'exit code').toBe(signal === 'SIGKILL' ? null : 0);
}
