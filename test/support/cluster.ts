import { runCurfew } from './process.ts';

/** The built `curfew arena` as a process of its own, joined to a Redis from `startRedis`. */
export async function realNode(redis, env = {}) {
  const curfew = runCurfew(['arena'], { ...redis.env, ...env });
  return { ...curfew, origin: await curfew.origin() };
}
