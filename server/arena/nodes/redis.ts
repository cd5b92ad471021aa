import { Redis } from 'ioredis';
import type { Clock } from '../../platform/clock.ts';
import type { Cluster } from '../../platform/config.ts';
import type { Log } from '../../platform/log.ts';

/** What the portal's end and a node are both started with. */
export interface ClusterOptions {
  cluster: Cluster;
  /** Names the arenas' code. A portal gives arenas only to nodes that have the same. */
  release: string;
  clock: Clock;
  log: Log & { warn(message: string): void };
  /** How often each end shows that it is alive. Redis keeps its own time, so tests shorten this. */
  beatMs: number;
}

export const BEAT_MS = 1000;

/** How long a key outlives its last write. A dead node's stream may hold results for the next portal. */
export const KEY_LIFE_MS = 24 * 60 * 60 * 1000;

/** Node ids are random, and an arcade is named after its secret, so any number of arcades can share a Redis. */
export const KEYS = {
  nodes: 'curfew:nodes',
  lease: (arcade: string): string => `curfew:portal:${arcade}`,
  heartbeat: (node: string): string => `curfew:node:${node}`,
  toNode: (node: string): string => `curfew:node:${node}:in`,
  fromNode: (node: string): string => `curfew:node:${node}:out`,
};

/**
 * A connection that keeps trying for ever, and whose commands fail at once while it is down. The
 * client queues and repeats nothing, since only the link knows what is still worth sending.
 */
export function connect({ cluster, beatMs }: ClusterOptions): Redis {
  const redis = new Redis(cluster.redisUrl, {
    protocol: 2,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    retryStrategy: () => beatMs / 4,
    connectTimeout: 3 * beatMs,
    // A frozen server or a dead network closes nothing.
    socketTimeout: 3 * beatMs,
  });
  // Callers learn of a fault from their commands. With no listener, the client would print it.
  return redis.on('error', () => {});
}

/** Logs the start and the end of each outage, with its cause. */
export class Outages {
  /** Why Redis cannot be used just now. */
  problem: string | undefined;
  readonly #redis: Redis;
  readonly #log: ClusterOptions['log'];

  constructor(redis: Redis, log: ClusterOptions['log']) {
    this.#redis = redis;
    this.#log = log;
    redis.on('error', (error) => this.#failed(error));
  }

  /** If the connection is down, it has given a better reason than the command's. */
  commandFailed(error: Error): void {
    if (this.#redis.status === 'ready') this.#failed(error);
  }

  worked(): void {
    if (this.problem !== undefined) this.#log.warn('Redis can be used again');
    this.problem = undefined;
  }

  #failed(error: NodeJS.ErrnoException): void {
    // Where a name has several addresses, the error has only a code.
    const problem = error.message || error.code || error.name;
    if (problem === this.problem) return;
    this.problem = problem;
    this.#log.warn(`Redis cannot be used, and will be tried until it can: ${problem}`);
  }
}
