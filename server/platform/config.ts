import { resolve } from 'node:path';
import { z } from 'zod';
import { StartupError } from './refusal.ts';

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  /** The origin that players use, where a proxy makes it differ from the portal's own. */
  publicUrl: string | undefined;
  /** Whether to believe X-Forwarded-* headers: from anyone, or from the listed addresses. */
  trustProxy: boolean | string[];
  rateLimit: boolean;
  /** Rooms and live solo arenas, together. */
  maxRooms: number;
  /** How many child processes run the real-time games. */
  arenaProcesses: number;
  /** Where it is not set, one is generated and kept in the data folder. */
  adminPassword: string | undefined;
  /** How many of the newest matches can be watched again. */
  replaysKept: number;
}

const wholeNumber = z.string().regex(/^\d+$/).transform(Number);
const folder = z.string().refine((path) => !path.startsWith('~'));
const addressList = z
  .string()
  .transform((list) => list.split(/[\s,]+/))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])))
  // Fastify throws at a range that holds every address.
  .refine((list) => !list.some((range) => range.endsWith('/0')));
const origin = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin);

export function readConfig(env: Record<string, string | undefined>): Config {
  function setting<Value>(
    name: string,
    schema: z.ZodType<Value>,
    advice: string,
  ): Value | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new StartupError(`${name} is ${JSON.stringify(text)}. Set it to ${advice}.`);
  }

  return {
    port:
      setting('PORT', wholeNumber.pipe(z.number().max(65_535)), 'a number from 0 to 65535') ?? 3000,
    host:
      setting('HOST', z.union([z.ipv6(), z.hostname()]), 'an address such as 127.0.0.1') ??
      '127.0.0.1',
    dataDir: resolve(
      setting('DATA_DIR', folder, 'the full path, since only a shell expands ~') ?? 'data',
    ),
    publicUrl: setting(
      'PUBLIC_URL',
      origin,
      'an address with no path, such as https://arcade.example',
    ),
    trustProxy:
      setting(
        'TRUST_PROXY',
        z.union([z.stringbool(), addressList]),
        "true, false, or the proxies' addresses",
      ) ?? false,
    rateLimit: setting('RATE_LIMIT', z.stringbool(), 'on or off') ?? true,
    adminPassword: env.ADMIN_PASSWORD?.trim() || undefined,
    // Far fewer than there are room codes, so that a free one is always quick to draw.
    maxRooms:
      setting(
        'MAX_ROOMS',
        wholeNumber.pipe(z.number().min(1).max(10_000)),
        'a number from 1 to 10000',
      ) ?? 200,
    arenaProcesses:
      setting(
        'ARENA_PROCESSES',
        wholeNumber.pipe(z.number().min(1).max(64)),
        'a number from 1 to 64',
      ) ?? 1,
    replaysKept:
      setting(
        'REPLAYS_KEPT',
        wholeNumber.pipe(z.number().min(1).max(1_000_000)),
        'a number from 1 to 1000000',
      ) ?? 1000,
  };
}
