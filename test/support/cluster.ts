import { expect } from 'vitest';
import { adminPassword, basicAuth } from './admin.ts';
import { runCurfew } from './process.ts';
import { eventually } from './rooms.ts';

/** The built `curfew arena` as a process of its own, joined to a Redis from `startRedis`. */
export async function realNode(redis, env = {}) {
  const curfew = runCurfew(['arena'], { ...redis.env, ...env });
  return { ...curfew, origin: await curfew.origin() };
}

/** Waits until a portal has just this many nodes to give arenas to. */
export function untilServing(portal, count, password = adminPassword(portal)) {
  return eventually(async () => {
    const { html } = await portal.visitor().get('/admin/metrics', basicAuth(password));
    expect(html).toContain(`curfew_nodes{state="serving"} ${count}\n`);
  });
}
